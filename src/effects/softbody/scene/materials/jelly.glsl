// Light that enters at the top left is filtered on its way, and gathers on the far side.
vec4 bodyColor(Surface s) {
  float away = -dot(s.normal.xy, TO_KEY_LIGHT);
  vec3 deep = s.albedo * s.albedo * (0.42 + 0.3 * s.albedo) + vec3(0.05, 0.05, 0.16) * s.albedo;
  vec3 glow = min(s.albedo * (1.9 - 0.8 * s.albedo) + vec3(0.3, 0.22, 0.03), 1.0);
  float filtered = smoothstep(1.24, 0.15, s.normal.z + 0.6 * away);
  vec3 color = mix(s.albedo, deep, s.depth * filtered);
  float gathered = smoothstep(-0.2, 0.85, away) * smoothstep(0.15, 0.6, s.normal.z);
#ifdef HIGH_QUALITY
  // The softbox again, seen in the back wall from inside.
  gathered += 0.45 * arcLight(s.mirror, -TO_KEY_LIGHT, 0.7, 0.08, 0.2, s.blur + 0.05);
#endif
  color = mix(color, glow, s.depth * s.depth * min(1.0, 0.85 * gathered + 0.06 * s.height));
#ifdef HIGH_QUALITY
  // A blue lamp behind, on the right.
  float rim = smoothstep(0.45, 1.0, dot(s.normal.xy, vec2(0.9, -0.43)));
  color = mix(color, 0.45 * s.albedo + vec3(0.3, 0.42, 0.55), 0.75 * s.depth * rim * rim);
#endif
  // The page shows through the core.
  return vec4(color, 1.0) * (1.0 - 0.06 * step(1.0, s.depth) * s.height * s.normal.z);
}

float highlights(Surface s) {
  return wetHighlights(s);
}
