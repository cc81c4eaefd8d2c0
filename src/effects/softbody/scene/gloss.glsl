// The light stays at the top left of the page, however the body turns. y points down.

// A normal follows a warp by the cofactors of its slopes.
vec3 warpedNormal(vec2 atRest, vec4 slopes) {
  vec2 tilt = mat2(slopes.w, -slopes.z, -slopes.y, slopes.x) * atRest;
  return normalize(vec3(tilt, sqrt(max(1.0 - dot(atRest, atRest), 0.002))));
}

// Jelly is deepest in colour towards its edge, and glows where the light leaves it on the far side.
vec4 shaded(vec4 paint, vec3 normal, float amount) {
  vec3 own = paint.rgb / max(paint.a, 0.001);
  float edge = 1.0 - normal.z;
  float away = dot(normal.xy, vec2(0.45, 0.89));
  vec3 deep = own * (0.42 + 0.46 * own);
  vec3 lit = mix(own, deep, min(1.0, edge * (1.15 + 0.25 * away)));
  float glow = smoothstep(0.2, 0.85, away) * smoothstep(0.1, 0.55, normal.z);
  lit = mix(lit, min(own * 1.2 + vec3(0.14, 0.16, 0.1), 1.0), 0.85 * glow);
#ifndef CUT_OUT
  // A see-through body shows more of itself at its edge, as a bubble does, and is no darker there.
  lit = mix(own, lit, paint.a);
  paint.a += amount * edge * min(1.0, 4.0 * paint.a) * (1.0 - paint.a);
#endif
  return vec4(mix(own, lit, amount), 1.0) * paint.a;
}

// The reflections of a window, of a small lamp beside it, and of the floor.
float highlight(vec3 normal) {
  vec2 seen = mat2(0.8, 0.6, -0.6, 0.8) * normal.xy;
  vec2 toWindow = (seen - vec2(0.0, -0.68 + 0.62 * seen.x * seen.x)) / vec2(0.3, 0.115);
  vec2 toLamp = (seen - vec2(-0.47, -0.5)) / 0.06;
#ifdef CUT_OUT
  // Across a thin stroke the normal turns within a few pixels, and a sharp reflection would sparkle.
  toWindow *= vec2(0.42, 0.5);
  float window = 1.0 - smoothstep(0.0, 1.0, dot(toWindow, toWindow));
  float lamp = 0.0;
#else
  float window = 1.0 - smoothstep(0.62, 1.0, dot(toWindow, toWindow));
  float lamp = 1.0 - smoothstep(0.45, 1.0, dot(toLamp, toLamp));
#endif
  float sheen = smoothstep(0.0, 0.9, -seen.y) * smoothstep(0.1, 0.6, normal.z);
  float floorLight = smoothstep(0.8, 0.97, seen.y) * smoothstep(0.05, 0.3, normal.z);
  return min(1.0, 0.74 * max(window, lamp) + 0.2 * sheen + 0.22 * floorLight);
}
