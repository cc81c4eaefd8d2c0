// For a logo in black, grey or white.
const vec3 OWN_COLOR = vec3(0.96, 0.97, 1.0);

vec4 bodyColor(Surface s) {
  float brightness = studio(rippled(s, 0.06), 1.3 * s.blur + 0.008);
  // The edge is light where the wall is dark, and the reverse, so that it shows on any page.
  float rim = 0.62 + 0.14 * dot(s.normal.xy, TO_KEY_LIGHT);
  brightness = mix(brightness, rim, max(smoothstep(0.46, 0.18, s.normal.z), smoothstep(0.14, 0.04, s.height)));
  // The lamps colour the half tones.
  vec3 light = brightness + (lampColor(s) - vec3(0.86, 0.8, 0.52)) * vec3(0.9, 0.5, 0.9) * brightness * (1.0 - brightness);
  vec3 color = mix(light, vec3(1.0), clearness(s)) * s.albedo;
  return vec4(mix(color, vec3(1.0), 0.6 * s.depth * s.depth * pow(brightness, 12.0)), 1.0);
}
