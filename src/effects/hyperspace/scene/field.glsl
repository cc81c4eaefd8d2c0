// Where each star is. Depth runs from 1, where stars are born, towards 0 at the viewer.

uniform uint wholePasses;
uniform float partPass;
uniform float spacing;
// No star is born nearer than this to the vanishing point.
uniform float clearing;
// The width of a star at mid distance.
uniform float starPixels;
uniform float twinkle;
uniform float opacity;
uniform vec4 colors[8];
uniform int colorCount;

const float NEAREST_DEPTH = 0.03;
const vec4 OUT_OF_VIEW = vec4(2.0, 2.0, 2.0, 1.0);

struct Star {
  // From 0 at birth to 1 on passing.
  float age;
  // From the vanishing point, at depth 1.
  vec2 birthplace;
  float radius;
  // Random numbers that last for one pass.
  vec4 traits;
};

Star starIn(int slot) {
  uint name = scramble(uint(slot) + seed);
  float age = fraction(name) + partPass;
  uint life = scramble(name + wholePasses + uint(int(age)));
  ivec4 bytes = (ivec4(int(scramble(life))) >> ivec4(0, 8, 16, 24)) & 255;
  float ring = float(slot) + float(int(life & 255u) + 1) / 256.0;
  float radius = sqrt(spacing * spacing * ring + clearing * clearing);
  vec2 outwards = direction(TURN * fraction(life) + rollRadians);
  return Star(fract(age), radius * outwards, radius, (vec4(bytes) + 0.5) / 256.0);
}

// The depth that a star has covered. It gathers speed, so far stars hang and near ones fly.
float runAt(float age) {
  return (1.0 - NEAREST_DEPTH) * age * mix(age, 1.0, 0.3);
}

vec2 project(Star star, float depth) {
  return origin + lean * min(depth, 1.0) + star.birthplace / depth;
}

// Nothing pops: a star fades in far away, and out again if it is still in view as it passes.
float presenceOf(Star star) {
  return opacity * smoothstep(0.0, 0.25, star.age) * (1.0 - smoothstep(0.86, 1.0, star.age));
}

vec4 colorOf(Star star) {
  vec4 color = colors[int(star.traits.x * float(colorCount))];
  return vec4(color.rgb, 1.0) * color.a;
}
