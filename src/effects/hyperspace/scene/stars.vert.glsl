// One triangle for each star, with its point behind the tail. Without a GPU a triangle costs about
// as much as a line, and half as much as a quad.

// The share of the head's run by which the tail lags.
uniform float lag;
// The share of a pass for which the shutter is open, which gives a cruising star its dash.
uniform float exposure;
uniform float heading;
uniform float warp;

// From the head, in radii: forwards, sideways, and the triangle's own half width there.
out vec3 offset;
// The radius over the length behind the head; the radius over the core's, squared; the halo's strength.
out vec3 shape;
out vec4 tint;
out vec4 glowTint;

// A narrower spot would change its brightness as it crosses pixels.
const float SMALLEST_RADIUS = 1.4;

void main() {
  int slot = gl_VertexID / 3;
  int corner = gl_VertexID - 3 * slot;
  Star star = starIn(slot);
  float run = runAt(star.age);
  float depth = 1.0 - run;
  float trail = lag * run + exposure * (0.12 + 1.76 * star.age);
  // Astern, the tail lies as many times farther out as it lay farther in.
  float tailDepth = depth * pow(1.0 + trail / depth, heading);

  vec2 innerEnd = project(star, max(depth, tailDepth));
  // Few stars are bright and many are faint.
  float rank = star.traits.y;
  float magnitude = rank * rank * rank;
  // Faint streaks cost as much as bright ones and only grey the picture, so they give way.
  float kept = smoothstep(0.0, 0.15, rank + 0.15 - 0.5 * warp);
  vec2 outside = abs(innerEnd - 0.5 * sizePixels) - 0.5 * sizePixels;
  bool isLeaving = any(greaterThan(min(outside - 16.0 * starPixels, star.birthplace * (innerEnd - 0.5 * sizePixels)), vec2(0.0)));
  gl_Position = OUT_OF_VIEW;
  if (isLeaving || kept == 0.0) return;

  // An end far outside the box is held just outside, so that the taper stays in view.
  float edgeDepth = min(length(star.birthplace) / (1.3 * reach + 16.0 * starPixels), max(depth, tailDepth));
  vec2 head = project(star, max(depth, edgeDepth));
  vec2 streak = head - project(star, max(tailDepth, edgeDepth));
  float streakLength = length(streak);
  vec2 forwards = streakLength > 0.01 ? streak / streakLength : vec2(1.0, 0.0);

  float nearness = inversesqrt(2.0 * max(depth, 0.12));
  float trueRadius = starPixels * nearness * (0.8 + 0.9 * magnitude);
  float coreRadius = max(trueRadius, SMALLEST_RADIUS);
  float halo = min(1.0, 2.0 * glow) * smoothstep(0.88, 1.0, rank);
  float radius = coreRadius * (1.0 + 2.6 * halo);
  float stretched = streakLength / (streakLength + 6.0 * radius);

  float swell = 0.5 + 0.5 * sin(TURN * (star.traits.z + star.age * (2.0 + 2.0 * star.traits.w)));
  float brightness = min(1.0, (0.5 + 1.1 * rank * rank) * nearness * (1.0 + 0.5 * stretched));
  brightness *= presenceOf(star) * kept * (1.0 - twinkle * swell * (1.0 - warp));
  // What is drawn wider than it is, is drawn fainter.
  brightness *= trueRadius / coreRadius;
  tint = colorOf(star) * brightness;
  vec4 haze = star.traits.w < 0.7 ? glowColors[0] : glowColors[1];
  glowTint = mix(tint, vec4(mix(haze.rgb, tint.rgb / max(tint.a, 1e-4), 0.15), 1.0) * tint.a, haze.a * min(1.0, 2.0 * glow) * mix(0.35, 1.0, warp));

  // The sides touch a circle about the head. A long streak gets a wider one, to keep its middle whole.
  float girth = radius + 0.9 * stretched;
  float back = streakLength + 2.0 * girth;
  float halfBase = girth * (back + radius) * inversesqrt(back * back - girth * girth);
  vec2 local = corner == 0 ? vec2(-back, 0.0) : vec2(radius, corner == 1 ? halfBase : -halfBase);
  offset = vec3(local, abs(local.y)) / radius;
  shape = vec3(radius / (streakLength + radius), radius * radius / (coreRadius * coreRadius), 0.45 * halo);
  gl_Position = clipPosition(head + forwards * local.x + vec2(-forwards.y, forwards.x) * local.y);
}
