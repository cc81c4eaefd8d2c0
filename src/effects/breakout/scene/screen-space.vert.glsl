uniform vec2 viewportSize;
uniform vec2 principalPoint;
uniform vec3 forward;
uniform float focalPixels;

// CSS px from the canvas's top-left corner.
in vec2 screenPosition;

vec4 clipPosition() {
  return vec4((2.0 * screenPosition / viewportSize - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

// The ray from the camera through this vertex, scaled to one unit of depth.
vec3 viewRay() {
  vec2 slope = (screenPosition - principalPoint) / focalPixels;
  return forward + vec3(slope.x, slope.y * forward.z, -slope.y * forward.y);
}
