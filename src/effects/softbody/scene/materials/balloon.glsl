// Foil puckers along its seam: creases run inwards from the edge, and fade.
vec2 creased(Surface s) {
  vec2 outwards = s.normal.xy / (length(s.normal.xy) + 1e-4);
  vec2 seam = s.point - s.distance * outwards;
  vec2 waves = sin(44.0 * seam + 2.6 * sin(23.0 * seam.yx + 17.0 * seam));
  float crease = dot(waves, abs(outwards.yx)) * (0.6 + 0.4 * sin(13.0 * seam.x + 19.0 * seam.y));
  float strength = smoothstep(0.85, 0.25, s.normal.z) * smoothstep(0.5, 0.1, s.blur);
  return s.mirror + crease * strength * (0.5 * vec2(-outwards.y, outwards.x) - 0.04 * outwards);
}

vec4 bodyColor(Surface s) {
  vec2 mirror = creased(s);
  float lit = dot(mirror, TO_KEY_LIGHT);
  float blur = s.blur + 0.1;
  // Satin metal: a blurred studio, in the foil's own colour.
  float light = 0.5 + 0.5 * smoothstep(-0.3, 0.45, lit);
  light -= 0.36 * arcLight(mirror, -TO_KEY_LIGHT, 0.5, 0.17, -0.2, blur + 0.06);
  light += 0.55 * arcLight(mirror, vec2(0.3, 0.95), 0.84, 0.1, 0.1, blur);
  light -= 0.5 * arcLight(mirror, TO_KEY_LIGHT, 0.95, 0.09, -0.4, blur);
  light = mix(0.9, clamp(light, 0.0, 1.1), s.depth);
  vec3 color = mix(0.45 * s.albedo * s.albedo, 1.04 * s.albedo, light) + 0.13 * light * light * s.depth * (1.0 - s.albedo);
  // The flat rim where the two sheets are welded.
  color = mix(color, 0.72 * s.albedo + 0.14, 0.7 * smoothstep(0.24, 0.12, s.normal.z));
  return vec4(min(color, 1.0), 1.0);
}

float highlights(Surface s) {
  vec2 mirror = mix(s.mirror, creased(s), 0.4);
  float light = 0.72 * s.depth * arcLight(mirror, TO_KEY_LIGHT, 0.56, 0.11, 0.5, s.blur + 0.03);
  light += 0.3 * arcLight(mirror, TO_KEY_LIGHT, 0.54, 0.2, 0.2, s.blur + 0.2);
  light += 0.6 * arcLight(mirror, vec2(0.97, -0.24), 0.8, 0.06, 0.6, s.blur + 0.03);
  return min(light, 1.0);
}
