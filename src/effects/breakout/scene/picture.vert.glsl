uniform vec2 pictureSize;
uniform vec2 axis;
uniform vec3 forward;
uniform float focalPixels;

// CSS px from the picture's top-left corner.
in vec2 place;

vec4 clipPlace() {
  return vec4((2.0 * place / pictureSize - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

// From the eye through this place, one unit deep.
vec3 sightLine() {
  vec2 slope = (place - axis) / focalPixels;
  return forward + vec3(slope.x, slope.y * forward.z, -slope.y * forward.y);
}
