uniform float glow;

// Light: a flat band is one tube, and a twisted one has a tube at each edge with filaments between.
vec4 shade(Surface surface) {
  vec4 dye = dyeAt(surface, 0.0);
  vec3 tint = mix(dye.rgb, tintOf(dye.rgb), 0.85);
  bool isTube = pose.z == 0.0;
  // The edges are at v = -1 and 1, whichever side is drawn.
  float toEdge = abs(abs(section.z - section.y) - abs(section.x));
  float pastEnd = max(0.0, -min(endDistances.x, endDistances.y));
  float radius = isTube ? silhouette.y : min(0.04 * glow + 0.4, along.w);
  float toAxis = length(vec2(isTube ? silhouette.x : toEdge, pastEnd));
  float outside = max(0.0, toAxis - radius);

  float fall = max(0.0, 1.0 - outside / glow);
  float halo = fall * fall * (0.4 * fall + 0.55 * peak(outside, 0.12 * glow)) * min(1.0, along.w);
  float tube = clamp(0.5 + radius - toAxis, 0.0, 1.0);
  float core = tube * (1.0 - smoothstep(0.0, isTube ? 0.8 : 1.2, toAxis / max(radius, 0.5)));

  // The filaments fade where they come too close for the pixels.
  float spacing = surface.scale / 7.0;
  float filament = clamp(1.1 - abs(fract(7.0 * surface.v + 0.5) - 0.5) * spacing, 0.0, 1.0) * smoothstep(1.5, 5.0, spacing);
  float grazing = 1.0 - surface.facing;
  float pulse = 0.6 + 0.4 * along.z;
  float veil = isTube ? 0.0 : surface.coverage * (0.14 + 0.5 * grazing * grazing + 0.6 * filament * pulse);
  float alpha = min(1.0, max(tube, halo + veil * (1.0 - halo)));
  return vec4(mix(tint, vec3(1.0), 0.75 * core), 1.0) * alpha * dye.a;
}
