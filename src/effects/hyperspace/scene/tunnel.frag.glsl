// Rays of light on the tunnel's wall, around a hot core.

#ifdef HIGH_QUALITY
uniform float cloudContrast;
uniform float coreHeat;
uniform float rollRadians;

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
  float around = (atan(point.y, point.x) - rollRadians) / 6.2831853;
  float sheets = tunnelCoord.w;
  float broad = noise(vec2(around + 0.03 * along, 0.09 * along) + flow);
  float rays = noise(vec2(around, 0.016 * along) + flow * vec2(-1.0, 1.0) + 0.3);
  float threads = noise(vec2(3.0 * around, 0.03 * along) + flow + 0.6);
  // Coarse noise cancels in a difference, which leaves evenly spread beams.
  float beams = rays - noise(vec2(around + 0.007, 0.016 * along) + flow * vec2(-1.0, 1.0) + 0.3);
  float fibres = threads - noise(vec2(3.0 * around + 0.005, 0.03 * along) + flow + 0.6);

  // All rays meet at the vanishing point, so they must have gone by then.
  float wall = smoothstep(0.0, 0.3, span) * cloudContrast;
  float density = exp(wall * (0.16 * broad + 0.12 * rays + 1.15 * beams + 0.75 * fibres + 0.6 * sheets - 0.4));
  vec3 tint = glowAt(smoothstep(0.05, 0.6, span * (1.0 - 0.7 * sheets) - 0.3 * wall * beams));
  float power = strength + 0.9 * covered;
  float level = density * ((0.8 + 1.6 * coreHeat) * exp(-7.0 * span) + 0.8 * exp(-1.9 * span));
  vec3 light = power * level * tint * mix(tint, vec3(1.0), min(1.0, 0.6 * level));

  // The core, and the level flare that a wide-screen lens draws through it.
  float core = 0.004 / (span * span + 0.0006) * exp(-5.0 * span);
  float flare = exp(-abs(point.y) * 110.0 - abs(point.x) * 3.6);
  light += (coreHeat * strength + 5.0 * covered) * (core + 1.6 * flare) * mix(glowAt(0.0), vec3(glowColors[0].a), 0.55);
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
