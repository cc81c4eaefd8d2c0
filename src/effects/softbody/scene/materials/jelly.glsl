// Light that enters at the top left is filtered on its way, and gathers on the far side.
vec4 bodyColor(Surface s) {
  float away = -dot(s.normal.xy, TO_KEY_LIGHT);
  vec3 deep = s.albedo * s.albedo * (0.4 + 0.34 * s.albedo) + 0.07 * s.albedo;
  vec3 glow = min(s.albedo * (2.0 - 0.9 * s.albedo) + vec3(0.14, 0.13, 0.1), 1.0);
  float filtered = smoothstep(1.22, 0.2, s.normal.z + 0.55 * away);
  vec3 color = mix(s.albedo, deep, s.depth * filtered);
  float gathered = smoothstep(0.0, 0.75, away) * smoothstep(0.2, 0.62, s.normal.z);
#ifdef HIGH_QUALITY
  // The softbox again, seen in the back wall from inside, and the dark band of total reflection.
  gathered += 0.5 * arcLight(s.mirror, -TO_KEY_LIGHT, 0.68, 0.1, 0.35, s.blur + 0.04);
  color = mix(color, deep, 0.8 * s.depth * arcLight(s.normal.xy, -TO_KEY_LIGHT, 0.92, 0.07, -0.6, s.blur + 0.05));
  // Light leaks out along the very edge.
  gathered += 0.7 * smoothstep(0.3, 0.08, s.normal.z);
#endif
  color = mix(color, glow, s.depth * min(1.0, 0.75 * gathered + 0.1 * s.height));
  // The page shows through the core.
  return vec4(color, 1.0) * (1.0 - 0.07 * step(1.0, s.depth) * s.height * s.normal.z);
}

float highlights(Surface s) {
  return wetHighlights(s);
}
