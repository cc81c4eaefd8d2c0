// For a logo in black, grey or white.
const vec3 OWN_COLOR = vec3(0.52, 0.64, 1.0);

// Clear in the middle. Towards the edge it bends the studio's light and dark into bands, and splits
// them into colours. It has both light and dark lines, so that it shows on any page.
vec4 bodyColor(Surface s) {
  float edge = 1.0 - s.normal.z;
  float away = -dot(s.mirror, TO_KEY_LIGHT);
  vec3 deep = s.albedo * s.albedo * mix(vec3(0.8), vec3(0.3, 0.34, 0.55), step(1.0, s.depth));
  // Its colour gathers on the side away from the light.
  vec4 color = vec4(s.albedo * mix(s.albedo, vec3(1.0), 0.5), 1.0) * mix(0.9, 0.24 + 0.5 * smoothstep(-0.3, 0.8, away), step(1.0, s.depth));
  color = over(color, s.albedo * s.albedo * vec3(0.72, 0.8, 1.0), 0.75 * smoothstep(0.05, 0.6, edge));

  float phase = 1.15 * edge + 0.3 * away + 0.45 * (s.point.x - s.point.y) + 0.25 * s.mirror.x;
  vec3 film = vec3(0.7, 0.68, 0.92) + vec3(0.3, 0.3, 0.12) * cos(6.283 * (phase + vec3(0.0, 0.36, 0.6)));
  color = over(color, film * mix(vec3(1.0), s.albedo, 0.4), 0.85 * smoothstep(0.03, 0.3, edge) * smoothstep(0.85, 0.45, edge));

  color = over(color, deep, 0.8 * arcLight(s.normal.xy, TO_KEY_LIGHT, 0.9, 0.065, -0.5, s.blur + 0.035));
  color = over(color, deep, 0.55 * s.depth * arcLight(s.mirror, -TO_KEY_LIGHT, 0.56, 0.05, 0.1, s.blur + 0.06));
  // The caustic, with red bent least.
  float blur = s.blur + 0.035;
#ifdef HIGH_QUALITY
  vec3 caustic = vec3(
    arcLight(s.mirror, -TO_KEY_LIGHT, 0.73, 0.1, -0.1, blur),
    arcLight(s.mirror, -TO_KEY_LIGHT, 0.78, 0.1, -0.1, blur),
    arcLight(s.mirror, -TO_KEY_LIGHT, 0.83, 0.1, -0.1, blur)
  );
#else
  vec3 caustic = vec3(arcLight(s.mirror, -TO_KEY_LIGHT, 0.78, 0.1, -0.1, blur));
#endif
  color += 0.95 * vec4(caustic, max(caustic.r, max(caustic.g, caustic.b))) * (1.0 - color);
  return over(color, mix(deep, film, 0.8), 0.8 * smoothstep(0.72, 0.95, edge));
}

float highlights(Surface s) {
  return min(1.0, 1.35 * wetHighlights(s));
}
