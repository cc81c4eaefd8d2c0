// The tunnel of light at warp, and the blaze that fills it at the peak of a jump.

uniform float cover;
// How strongly the wall is mottled.
uniform float mottle;

void main() {
  vec2 share = gridPlace();
  // Rings are closer near the vanishing point, where the detail is. The last clears the corners.
  float radius = 1.05 * reach * share.y * mix(share.y, 1.0, 0.2);
  float span = radius / scale;
  float along = -log(span + 0.03);
  vec4 hue = glowAt(smoothstep(0.2, 1.1, span));
  // All sectors meet at the vanishing point, so the clouds must have gone by then.
  float wall = smoothstep(0.0, 0.3, span);

  // The far end glows, but dimly enough for a headline in front of it to be read.
  baseLight = strength * hue * (0.5 * exp(-4.5 * span) + (0.04 + 0.2 * (1.0 - mottle) * wall) * exp(-span));
  cloudLight = strength * mottle * mix(hue, vec4(hue.a), 0.12) * 2.3 * wall * exp(-1.5 * span);

  // The blaze spreads outwards. It is white only as far as it is opaque, since thin white is grey.
  float covered = smoothstep(0.0, 1.0, 2.0 * cover - radius / (1.05 * reach));
  float heat = covered * exp(-3.6 * span / (0.15 + cover)) * (0.4 + 1.3 * cover);
  vec3 blaze = hue.rgb * min(1.0, 0.1 + 0.55 * exp(-2.2 * span) + heat) + smoothstep(0.15, 1.2, heat);
  baseLight = mix(baseLight, vec4(min(blaze, 1.0), 1.0), covered);
  cloudLight = mix(cloudLight, mottle * mix(hue, vec4(1.0), 0.35) * 2.4 * wall * exp(-1.1 * span), covered);

  cloudPlace = vec3(texelsAt(vec2(2.0 * share.x + 0.02 * along, 0.075 * along)), 0.2);
  // The last column must meet the first exactly.
  vec2 outwards = direction(TURN * fract(share.x) + rollRadians);
  // Drawn with perspective, so that the clouds' rays run straight across the grid's diagonals.
  gl_Position = clipPosition(origin + lean * (1.0 - 0.7 * share.y) + radius * outwards) / (span + 0.01);
}
