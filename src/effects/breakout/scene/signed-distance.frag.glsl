uniform vec3 eye;
uniform float focalPixels;
uniform float pixelRatio;

in vec3 rayDirection;
out vec4 color;

// The world x and z at which the view ray crosses a height.
vec2 rayAtHeight(float height) {
  return eye.xz + rayDirection.xz * ((height - eye.y) / rayDirection.y);
}

// Device pixels per world unit, on the floor.
float pixelsPerUnit() {
  return focalPixels * pixelRatio * -rayDirection.y / eye.y;
}

// The signed distance to a rounded rectangle: negative inside.
float roundedBox(vec2 point, vec2 halfSize, float radius) {
  vec2 beyond = abs(point) - halfSize + radius;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// The fraction of a pixel that lies inside a shape, from its signed distance.
float coverage(float outside) {
  return clamp(0.5 - outside * pixelsPerUnit() * 0.85, 0.0, 1.0);
}
