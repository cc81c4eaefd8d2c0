// A flat band, or silk at low quality, in one pass.

#ifdef SILK
in vec4 lighting;
in vec2 shadowCoord;

vec4 shadeSilk(inout float alpha) {
  float pixelsPerUnit = sectionScale();
  vec2 roots = sectionRoots(pixelsPerUnit);
  vec2 inside = 1.0 - abs(roots);
  float front = clamp(0.5 + (inside.x - clamp(inside.y, -9.0, 0.0)) * pixelsPerUnit, 0.0, 1.0);
  float face = 2.0 * front - 1.0;
  // v from the top edge down, on whichever side shows, so that text is never mirrored.
  float across = clamp(mix(-clamp(roots.y, -1.0, 1.0), roots.x, front), -1.0, 1.0);
  // Between two vertex pairs, the silhouette cuts the corner where the edges cross.
  alpha = min(alpha, max(0.0, 1.0 + max(inside.x, inside.y) * pixelsPerUnit));
  // The shadow comes from the strand's own front or from the strand above, whichever is nearer.
  float shadow = clamp(max((1.0 - front) * (1.0 + inside.x), shadowCoord.y - abs(shadowCoord.x)), 0.0, 1.0);
  shadow *= shadow;

  // Pleats space the threads unevenly. Threads fade out before they are fine enough to alias.
  float pleat = triangleWave(1.15 * across + 0.7 * lighting.z);
  pleat *= 1.8 - 9.6 * pleat * pleat;
  float streak = triangleWave(4.3 * across + 1.7 * pleat);
  float thread = triangleWave(13.0 * across + 1.8 * streak) * clamp(0.012 * pixelsPerUnit - 0.4, 0.0, 0.6);
  float weave = pleat + 0.4 * streak + thread;

  vec4 base = gradientAt(gradientCoord.x + lightingStrength * (0.07 * across + 0.03 * weave - 0.04 * face));
  base = applyTextures(base, across);
  float slope = face * lighting.x + lighting.y * across + 0.3 * weave;
  float lightAngle = slope + lighting.z;
  float sheen = lightingStrength * face * face * (1.0 - shadow) / (1.0 + 14.0 * lightAngle * lightAngle);
  float shade = lightingStrength * max(0.0, 0.26 - pixelsPerUnit * lighting.w + 0.2 * slope + 0.6 * shadow);
  // Shade and highlights keep the colour saturated, as in cloth. Mixing in black and white would
  // dull it.
  vec3 headroom = base.a - base.rgb;
  return vec4(base.rgb * (1.0 - shade * (0.24 + 0.6 * headroom)) + headroom * sheen * (0.1 + 0.62 * base.rgb / (0.25 + 0.75 * brightest(base.rgb))), base.a);
}
#endif

void main() {
  float alpha = coverage();
#ifdef SILK
  vec4 shaded = shadeSilk(alpha);
#else
  vec4 shaded = applyTextures(gradientAt(gradientCoord.x), silhouette.x / max(silhouette.y, 0.01));
#endif
  emit(shaded, alpha);
}
