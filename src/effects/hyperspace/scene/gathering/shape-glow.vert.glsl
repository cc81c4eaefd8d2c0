// One quad over a shape and the margin of its bloom.

uniform mat3 placement;
uniform vec2 glowScale;

out vec2 uv;
out vec3 tint;

void main() {
  uv = quadCorner();
  vec4 color = mix(glowColors[0], glowColors[1], uv.x);
  tint = 0.55 * color.rgb * color.a;
  gl_Position = clipPosition((placement * vec3((uv - 0.5) * glowScale, 1.0)).xy);
}
