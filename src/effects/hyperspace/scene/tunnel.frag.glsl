// Rays of light on the tunnel's wall, around a hot core.

in vec3 cloudCoord;
in vec4 baseLight;
in vec4 cloudLight;

#ifdef HIGH_QUALITY
// As `cloudPairs()` in sim/cloud-noise.ts.
uniform sampler2D cloudPairs;
uniform float cloudContrast;
uniform float coreHeat;
uniform float rollRadians;
// Turns by which the rays wind while their distance from the vanishing point grows by a factor of e.
uniform float twist;

// From the vanishing point, in half diagonals; how far the flash has covered this place; and the
// wide sheets of light, from -1 to 1.
in vec4 tunnelCoord;
#endif

void main() {
  float jitter = jitterAt();
#ifdef HIGH_QUALITY
  vec2 point = tunnelCoord.xy;
  float covered = tunnelCoord.z;
  float span = length(point);
  float along = -log(span + 0.02);
  float around = (atan(point.y, point.x) - rollRadians) / 6.2831853 + twist * along;
  float sheets = tunnelCoord.w;
  // Without a GPU, filtered reads and exponentials are most of the cost, so there are few of each.
  float wisps = noise(vec2(around + 0.03 * along, 0.13 * along) + flow);
  vec2 rayTiles = vec2(2.0 * around, 0.022 * along) + flow * vec2(-1.0, 1.0) + 0.3;
  vec2 pair = 6.4 * textureLod(cloudPairs, rayTiles, 0.0).rg - 3.2;
  float rays = pair.x;
  // Coarse noise cancels in a difference, which leaves evenly spread beams.
  float beams = pair.x - pair.y;

  // All rays meet at the vanishing point, so they must have gone by then.
  float wall = smoothstep(0.0, 0.3, span) * cloudContrast;
  float density = exp(wall * (0.3 * wisps + 0.14 * rays + 1.25 * beams + 0.6 * sheets - 0.4));
  vec3 tint = glowAt(smoothstep(-0.9, 0.9, 1.3 * span - 0.55 - wall * (0.9 * sheets + 0.2 * wisps + 0.5 * beams)));
  // The wall darkens towards the far end, which gives depth and leaves room for a headline.
  float squared = span * span;
  float wallLevel = (0.1 + 13.0 * squared) / (1.0 + squared * (9.0 + 90.0 * squared));
  float level = density * (strength * wallLevel + covered * 2.6 / (1.0 + 9.0 * span));
  vec3 light = level * tint * mix(tint, vec3(1.0), min(1.0, 0.1 + 0.8 * level));

  // The core is small and white, in a halo that keeps the glow's hue.
  float core = 0.00035 / (squared + 0.00006);
  float halo = 2.4 / (1.0 + 260.0 * squared);
  float heat = coreHeat * strength + 30.0 * covered;
  light += heat * (core * glowColors[0].a + halo * glowAt(0.3) * glowAt(0.3)) / (1.0 + 40.0 * squared);
  color = toneMapped(1.5 * light) * cloudLight.a;
#else
  float density = max(0.0, nearestNoise(cloudCoord.xy, jitter) - cloudCoord.z);
  color = baseLight + cloudLight * (density * density);
#endif
  color += (jitter - 0.5) / 260.0;
#ifdef HIGH_QUALITY
  color.a = max(color.a, covered);
#endif
}
