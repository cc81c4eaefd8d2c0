// For a logo in black, grey or white.
const vec3 OWN_COLOR = vec3(0.56, 0.67, 1.0);

// The light that comes through from behind: a wide glow that ends sharply, and a thin line beyond it.
float caustic(vec2 mirror, float blur) {
  float tilt = length(mirror) + 1e-4;
  float away = -dot(mirror, TO_KEY_LIGHT) / tilt;
  float glow = smoothstep(-0.1, 0.84, tilt) * smoothstep(blur, -blur, tilt - 0.74 - 0.07 * away);
  return glow * glow * (0.1 + 0.9 * smoothstep(-0.5, 0.9, away)) + 0.8 * arcLight(mirror, -TO_KEY_LIGHT, 0.92, 0.022, 0.0, blur);
}

// Clear in the middle. Towards the edge it bends the studio's light and dark into bands, and splits
// them into colours. It has both light and dark parts, so that it shows on any page.
vec4 bodyColor(Surface s) {
  float edge = 1.0 - s.normal.z;
  float away = smoothstep(-0.4, 0.8, -dot(s.mirror, TO_KEY_LIGHT));
  float isPlain = step(1.0, s.depth);
  float phase = 0.6 * edge + 0.45 * (s.point.x - s.point.y) + 0.3 * s.mirror.x;
  vec3 film = vec3(0.83, 0.88, 0.99) + vec3(0.17, 0.11, 0.01) * cos(6.283 * (phase + vec3(0.0, 0.45, 0.6)));
#ifdef DETAILS
  // A logo in several colours keeps them, as frosted glass that is lit from inside.
  vec3 shade = s.albedo * mix(s.albedo, vec3(0.9, 0.5, 1.4), 0.6);
  vec4 color = vec4(min(mix(s.albedo, shade, smoothstep(0.0, 0.3, edge)), 1.0), 1.0) * 0.97;
  vec3 tint = mix(sqrt(s.albedo), film, 0.7);
  color = over(color, min(sqrt(s.albedo) * (0.68 + 0.5 * film * film) + vec3(0.0, 0.0, 0.12), 1.0), smoothstep(0.1, 0.56, edge) * (0.3 + 0.7 * away));
#else
  vec3 rich = s.albedo * mix(vec3(1.0), s.albedo * s.albedo, isPlain);
  vec4 color = vec4(rich, 1.0) * mix(0.95, 0.34 + 0.45 * away, isPlain);
  color = over(color, s.albedo * s.albedo * mix(vec3(0.9), s.albedo, isPlain), 0.75 * smoothstep(0.08, 0.5, edge));
  color = over(color, 0.25 * rich, 0.45 * arcLight(s.normal.xy, TO_KEY_LIGHT, 0.87, 0.06, -1.6, s.blur + 0.04));
  vec3 tint = mix(sqrt(s.albedo), film, 0.15 + 0.75 * isPlain);
  float blur = s.blur + 0.018;
#ifdef HIGH_QUALITY
  // Red is bent least.
  vec3 light = vec3(caustic(1.018 * s.mirror, blur), caustic(s.mirror, blur), caustic(0.982 * s.mirror, blur));
#else
  vec3 light = vec3(caustic(s.mirror, blur));
#endif
  light = min(light * mix(0.6, 1.25, isPlain), 1.0);
  color = mix(color, vec4(tint, 1.0), vec4(light, max(light.r, max(light.g, light.b))));
#endif
  return over(color, tint * sqrt(s.albedo), 0.85 * smoothstep(0.58, 0.88, edge));
}

float highlights(Surface s) {
  return min(1.0, 1.15 * wetHighlights(s));
}
