vec4 shade(Surface surface) {
  float fibre = surface.fibre;
  vec4 dye = dyeAt(surface, lightingStrength * (0.085 * surface.v + 0.008 * surface.pleat + 0.011 * fibre - 0.04 * surface.face));
  vec3 tint = tintOf(dye.rgb);
  float brightness = brightest(dye.rgb);
  // Black has no colour to give its light, so it takes less, or it would turn grey.
  float richness = min(1.0, 0.3 + brightness + 1.2 * (1.0 - min(tint.r, min(tint.g, tint.b)) / brightest(tint)) * smoothstep(0.1, 0.25, brightness));
  float shadow = surface.shadow * surface.shadow;
  shadow *= 0.5 + 0.5 * shadow;
  float grazing = 1.0 - surface.facing;
  float lit = dot(surface.normal, LIGHT) + 0.09 * surface.pleat;
  // A dark dye glows in its own hue where it is lit, so it neither sinks into a dark page nor weighs on a white one.
  vec3 deepTint = tint * tint;
  float lift = lightingStrength * (1.0 - brightness) * richness * richness * (0.2 + 0.24 * lit);
  vec3 rgb = deepen(mix(dye.rgb, deepTint, lift), lightingStrength * (max(0.0, 0.42 - 0.5 * lit - 0.07 * fibre) + 0.62 * shadow));

  // Satin's threads run along it, so its highlights lie across it, and each thread shifts them a little.
  float angle = 0.62 * surface.slope.y + 0.8 * surface.slope.x + 0.09 * surface.pleat + 0.2 * fibre + 0.25;
  float sheen = (0.46 + 0.22 * (1.0 - brightness)) * peak(angle, 0.36);
  float hem = clamp(1.9 - surface.edge, 0.0, 1.0);
  float rim = 0.45 * grazing * grazing * grazing;
  vec3 light = mix(tint, vec3(1.0), 0.5 * brightness * brightness + 0.4 * sheen * sheen);
  rgb = screen(rgb, light * lightingStrength * ((sheen + rim + 0.08 + 0.06 * fibre) * richness * (1.0 - shadow) + 0.5 * hem));

  float alpha = dye.a * surface.coverage;
#if !defined(TEXT) && !defined(TEXTURE)
  // A wide cloth thins towards its edges, and is denser where it is seen at a slant.
  float sheer = smoothstep(0.4, 1.05, abs(surface.v)) * surface.facing * (1.0 - hem) * (1.0 - shadow);
  sheer *= lightingStrength * smoothstep(0.0, 60.0, along.w);
  // It shows mostly as light that comes through. More of the page behind would turn it grey or brown.
  rgb = mix(rgb, mix(deepTint, 0.26 + 0.74 * tint, 0.2 + 0.8 * brightness * brightness), (0.62 + 0.3 * fibre) * sheer * richness * richness);
  alpha *= 1.0 - sheer * sheer * (0.08 - 0.05 * fibre);
#endif
  return vec4(rgb, 1.0) * alpha;
}
