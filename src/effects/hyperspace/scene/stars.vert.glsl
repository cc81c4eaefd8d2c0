// The stars of the field, as streaks. `mix()` stands for `?:`, whose branches take longer to compile without a GPU.

// The fraction of the head's travel by which the tail lags.
uniform float tailLag;
// Motion blur: a further lag in depth, which gives a cruising star its short streak.
uniform float exposure;
uniform float heading;
uniform float warp;
// The fraction of the stars, faintest first, that is hidden to make room for long streaks.
uniform float culledFraction;

// From this radius on the spot does not alias, so its total light stays the same as it moves
// across pixels.
const float MIN_RADIUS = 1.5;
// Subtracted from the brightness, so that faint stars appear late and cost nothing until then.
const float BLACK_LEVEL = 0.1;

void main() {
  int index = gl_VertexID / 3;
  int corner = gl_VertexID - 3 * index;
  Star star = starAt(index);
  float travel = travelAt(star.age);
  float depth = 1.0 - travel;
  float trail = tailLag * travel + exposure * (0.2 + 1.6 * star.age);

  // In reverse, the tail lies outside the head.
  vec2 fromMiddle = project(star, depth + trail * step(0.0, heading)) - 0.5 * sizePixels;
  vec2 beyondEdge = abs(fromMiddle) - 0.5 * sizePixels - 8.0 * starPixels;
  vec2 hasLeft = min(beyondEdge, fromMiddle * star.spawnOffset);

  // Few stars are bright and many are faint.
  float luminosity = star.random.y;
  float nearness = inversesqrt(2.0 * max(depth, 0.15 + 0.15 * warp));
  float trueRadius = starPixels * nearness * (0.8 + 0.9 * luminosity * luminosity * luminosity);
  float coreRadius = max(trueRadius, MIN_RADIUS);
  float twinkleWave = abs(2.0 * fract(star.random.z + star.age * (2.0 + 2.0 * star.random.w)) - 1.0);
  float brightness = min(1.25, (0.85 - 0.5 * warp + 1.5 * luminosity * luminosity) * nearness) * opacityOf(star);
  // Streaks are dimmer about the vanishing point, where a headline goes.
  brightness *= 1.0 - 0.6 * warp * max(0.0, 1.0 - star.radius / (0.4 * cornerDistance * depth));
  // A star that is enlarged to the minimum radius is dimmed to match, but stays visible.
  brightness *= mix(trueRadius / coreRadius, 1.0, 0.3) * (1.0 - twinkle * twinkleWave * (1.0 - warp));
  brightness *= smoothstep(0.0, 0.15, luminosity + 0.15 - culledFraction);
  brightness = min(1.0, brightness - BLACK_LEVEL);

  // An end far outside the box is clamped to just outside, so that the taper stays in view.
  float lengthened = depth + trail * abs(heading);
  float tailDepth = mix(lengthened, depth * depth / lengthened, heading < 0.0);
  float edgeDepth = min(star.radius / (1.3 * cornerDistance + 8.0 * starPixels), max(depth, tailDepth));
  vec2 head = project(star, max(depth, edgeDepth));
  vec2 streak = head - project(star, max(tailDepth, edgeDepth));
  float halo = min(1.0, 2.0 * glow) * smoothstep(0.92, 1.0, luminosity) * (1.0 - culledFraction);
  float stretched;
  vec2 point = head + streakCorner(corner, streak, coreRadius, 1.0 + 2.3 * halo, stretched);
  bool shows = max(-brightness, max(hasLeft.x, hasLeft.y)) < 0.0;
  gl_Position = mix(OUT_OF_VIEW, clipPosition(point), bvec4(shows));

  // The head keeps the star's colour, and the tail blends to the glow's.
  vec4 color = starColor(star.random.x);
  vec4 glowColor = glowColors[int(star.random.w + 0.15)];
  float glowBlend = min(1.0, 2.0 * glow) * glowColor.a * stretched * mix(0.2 * warp * (1.0 - luminosity), 1.0, corner == 0);
  tint = brightness * mix(color, vec4(glowColor.rgb, 1.0) * color.a, glowBlend);
}
