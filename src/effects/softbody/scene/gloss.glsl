// The light stays at the top left of the page, however the body turns. y points down.

// Normals transform by the cofactor matrix of the deformation's Jacobian.
vec3 deformedNormal(vec2 restNormal, vec4 jacobian) {
  vec2 tilt = mat2(jacobian.w, -jacobian.z, -jacobian.y, jacobian.x) * restNormal;
  return normalize(vec3(tilt, sqrt(max(1.0 - dot(restNormal, restNormal), 0.002))));
}

// Jelly is most saturated near its edge, and glows on the side away from the light.
vec4 shaded(vec4 surface, vec3 normal, float amount) {
  vec3 albedo = surface.rgb / max(surface.a, 0.001);
  float edge = 1.0 - normal.z;
  float away = dot(normal.xy, vec2(0.45, 0.89));
  vec3 deep = albedo * (0.42 + 0.46 * albedo);
  vec3 lit = mix(albedo, deep, min(1.0, edge * (1.15 + 0.25 * away)));
  float glow = smoothstep(0.2, 0.85, away) * smoothstep(0.1, 0.55, normal.z);
  lit = mix(lit, min(albedo * 1.2 + vec3(0.14, 0.16, 0.1), 1.0), 0.85 * glow);
#ifndef CUT_OUT
  // A translucent body is more opaque at its edge, as a bubble is, but no darker.
  lit = mix(albedo, lit, surface.a);
  surface.a += amount * edge * min(1.0, 4.0 * surface.a) * (1.0 - surface.a);
#endif
  return vec4(mix(albedo, lit, amount), 1.0) * surface.a;
}

// The reflections of a window, of a small lamp beside it, and of the floor.
float highlight(vec3 normal) {
  vec2 rotated = mat2(0.8, 0.6, -0.6, 0.8) * normal.xy;
  vec2 toWindow = (rotated - vec2(0.0, -0.68 + 0.62 * rotated.x * rotated.x)) / vec2(0.3, 0.115);
  vec2 toLamp = (rotated - vec2(-0.47, -0.5)) / 0.06;
#ifdef CUT_OUT
  // Across a thin stroke the normal turns within a few pixels, and a sharp reflection would sparkle.
  toWindow *= vec2(0.42, 0.5);
  float window = 1.0 - smoothstep(0.0, 1.0, dot(toWindow, toWindow));
  float lamp = 0.0;
#else
  float window = 1.0 - smoothstep(0.62, 1.0, dot(toWindow, toWindow));
  float lamp = 1.0 - smoothstep(0.45, 1.0, dot(toLamp, toLamp));
#endif
  float sheen = smoothstep(0.0, 0.9, -rotated.y) * smoothstep(0.1, 0.6, normal.z);
  float floorLight = smoothstep(0.8, 0.97, rotated.y) * smoothstep(0.05, 0.3, normal.z);
  return min(1.0, 0.74 * max(window, lamp) + 0.2 * sheen + 0.22 * floorLight);
}
