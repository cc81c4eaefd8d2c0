// Tinted glass: clear where it faces the viewer, and dense and bright at its edges and folds.
vec4 shade(Surface surface) {
  float grazing = 1.0 - surface.facing;
  float bevel = max(2.0, 0.08 * along.w);
  float edge = 1.0 - smoothstep(0.0, bevel, surface.edge);
  // The shift at the edge stands for dispersion.
  vec4 dye = dyeAt(surface, 0.09 * surface.v + 0.14 * grazing + 0.12 * edge - 0.04 * surface.face);
  vec3 tint = tintOf(dye.rgb);
  float side = 0.5 + 0.5 * surface.v;
  float density = 0.26 + 0.62 * grazing * grazing + 0.55 * side * side * side + 0.4 * edge + 0.14 * surface.shadow;
  vec4 glass = vec4(deepen(mix(dye.rgb, tint, 0.92), 0.1 + 0.3 * edge + 0.3 * grazing), 1.0) * min(density, 0.94);

  // A soft box with one hard edge, and a strip light. The curl draws both out along the strand.
  float angle = surface.v + 0.5 * surface.slope.x + 0.16 * surface.slope.y;
  float blur = 1.5 / surface.scale + 0.015;
  float box = smoothstep(-blur, blur, angle + 0.62) * (1.0 - smoothstep(-0.75, 0.1, angle)) * (0.75 + 0.25 * along.y);
  float strip = peak(angle - 0.72, blur + 0.01) * (0.5 + 0.4 * along.z);
  float glint = clamp(1.6 - abs(surface.edge - 0.8), 0.0, 1.0) * (0.68 + 0.3 * along.z);
  float reflection = min(1.0, surface.facing * ((0.85 + 0.12 * surface.fibre) * box + 1.1 * strip) + glint);
  glass = mix(glass, vec4(mix(tint, vec3(1.0), 0.3 + 0.6 * reflection), 1.0), reflection);
  return glass * dye.a * surface.coverage;
}
