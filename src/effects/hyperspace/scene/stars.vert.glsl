uniform uint seed;
uniform uint wholePasses;
uniform float partPass;
uniform float warp;
uniform vec2 sizePixels;
uniform float radiusPixels;
uniform vec4 colors[8];
uniform int colorCount;

out vec2 fromTail;
flat out float streakLength;
flat out vec4 tint;

uint scramble(uint word) {
  word = (word ^ (word >> 16)) * 0x7feb352du;
  word = (word ^ (word >> 15)) * 0x846ca68bu;
  return word ^ (word >> 16);
}

float fraction(uint word) {
  return float(word >> 8) / 16777216.0;
}

void main() {
  uint star = scramble(uint(gl_VertexID >> 2) + seed);
  float age = fraction(star) + partPass;
  uint life = scramble(star + wholePasses + uint(age));
  age = fract(age);
  vec2 birthplace = (vec2(fraction(life), fraction(scramble(life))) - 0.5) * sizePixels;
  float run = age * age;
  vec2 head = birthplace / (1.0 - 0.98 * run);
  vec2 tail = birthplace / (1.0 - 0.98 * run * mix(0.97, 0.3, warp));
  vec2 along = normalize(birthplace);
  float margin = radiusPixels + 1.0;
  streakLength = distance(head, tail);
  fromTail = vec2(
    (gl_VertexID & 1) == 0 ? -margin : streakLength + margin,
    (gl_VertexID & 2) == 0 ? -margin : margin
  );
  vec4 color = colors[int(life % uint(colorCount))];
  tint = vec4(color.rgb, 1.0) * color.a * smoothstep(0.0, 0.3, age);
  vec2 place = tail + along * fromTail.x + vec2(-along.y, along.x) * fromTail.y;
  gl_Position = vec4(2.0 * place / sizePixels, 0.0, 1.0);
}
