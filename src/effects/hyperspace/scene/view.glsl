// What the vertex shaders of an `AttributelessMesh` share. Lengths are device pixels, with y downwards.

uniform uint seed;
uniform vec2 sizePixels;
uniform vec2 origin;
// How far steering has moved the far end of the flight path. The near end does not move.
uniform vec2 steerOffset;
uniform float rollRadians;
// From the vanishing point to the farthest corner.
uniform float cornerDistance;
uniform float twinkle;
uniform vec4 colors[8];
uniform int colorCount;
uniform float glow;
uniform vec4 glowColors[2];

const float TAU = 6.2831853;
const vec4 OUT_OF_VIEW = vec4(2.0, 2.0, 2.0, 1.0);

uint hash(uint word) {
  word = (word ^ (word >> 16)) * 0x7feb352du;
  word = (word ^ (word >> 15)) * 0x846ca68bu;
  return word ^ (word >> 16);
}

// From 0 up to 1.
float unitFloat(uint word) {
  return float(int(word >> 8)) / 16777216.0;
}

// Four numbers between 0 and 1.
vec4 randomBytes(uint word) {
  return (vec4((ivec4(int(word)) >> ivec4(0, 8, 16, 24)) & 255) + 0.5) / 256.0;
}

// One of `colors`, premultiplied.
vec4 starColor(float random) {
  vec4 color = colors[int(random * float(colorCount))];
  return vec4(color.rgb, 1.0) * color.a;
}

vec2 direction(float angle) {
  return vec2(cos(angle), sin(angle));
}

// Rotates `offset` so that its x axis lies along the unit vector `right`.
vec2 rotated(vec2 offset, vec2 right) {
  return right * offset.x + vec2(-right.y, right.x) * offset.y;
}

vec4 clipPosition(vec2 point) {
  return vec4((2.0 * point / sizePixels - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

// For six vertices to a quad: (0, 0), (1, 0), (0, 1), then (1, 0), (0, 1), (1, 1).
vec2 quadCorner() {
  int vertex = gl_VertexID % 6;
  int corner = vertex < 3 ? vertex : vertex - 2;
  return vec2(corner & 1, corner >> 1);
}
