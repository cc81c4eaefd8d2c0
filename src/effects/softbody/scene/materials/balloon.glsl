// For a logo in black, grey or white.
const vec3 OWN_COLOR = vec3(0.93, 0.82, 1.0);

vec4 bodyColor(Surface s) {
  // Foil is a mirror with a satin sheen.
  vec2 mirror = rippled(s, 0.05);
  float light = mix(studio(mirror, s.blur + 0.05), studio(mirror, 0.35), 0.45);
  light = mix(0.98 * light, 0.16, 0.85 * smoothstep(0.62, 0.1, s.normal.z));
  light = mix(light, 0.8, clearness(s));
  // A pale foil takes the lamps' colours, as a pearl does.
  vec3 albedo = s.albedo * mix(vec3(1.0), 0.1 + 0.9 * lampColor(s), s.depth * min(s.albedo.r, min(s.albedo.g, s.albedo.b)));
  // Dim light has bounced more often, so the foil has coloured it more.
  vec3 color = pow(albedo + 0.001, vec3(mix(2.5, 0.3, light))) * min(1.0, 0.44 + 0.78 * light);
  float glint = 0.85 * arcLight(mirror, TO_KEY_LIGHT, 0.7, 0.06, 0.35, s.blur + 0.02);
  return vec4(mix(min(color, 1.0), vec3(1.0), max(glint, smoothstep(0.66, 1.2, light))), 1.0);
}
