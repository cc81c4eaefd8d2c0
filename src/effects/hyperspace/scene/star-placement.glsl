// Where each star is. Depth runs from 1, where stars spawn, towards 0 at the camera.

// As in sim/star-batches.ts.
uniform float spawnedFraction;
uniform float spacing;
uniform int batchStarts[16];
uniform uint batchSeeds[16];
// No star spawns nearer than this to the vanishing point.
uniform float minRadius;
// The width of a star at mid distance.
uniform float starPixels;
uniform float opacity;

const float BATCHES_PER_CYCLE = 15.0;
const float NEAREST_DEPTH = 0.03;

struct Star {
  // From 0 when it spawns to 1 when it reaches the camera.
  float age;
  // From the vanishing point, at depth 1.
  vec2 spawnOffset;
  float radius;
  // Random numbers that stay the same for its lifetime.
  vec4 random;
};

// The stars that are drawn are numbered batch by batch, from far to near.
Star starAt(int index) {
  // A binary search, unrolled because a loop is slow without a GPU.
  int batch = 8 * int(index >= batchStarts[8]);
  batch += 4 * int(index >= batchStarts[batch + 4]);
  batch += 2 * int(index >= batchStarts[batch + 2]);
  batch += int(index >= batchStarts[batch + 1]);
  int indexInBatch = index - batchStarts[batch];

  uint starId = hash(batchSeeds[batch] + uint(indexInBatch));
  vec4 random = randomBytes(hash(starId));
  vec3 spawnRandom = (vec3((ivec3(int(starId)) >> ivec3(0, 8, 18)) & ivec3(255, 1023, 16383)) + 0.5) / vec3(256.0, 1024.0, 16384.0);
  float radius = sqrt(spacing * spacing * (float(indexInBatch) + spawnRandom.y) + minRadius * minRadius);
  vec2 outwards = direction(TAU * spawnRandom.z + rollRadians);
  return Star(clamp((float(batch) + spawnedFraction - spawnRandom.x) / BATCHES_PER_CYCLE, 0.0, 1.0), radius * outwards, radius, random);
}

// The depth that a star has travelled. It accelerates, so far stars are slow and near ones fast.
float travelAt(float age) {
  return (1.0 - NEAREST_DEPTH) * age * mix(age, 1.0, 0.3);
}

vec2 project(Star star, float depth) {
  return origin + steerOffset * min(depth, 1.0) + star.spawnOffset / depth;
}

// To avoid popping, a star fades in far away, and out again if it is still in view as it passes.
float opacityOf(Star star) {
  return opacity * smoothstep(0.0, 0.25, star.age) * (1.0 - smoothstep(0.86, 1.0, star.age));
}
