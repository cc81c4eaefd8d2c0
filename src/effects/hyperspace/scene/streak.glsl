// One triangle for each star, with its point behind the tail. Without a GPU a triangle costs about
// as much as a line or a point that draws the same shape, and half as much as a quad.

// From the head, in radii: forwards, and sideways; the triangle's half width there; and how far back
// this is, as a fraction of the streak.
out vec4 offset;
// The radius over the core's, squared; and how round the spot is, from 1 to 0 for a long streak.
out vec2 shape;
// Premultiplied, and already shaded from the head's colour to the tail's.
out vec4 tint;

// Where a corner lies from the head. `streak` runs from the tail to the head, and `stretched`
// becomes 0 for a round spot and 1 for a long streak.
vec2 streakCorner(int corner, vec2 streak, float coreRadius, float haloScale, out float stretched) {
  float streakLength = length(streak);
  vec2 forwards = mix(vec2(1.0, 0.0), streak / max(streakLength, 0.01), bvec2(streakLength > 0.01));
  float radius = coreRadius * haloScale;
  stretched = streakLength / (streakLength + 4.0 * radius);
  // The sides touch a circle about the head. A long streak gets a wider one, to keep its middle whole.
  float headRadius = radius + 0.45 * stretched;
  float back = streakLength + 2.0 * headRadius;
  float halfBase = headRadius * (back + radius) * inversesqrt(back * back - headRadius * headRadius);
  vec2 local = vec2(mix(radius, -back, corner == 0), halfBase * float((corner & 1) - (corner >> 1)));
  offset = vec4(vec3(local, abs(local.y)) / radius, local.x / (streakLength + radius));
  float roundness = 1.0 - stretched;
  shape = vec2(haloScale * haloScale, roundness * roundness * roundness);
  return rotated(local, forwards);
}
