// Soft paper: only diffuse light, deep shadows and a pale cut edge.
vec4 shade(Surface surface) {
  vec4 dye = dyeAt(surface, 0.035 * surface.v - 0.05 * surface.face);
  float shadow = surface.shadow * surface.shadow;
  float lit = dot(surface.normal, LIGHT);
  vec3 tint = tintOf(dye.rgb);
  // Dark paper is lifted in its own hue, or its layers would merge.
  vec3 paper = mix(dye.rgb, tint, (0.3 + 0.25 * lit) * min(1.0, 4.0 * brightest(dye.rgb)) * (1.0 - brightest(dye.rgb)));
  vec3 rgb = deepen(paper, max(0.0, 0.45 - 0.55 * lit) + 0.75 * shadow);
  float cut = clamp(1.8 - surface.edge, 0.0, 1.0);
  vec3 light = mix(tint, vec3(1.0), 0.45 * brightest(dye.rgb));
  rgb = screen(rgb, light * (0.3 * smoothstep(0.35, 1.0, lit) * (1.0 - shadow) + 0.3 * cut));
  return vec4(rgb, 1.0) * dye.a * surface.coverage;
}
