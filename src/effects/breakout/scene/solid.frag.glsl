uniform vec3 eye;
uniform float focalPixels;
uniform float pixelRatio;

in vec3 sight;
out vec4 color;

// Where the line of sight crosses a height, in the world's x and z.
vec2 sightAt(float height) {
  return eye.xz + sight.xz * ((height - eye.y) / sight.y);
}

// Device pixels to a unit, on the floor.
float sharpness() {
  return focalPixels * pixelRatio * -sight.y / eye.y;
}

// Negative inside.
float roundedBox(vec2 point, vec2 halfSize, float radius) {
  vec2 beyond = abs(point) - halfSize + radius;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// The share of a pixel that lies inside an outline.
float covered(float outside) {
  return clamp(0.5 - outside * sharpness() * 0.85, 0.0, 1.0);
}
