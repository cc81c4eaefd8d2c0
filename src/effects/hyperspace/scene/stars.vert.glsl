// One triangle for each star, with its point behind the tail. Without a GPU a triangle costs about
// as much as a line or a point that holds the same mark, and half as much as a quad.

// The share of the head's run by which the tail lags.
uniform float lag;
// The depth by which it lags besides, which gives a cruising star its dash.
uniform float exposure;
uniform float heading;
uniform float warp;
// The share of the stars, faintest first, that gives way to the others' long streaks.
uniform float thinning;

// From the head, in radii: forwards, and sideways; the triangle's half width there; and how far back
// this is, as a share of the streak.
out vec4 offset;
// The radius over the core's, squared; and how round the spot is, from 1 to 0 for a long streak.
out vec2 shape;
// Premultiplied, and already shaded from the head's colour to the tail's.
out vec4 tint;

// At this radius the spot has next to nothing at the pixel frequency, so its light stays the same as
// it crosses pixels.
const float SMALLEST_RADIUS = 1.5;
// Light below this is lost, as in a camera. Faint stars so appear late, and are not drawn until then.
const float BLACK_LEVEL = 0.1;

void main() {
  int number = gl_VertexID / 3;
  int corner = gl_VertexID - 3 * number;
  Star star = starNumbered(number);
  float run = runAt(star.age);
  float depth = 1.0 - run;
  float trail = lag * run + exposure * (0.2 + 1.6 * star.age);

  // Astern, the tail lies outside the head.
  vec2 fromMiddle = project(star, depth + trail * step(0.0, heading)) - 0.5 * sizePixels;
  vec2 beyondEdge = abs(fromMiddle) - 0.5 * sizePixels - 8.0 * starPixels;
  vec2 hasLeft = min(beyondEdge, fromMiddle * star.birthplace);

  // Few stars are bright and many are faint.
  float rank = star.traits.y;
  float nearness = inversesqrt(2.0 * max(depth, 0.15 + 0.15 * warp));
  float trueRadius = starPixels * nearness * (0.8 + 0.9 * rank * rank * rank);
  float coreRadius = max(trueRadius, SMALLEST_RADIUS);
  float swell = abs(2.0 * fract(star.traits.z + star.age * (2.0 + 2.0 * star.traits.w)) - 1.0);
  float brightness = min(1.25, (0.85 - 0.5 * warp + 1.5 * rank * rank) * nearness) * presenceOf(star);
  // Streaks are dimmer about the vanishing point, where a headline goes.
  brightness *= 1.0 - 0.6 * warp * max(0.0, 1.0 - star.radius / (0.4 * reach * depth));
  // What is drawn wider than it is, is drawn fainter, though never so faint as to be lost.
  brightness *= mix(trueRadius / coreRadius, 1.0, 0.3) * (1.0 - twinkle * swell * (1.0 - warp));
  brightness *= smoothstep(0.0, 0.15, rank + 0.15 - thinning);
  brightness = min(1.0, brightness - BLACK_LEVEL);

  // An end far outside the box is held just outside, so that the taper stays in view.
  float lengthened = depth + trail * abs(heading);
  float tailDepth = heading < 0.0 ? depth * depth / lengthened : lengthened;
  float edgeDepth = min(star.radius / (1.3 * reach + 8.0 * starPixels), max(depth, tailDepth));
  vec2 head = project(star, max(depth, edgeDepth));
  vec2 streak = head - project(star, max(tailDepth, edgeDepth));
  float streakLength = length(streak);
  vec2 forwards = streakLength > 0.01 ? streak / streakLength : vec2(1.0, 0.0);

  float halo = min(1.0, 2.0 * glow) * smoothstep(0.92, 1.0, rank) * (1.0 - thinning);
  float swelling = 1.0 + 2.3 * halo;
  float radius = coreRadius * swelling;
  float stretched = streakLength / (streakLength + 4.0 * radius);
  // The sides touch a circle about the head. A long streak gets a wider one, to keep its middle whole.
  float girth = radius + 0.45 * stretched;
  float back = streakLength + 2.0 * girth;
  float halfBase = girth * (back + radius) * inversesqrt(back * back - girth * girth);
  vec2 local = corner == 0 ? vec2(-back, 0.0) : vec2(radius, corner == 1 ? halfBase : -halfBase);
  offset = vec4(vec3(local, abs(local.y)) / radius, local.x / (streakLength + radius));
  float roundness = 1.0 - stretched;
  shape = vec2(swelling * swelling, roundness * roundness * roundness);
  bool shows = brightness > 0.0 && max(hasLeft.x, hasLeft.y) <= 0.0;
  gl_Position = shows ? clipPosition(head + turned(local, forwards)) : OUT_OF_VIEW;

  // The head keeps the star's colour, and the tail cools to the glow's.
  vec4 color = colorOf(star);
  vec4 haze = star.traits.w < 0.85 ? glowColors[0] : glowColors[1];
  float cooling = min(1.0, 2.0 * glow) * haze.a * stretched * (corner == 0 ? 1.0 : 0.2 * warp * (1.0 - rank));
  tint = brightness * mix(color, vec4(haze.rgb, 1.0) * color.a, cooling);
}
