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

  // A line that misses the box passes closest at one of its ends or beside a corner.
  vec2 across = vec2(-descent.y, descent.x);
  vec2 corner = sign(across * dot(atTop, across)) * (halfSize - radius);
  float beside = clamp(dot(corner - atTop, descent) / dot(descent, descent), 0.0, 1.0);
  vec2 entries = (-sign(descent) * (halfSize - radius) - atTop) / descent;
  float entry = clamp(max(entries.x, entries.y), 0.0, 1.0);
  float outsideTop = roundedBox(atTop, halfSize, radius);
  float outside = min(
    outsideTop,
    min(
      roundedBox(atTop + descent * beside, halfSize, radius),
      roundedBox(atTop + descent * entry, halfSize, radius)
    )
  );

  vec3 albedo = boxColor.rgb;
  // Multiplying a colour by itself deepens it, where grey would make it muddy.
  vec3 deep = albedo * mix(albedo, vec3(1.0), 0.45);
  float down = clamp(outsideTop / length(descent), 0.0, 1.0);
  float bevel = boxProfile.w;
  vec2 outward = normalize(sign(atTop) * max(abs(atTop) - halfSize + max(radius, bevel), 0.0) + 1e-6);
  // A bevel of less than a pixel would only darken the picture.
  float rim = smoothstep(-bevel, -0.35 * bevel, outsideTop) * min(1.0, 0.5 * bevel * pixelsPerUnit());
  float facing = dot(outward, TOWARDS_LIGHT);
  float nearness = 0.5 + 0.5 * atTop.y / halfSize.y;

#ifdef HIGH_QUALITY
  // Glass. Light gathers in its edges and at its base, and the colour is deepest where it is thick.
  float pixel = 1.0 / pixelsPerUnit();
  // A tiny brick has no room for highlights.
  float detail = smoothstep(2.0, 9.0, min(halfSize.x, halfSize.y) / pixel);
  vec3 glow = min(1.22 * albedo + 0.07, 1.0);
  float fromMiddle = abs(atTop.x + descent.x * down) / halfSize.x;
  vec3 side = deep * mix(0.42, 0.7, down) + 0.35 * albedo * down * down * (1.0 - fromMiddle * fromMiddle);
  side = mix(side, glow, 0.25 * detail * pow(fromMiddle, 14.0));
  side = mix(side, glow, 0.55 * coverage(-outside - max(pixel, 0.035)) * step(0.6, down));

  // Refraction shows the base through the top, at half of its true offset.
  float outsideBase = roundedBox(atTop + 0.5 * descent, halfSize, radius);
  vec2 fromCore = (atTop + 0.5 * descent - vec2(0.0, 0.6 * halfSize.y)) / halfSize * vec2(0.95, 0.7);
  vec3 top = mix(mix(albedo, deep * 0.9, 0.75 * detail), glow, 0.85 * exp(-1.5 * dot(fromCore, fromCore)));
  top *= 1.0 - 0.06 * detail * coverage(-outsideBase);
  top = mix(top, glow, 0.4 * rim * (0.5 - 0.5 * facing));
  // The reflection of a long lamp, and a band of light across the whole wall.
  vec2 lampSize = halfSize * vec2(1.0, 0.27) - vec2(0.7 * bevel, 0.0);
  float lamp = coverage(roundedBox(atTop + vec2(0.0, 0.55 * halfSize.y), lampSize, 0.25 * radius));
  vec2 world = atTop + boxFootprint.xy;
  float band = 0.5 + 0.5 * sin(0.3 * (world.x + 0.9 * world.y) - 0.4);
  float gloss = detail * lamp * (0.2 - 0.18 * atTop.x / halfSize.x) * (1.0 - nearness);
  top = mix(top, mix(glow, vec3(1.0), 0.7), gloss + 0.14 * band * band);
  float edge = coverage(-outsideTop - pixel) * (0.25 + 0.75 * facing * facing);
  top = mix(top, mix(glow, vec3(1.0), 0.45), (0.1 + 0.55 * detail) * edge);
#else
  vec3 side = deep * mix(0.5, 0.8, down);
  vec3 top = mix(mix(albedo, vec3(1.0), 0.14), mix(albedo, deep, 0.35), nearness);
  top = mix(top, vec3(1.0), rim * 0.42 * max(facing, 0.0));
  top = mix(top, deep * 0.82, rim * max(-facing, 0.0));
#endif

  color = vec4(mix(side, top, coverage(outsideTop)), 1.0) * (boxColor.a * coverage(outside));
}
