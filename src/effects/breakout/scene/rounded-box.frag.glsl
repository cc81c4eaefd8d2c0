in vec4 boxFootprint;
in vec4 boxProfile;
in vec4 boxColor;

// Across the table, from the far left.
const vec2 TOWARDS_LIGHT = vec2(-0.45, -0.89);

// A rounded box with a bevelled top, ray-traced from its signed distance so that every edge is
// antialiased.
void main() {
  vec2 halfSize = boxFootprint.zw;
  float radius = boxProfile.z;
  vec2 atTop = rayAtHeight(boxProfile.y) - boxFootprint.xy;
  vec2 descent = rayAtHeight(boxProfile.x) - boxFootprint.xy - atTop + 1e-6;

  float outsideTop = roundedBox(atTop, halfSize, radius);
  // A view ray that misses the top passes closest where it enters the box's core, or beside a corner.
  vec2 core = halfSize - radius;
  vec2 entries = (-sign(descent) * core - atTop) / descent;
  float entry = clamp(max(entries.x, entries.y), 0.0, 1.0);
  float outside = min(outsideTop, roundedBox(atTop + descent * entry, halfSize, radius));

  vec3 albedo = boxColor.rgb;
  // Multiplying a colour by itself deepens it, where grey would make it muddy.
  vec3 deep = albedo * mix(albedo / max(max(albedo.r, albedo.g), max(albedo.b, 0.01)), vec3(1.0), 0.45);
  float bevel = boxProfile.w;
  float nearness = 0.5 + 0.5 * atTop.y / halfSize.y;
  float down = clamp(outsideTop / length(descent), 0.0, 1.0);

#ifdef HIGH_QUALITY
  vec2 across = vec2(-descent.y, descent.x);
  vec2 corner = sign(across * dot(atTop, across)) * core;
  float beside = clamp(dot(corner - atTop, descent) / dot(descent, descent), 0.0, 1.0);
  outside = min(outside, roundedBox(atTop + descent * beside, halfSize, radius));

  // Cast glass: light gathers in its edges and at its base, and the colour is deepest where it is thick.
  float pixel = 1.0 / pixelsPerUnit();
  // A tiny brick has no room for highlights.
  float detail = smoothstep(2.0, 8.0, min(halfSize.x, halfSize.y) / pixel);
  vec3 glow = min(1.15 * albedo + 0.06 * dot(albedo, vec3(1.0)) + 0.04, 1.0);
  float fromMiddle = min(1.0, abs(atTop.x + descent.x * down) / halfSize.x);
  vec3 side = deep * mix(0.58, 0.72, down) + 0.3 * albedo * down * down * (1.0 - fromMiddle * fromMiddle);
  side = mix(side, glow, 0.2 * detail * pow(fromMiddle, 14.0));
  side = mix(side, glow, 0.5 * coverage(-outside - max(pixel, 0.035)) * step(0.6, down));

  vec2 world = atTop + boxFootprint.xy;
  vec2 fromCore = (atTop - vec2(0.0, 0.9 * halfSize.y)) / halfSize * vec2(0.8, 0.62);
  vec3 top = mix(mix(albedo, deep * 0.94, 0.7 * detail), glow, 0.8 * exp(-1.4 * dot(fromCore, fromCore)));
  // A softbox lies across the whole wall, so no two bricks shine alike.
  float softbox = smoothstep(0.1, 1.0, sin(0.19 * (world.x + 1.3 * world.y) + 4.9));
  top *= 0.96 + 0.04 * softbox;
  top = mix(top, mix(glow, vec3(1.0), 0.7), (0.05 + 0.3 * softbox * max(glow.r, max(glow.g, glow.b))) * (1.0 - 0.8 * nearness) * (1.0 - 0.6 * nearness));
  // The bevel is a quarter round, which mirrors a lamp at the far left and refracts it at the near right.
  vec2 outward = normalize(sign(atTop) * max(abs(atTop) - halfSize + max(radius, bevel), 0.0) + 1e-6);
  float slope = clamp(1.0 + outsideTop / bevel, 0.0, 1.0);
  float facing = dot(outward, TOWARDS_LIGHT);
  top = mix(top, deep * 0.8, 0.45 * detail * slope * (1.0 - facing * facing));
  float glint = exp(-22.0 * (slope - 0.62) * (slope - 0.62)) * pow(max(facing, 0.0), 5.0);
  top = mix(top, mix(glow, vec3(1.0), 0.8), detail * glint * (0.3 + 0.45 * softbox));
  top = mix(top, mix(glow, vec3(1.0), 0.3), (0.1 + 0.5 * detail) * coverage(-outsideTop - pixel) * (0.35 + 0.65 * max(-facing, 0.0)));
#else
  vec3 side = deep * mix(0.58, 0.82, down);
  vec3 top = mix(mix(albedo, deep, 0.45), albedo, nearness);
  // A bevel of less than a pixel would only pale the picture.
  float rim = clamp(1.0 + outsideTop / bevel, 0.0, 1.0) * min(1.0, 0.5 * bevel * pixelsPerUnit());
  top = mix(top, vec3(1.0), rim * rim * (0.42 - 0.3 * nearness));
#endif

  color = vec4(mix(side, top, coverage(outsideTop)), 1.0) * (boxColor.a * coverage(outside));
}
