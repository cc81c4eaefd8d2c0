// Where each star is. Depth runs from 1, where stars are born, towards 0 at the viewer.

// As in sim/waves.ts.
uniform uint youngestWave;
uniform float bornShare;
uniform float spacing;
uniform mat4 waveStarts;
// No star is born nearer than this to the vanishing point.
uniform float clearing;
// The width of a star at mid distance.
uniform float starPixels;
uniform float twinkle;
uniform float opacity;
uniform vec4 colors[8];
uniform int colorCount;

const float WAVES_PER_PASS = 15.0;
const float NEAREST_DEPTH = 0.03;
const vec4 OUT_OF_VIEW = vec4(2.0, 2.0, 2.0, 1.0);

struct Star {
  // From 0 until its birth to 1 from its passing on.
  float age;
  // From the vanishing point, at depth 1.
  vec2 birthplace;
  float radius;
  // Random numbers that last for its life.
  vec4 traits;
};

// The stars that are drawn are numbered wave by wave, from far to near.
Star starNumbered(int number) {
  vec4 here = vec4(number);
  // Written out, because a loop over uniforms is slow without a GPU.
  mat4 passed = mat4(step(waveStarts[0], here), step(waveStarts[1], here), step(waveStarts[2], here), step(waveStarts[3], here));
  mat4 begun = matrixCompMult(passed, waveStarts);
  vec4 starts = max(max(begun[0], begun[1]), max(begun[2], begun[3]));
  float wave = dot(passed * vec4(1.0), vec4(1.0)) - 1.0;
  float place = float(number) - max(max(starts.x, starts.y), max(starts.z, starts.w));

  uint name = scramble(scramble(youngestWave - uint(int(wave)) + seed) + uint(int(place)));
  vec4 traits = (vec4((ivec4(int(scramble(name))) >> ivec4(0, 8, 16, 24)) & 255) + 0.5) / 256.0;
  vec3 birth = (vec3((ivec3(int(name)) >> ivec3(0, 8, 18)) & ivec3(255, 1023, 16383)) + 0.5) / vec3(256.0, 1024.0, 16384.0);
  float radius = sqrt(spacing * spacing * (place + birth.y) + clearing * clearing);
  vec2 outwards = direction(TURN * birth.z + rollRadians);
  return Star(clamp((wave + bornShare - birth.x) / WAVES_PER_PASS, 0.0, 1.0), radius * outwards, radius, traits);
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
