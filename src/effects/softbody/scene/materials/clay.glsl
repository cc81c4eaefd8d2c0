// Matt: wrapped diffuse light, a saturated shade, and some light back from the floor.
vec4 bodyColor(Surface s) {
  float diffuse = smoothstep(-0.35, 1.0, dot(s.normal, vec3(0.62 * TO_KEY_LIGHT, 0.78)));
  vec3 shade = s.albedo * (0.36 + 0.3 * s.albedo) * vec3(1.0, 0.92, 1.02);
  vec3 color = mix(shade, s.albedo, mix(1.0, diffuse, s.depth));
  color += 0.2 * s.albedo * smoothstep(0.55, 1.0, s.normal.y) * (1.0 - diffuse);
#ifdef HIGH_QUALITY
  float grain = fract(43758.5453 * sin(dot(floor(260.0 * s.point), vec2(12.9898, 78.233))));
  color *= 1.0 + 0.035 * s.depth * (grain - 0.5);
#endif
  return vec4(min(color, 1.0), 1.0);
}

float highlights(Surface s) {
  return 0.17 * smoothstep(0.55, 1.0, dot(s.normal, vec3(0.6 * TO_KEY_LIGHT, 0.8)));
}
