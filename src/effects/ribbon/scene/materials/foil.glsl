// What the metal reflects between the lights. A cool dark keeps pale colours from turning brown.
const vec3 STUDIO_DARK = vec3(0.3, 0.3, 0.62);

// Polished metal that reflects a studio: bands of light and dark, with a thin film's colour shift.
vec4 shade(Surface surface) {
  float angle = 0.55 * surface.v + 0.55 * surface.slope.x + 0.24 * surface.slope.y + 0.03 * surface.pleat + 0.008 * surface.fibre;
  vec4 dye = dyeAt(surface, 0.42 * angle);
  vec3 tint = tintOf(dye.rgb);
  float bands = 0.5 + 0.5 * sin(6.0 * angle + 2.2);
  float shadow = surface.shadow * surface.shadow;
  float studio = smoothstep(0.0, 0.75, bands) * (1.0 - 0.7 * shadow);
  vec3 metal = mix(dye.rgb, tint, 0.62);
  // Gold has no blue to reflect, so its dark stays warm.
  vec3 dark = metal * metal * mix(vec3(0.72, 0.6, 0.34), STUDIO_DARK, smoothstep(0.45, 0.75, tint.b));
  vec3 rgb = mix(dark, metal, 0.14 + 0.86 * studio);
  float hem = clamp(1.9 - surface.edge, 0.0, 1.0);
  float highlight = 0.85 * peak(angle + 0.1, 0.07) + 0.4 * peak(angle - 0.9, 0.04);
  rgb = screen(rgb, mix(tint, vec3(1.0), 0.7) * (highlight * (1.0 - shadow) + 0.65 * hem));
  return vec4(rgb, 1.0) * dye.a * surface.coverage;
}
