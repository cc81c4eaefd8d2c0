// For a logo in black, grey or white.
const vec3 OWN_COLOR = vec3(0.95, 0.96, 1.0);

// The brightness of a studio along one line across it: a ceiling that darkens upwards, a softbox that
// ends at a sharp horizon, and a floor that grows lighter towards the viewer.
float studioAt(float down, float blur) {
  float softbox = mix(0.3, 1.0, smoothstep(-0.85, -0.02, down));
  float ground = mix(0.03, 0.92, smoothstep(0.22, 0.82, down));
  return mix(softbox, ground, smoothstep(-blur, blur, down - 0.24));
}

vec4 bodyColor(Surface s) {
  // Slow ripples keep a wide, flat part from being one tone.
  vec2 mirror = s.mirror + 0.09 * s.normal.z * sin(vec2(6.0, 7.0) * s.point.yx + 1.6 * sin(4.0 * s.point + 1.0));
  float down = dot(mirror, vec2(0.42, 0.9)) + 0.1 * sin(3.6 * mirror.x - 0.5);
#ifdef FACE
  down -= 0.36 * s.normal.z;
#endif
  // On a label or a picture, the horizon lies near the lower edge.
  down -= 1.3 * (1.0 - s.depth) * s.normal.z;
  float blur = s.blur + 0.02;
#ifdef HIGH_QUALITY
  vec3 light = vec3(studioAt(down - 0.012, blur), studioAt(down, blur), studioAt(down + 0.012, blur));
#else
  vec3 light = vec3(studioAt(down, blur));
#endif
  // A cool light on the left and a warm one on the right colour the half tones.
  vec3 colorCast = mix(vec3(-0.3, -0.02, 0.5), vec3(0.42, 0.02, 0.3), smoothstep(-0.3, 0.9, mirror.x + 0.4 * mirror.y));
  light += colorCast * light * (1.0 - light);
  light *= 1.0 - 0.85 * arcLight(s.normal.xy, TO_KEY_LIGHT, 0.86, 0.05, 0.0, s.blur + 0.03);
  light = mix(light, vec3(0.62, 0.66, 0.76), 0.85 * smoothstep(0.36, 0.14, s.normal.z));
  // Metal tints what it reflects: the darker, the more.
  vec3 color = mix(0.3 * s.albedo * s.albedo * (1.0 - s.albedo.g), s.albedo, mix(light, vec3(1.0), 1.1 * (1.0 - s.depth)));
  return vec4(mix(color, vec3(1.0), 0.4 * s.depth * s.depth * pow(light.g, 8.0)), 1.0);
}

float highlights(Surface s) {
  float key = arcLight(s.mirror, TO_KEY_LIGHT, 0.74, 0.06, 0.45, s.blur + 0.012);
  return s.depth * min(1.0, key + 0.8 * arcLight(s.mirror, vec2(0.98, -0.2), 0.82, 0.05, 0.75, s.blur + 0.015));
}
