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
  vec3 side = deep * mix(0.66, 0.4, down);

  float bevel = boxProfile.w;
  vec2 outward = normalize(sign(atTop) * max(abs(atTop) - halfSize + max(radius, bevel), 0.0) + 1e-6);
  // A bevel of less than a pixel would only darken the picture.
  float rim = smoothstep(-bevel, -0.35 * bevel, outsideTop) * min(1.0, 0.5 * bevel * pixelsPerUnit());
  float facing = dot(outward, TOWARDS_LIGHT);
  float nearness = 0.5 + 0.5 * atTop.y / halfSize.y;
  vec3 top = mix(mix(albedo, vec3(1.0), 0.14), mix(albedo, deep, 0.35), nearness);
  top = mix(top, vec3(1.0), rim * 0.42 * max(facing, 0.0));
  top = mix(top, deep * 0.82, rim * max(-facing, 0.0));

  color = vec4(mix(side, top, coverage(outsideTop)), 1.0) * (boxColor.a * coverage(outside));
}
