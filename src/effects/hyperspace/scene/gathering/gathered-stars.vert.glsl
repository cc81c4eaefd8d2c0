// The stars of a shape: at rest, or with MOVING on their way from the field. With DISTURBED they may
// also come from another shape, be pushed by the pointer and be blown by warp. Each is computed from
// uniforms alone, so none has any state.

// As in sim/gathering/star-shape.ts.
uniform highp sampler2D toStars;
// From the shape's own coordinates to pixels.
uniform mat3 toPlacement;
// The shape's stars for each one that is drawn, and the distance between those, in pixels.
uniform vec2 toSampling;
// From 0 to 1 in each period of the shimmer.
uniform float shimmerPhase;
uniform float opacity;

// Smaller than the field's, because these stars hardly move and thin lines must stay sharp.
const float MIN_RADIUS = 1.1;

// A spot's middle is clipped at full brightness, which makes a letter as bright as type.
const float OVERDRIVE = 1.45;

struct Spot {
  vec2 position;
  vec4 color;
  float radius;
};

Spot spotAt(highp sampler2D stars, mat3 placement, vec2 sampling, float index) {
  float place = floor(index * sampling.x);
  int at = int(place);
  vec4 star = texelFetch(stars, ivec2(at & 511, at >> 9), 0);
  vec4 random = randomBytes(hash(uint(at) + seed));
  vec4 own = vec4(vec3((ivec3(int(star.z)) >> ivec3(16, 8, 0)) & 255) / 255.0, 1.0);
  bool isTinted = star.z < 0.0;

  // Each star twinkles at its own rate, a few flare, and a slow sheen crosses the shape.
  float wave = abs(2.0 * fract(random.z + shimmerPhase * floor(2.0 + 4.0 * random.w)) - 1.0);
  float sheen = max(0.0, 1.0 - 7.0 * abs(fract(0.45 * star.x + 0.12 * star.y - shimmerPhase) - 0.5));
  float flare = max(0.0, 40.0 * random.y - 39.0) * (wave * wave + sheen);
  float radius = sampling.y * ((isTinted ? 1.2 : 0.9) + 0.1 * random.y + 0.1 * sheen + 0.55 * flare);
  float brightness = star.w * (1.0 - (0.2 + twinkle) * 0.35 * wave * (1.0 - sheen) + flare);
  brightness *= min(1.0, 0.3 + 0.8 * radius / MIN_RADIUS);
#ifdef DISTURBED
  // Where several stars share one place, only the first shows.
  brightness *= step(0.5, place - floor((index - 1.0) * sampling.x));
#endif
  // The colours run across the shape as a grainy gradient. Mixed at random, they look like glitter.
  float hue = clamp(0.5 + 0.6 * star.y + 0.4 * star.x + 0.3 * (random.x - 0.5), 0.0, 0.999);
  vec4 color = isTinted ? starColor(hue) * brightness * OVERDRIVE : own * min(1.0, 1.2 * brightness);
  return Spot((placement * vec3(star.xy, 1.0)).xy, color, max(radius, MIN_RADIUS));
}

#ifdef DISTURBED
uniform highp sampler2D fromStars;
uniform mat3 fromPlacement;
uniform vec2 fromSampling;
// 1 where the stars come from the free field, and not from another shape.
uniform float isFromField;
uniform float warp;
// As in sim/gathering/pointer-wake.ts.
uniform vec3 impulses[16];
uniform float pixelRatio;
uniform float wakeRadius;

vec2 wakeAt(vec2 point, vec2 scatter) {
  vec2 push = vec2(0.0);
  for (int at = 0; at < 16; at++) {
    vec2 away = (point - impulses[at].xy * pixelRatio) / wakeRadius;
    float nearness = max(0.0, 1.0 - dot(away, away));
    push += impulses[at].z * nearness * nearness * (1.6 * away + scatter);
  }
  return wakeRadius * push / (1.0 + length(push));
}
#else
const float isFromField = 1.0;
#endif

#ifdef MOVING
uniform float blend;
// The fraction of the stars that draws long streaks. All of them would white the picture out.
uniform float streakingFraction;

// The path bends about the vanishing point, and slows as it ends.
vec2 pathAt(vec2 from, vec2 to, float time, float bend) {
  float rest = 1.0 - mix(smoothstep(0.0, 1.0, time), clamp(time, 0.0, 1.0), isFromField);
  rest *= mix(1.0, rest * rest, isFromField);
  return to + rest * rotated(from - to, direction(bend * (1.0 - rest)));
}
#endif

void main() {
  int index = gl_VertexID / 3;
  int corner = gl_VertexID - 3 * index;
  Spot spot = spotAt(toStars, toPlacement, toSampling, float(index));
  vec2 streak = vec2(0.0);
#ifdef MOVING
  vec4 random = randomBytes(hash(uint(index) + ~seed));
  vec4 more = randomBytes(hash(uint(index) - seed));
  vec2 scatter = direction(TAU * (random.x + more.x / 256.0)) * sqrt(random.y + more.y / 256.0);
  Spot from = Spot(origin + 1.1 * cornerDistance * scatter, vec4(0.0), MIN_RADIUS);
#ifdef DISTURBED
  if (isFromField == 0.0) from = spotAt(fromStars, fromPlacement, fromSampling, float(index));
#endif

  // The shape fills from left to right.
  float delay = 0.22 * random.z + 0.18 * clamp(spot.position.x / sizePixels.x, 0.0, 1.0);
  float time = (blend - delay) / 0.6;
  float bend = mix(1.6 * random.w - 0.3, 0.7 + 0.6 * random.w, isFromField);
  float isStreaking = step(more.z, streakingFraction);
  float flight = 4.0 * clamp(time, 0.0, 1.0) * clamp(1.0 - time, 0.0, 1.0);
  vec2 head = pathAt(from.position, spot.position, time, bend);
  streak = (head - pathAt(from.position, spot.position, time - 0.035, bend)) * isStreaking * min(1.0, 3.0 * flight);
  float arrival = smoothstep(0.0, mix(1.0, mix(0.9, 0.15, isStreaking), isFromField), time);
  spot.color = mix(from.color, spot.color, arrival);
  spot.radius = mix(from.radius, spot.radius, smoothstep(0.0, 1.0, time));

#ifdef DISTURBED
  head += scatter * flight * flight * 0.07 * cornerDistance * (1.0 - isFromField);
  head += wakeAt(head, scatter);
  // At warp each star leaves its place again and again, along the ray from the vanishing point.
  float age = fract(more.w + 4.0 * shimmerPhase);
  vec2 ray = (head - origin - steerOffset) * warp * warp;
  head += ray * age * age * (0.5 + 2.5 * random.z);
  streak += ray * age * (0.15 + 0.9 * age) * (0.3 + random.z) * isStreaking;
  spot.color *= mix(1.0, min(1.0, 8.0 * age) * (1.0 - age), warp) * max(isStreaking, 1.0 - smoothstep(0.1, 0.7, warp));
#endif
  spot.position = head;
#endif
  float stretched;
  vec2 point = spot.position + streakCorner(corner, streak, spot.radius, 1.0, stretched);
  gl_Position = spot.color.a > 0.01 ? clipPosition(point) : OUT_OF_VIEW;
  float glowBlend = min(1.0, 2.0 * glow) * glowColors[0].a * stretched * (corner == 0 ? 1.0 : 0.3);
  tint = opacity * mix(spot.color, vec4(glowColors[0].rgb, 1.0) * spot.color.a, glowBlend);
}
