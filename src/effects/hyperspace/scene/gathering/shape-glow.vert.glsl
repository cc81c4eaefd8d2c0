// One quad over a shape's bloom.

uniform mat3 placement;
uniform vec2 glowScale;
// The part of the texture that has light: left, top, right and bottom, from 0 to 1.
uniform vec4 litArea;

out vec2 uv;
out vec3 tint;

void main() {
  uv = mix(litArea.xy, litArea.zw, quadCorner());
  vec4 color = mix(glowColors[0], glowColors[1], uv.x);
  tint = 0.55 * color.rgb * color.a;
  gl_Position = clipPosition((placement * vec3((uv - 0.5) * glowScale, 1.0)).xy);
}
