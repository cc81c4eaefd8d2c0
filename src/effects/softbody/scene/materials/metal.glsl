// The brightness of the studio that a metal reflects: a wall of light that ends at a sharp horizon,
// and a floor that grows lighter beyond it. The horizon curves around the view axis, so that on a
// stroke of any direction it is one long line.
float studio(vec2 mirror, float blur) {
  float ring = length(mirror - 0.5 * TO_KEY_LIGHT);
  float wall = mix(1.0, 0.3, smoothstep(-0.32, 0.85, dot(mirror, TO_KEY_LIGHT)));
  float ground = 0.04 + 0.9 * smoothstep(0.84, 1.36, ring);
  float light = mix(wall, ground, smoothstep(-blur, blur, ring - 0.85));
  // The key light, and a strip light behind on the right.
  float key = arcLight(mirror, TO_KEY_LIGHT, 0.7, 0.1, 0.3, blur);
  light = mix(light, mix(0.8, 1.0, smoothstep(0.58, 0.74, length(mirror))), key);
  return mix(light, 1.0, 0.85 * arcLight(mirror, vec2(0.98, -0.2), 0.83, 0.045, 0.5, blur + 0.01));
}

// The studio's lamps are blue, violet and rose. Their mix changes across the box.
vec3 lampColor(Surface s) {
  float phase = 0.3 * s.place.x + 0.25 * (s.point.x - s.point.y) + 0.32 * s.mirror.x + 0.2 * s.mirror.y;
  return vec3(0.74, 0.72, 0.96) + vec3(0.26, 0.14, 0.04) * cos(6.283 * (phase + vec3(0.8, 0.33, 0.4)));
}

// Slow ripples keep a wide, flat part from being one tone, and equal parts from looking the same.
vec2 rippled(Surface s, float amount) {
  vec2 mirror = s.mirror + amount * s.normal.z * sin(vec2(4.0, 5.0) * s.point.yx + 7.0 * s.place.x + vec2(1.0, 2.2));
#ifdef FACE
  // A flatter middle moves the horizon out, below the face.
  mirror *= 1.0 - 0.6 * s.normal.z * s.normal.z;
#endif
  return mirror;
}

// The middle of a label, a picture or a face stays clear.
float clearness(Surface s) {
#if defined(DETAILS)
  return 0.6 * s.normal.z;
#elif defined(FACE)
  return 0.4 * s.normal.z;
#else
  return min(1.0, 3.2 * (1.0 - s.depth)) * s.normal.z;
#endif
}

// The lights are part of what a metal reflects.
float highlights(Surface s) {
  return 0.0;
}
