in vec3 shade;
out vec4 color;

#ifdef HIGH_QUALITY
// Noise in r, and its gradient in g and b.
uniform sampler2D noise;
// How far the waves have drifted, in tiles of the noise.
uniform float wavePhase;

in vec2 outlinePoint;
in vec3 ray;
in vec4 detail;
in float broad;

vec2 groundPoint() {
  return eye.xz - ray.xz * (eye.y / min(ray.y, -1e-3));
}

// From -1 to 1 and back, once per unit.
float zigzag(float phase) {
  return 4.0 * abs(fract(phase) - 0.5) - 1.0;
}
#endif

void main() {
  color = vec4(shade, 1.0);
#if defined(SKY_SURFACE)
  // The layer of clouds curves down to the horizon.
  float cloud = texture(noise, ray.xz * vec2(0.07, 0.2) / (ray.y + 0.1)).r;
  float density = clamp(3.6 * (cloud + broad) - 1.9, 0.0, 1.0);
  color.rgb = mix(shade, detail.rgb, density * density * (3.0 - 2.0 * density) * detail.a);
#elif defined(WATER_SURFACE)
  // The crests lie across the sun's path.
  vec2 ground = groundPoint() * mat2(toSun.z, -toSun.x, toSun.x, toSun.z);
  float wave = (texture(noise, ground * vec2(0.007, 0.028) + wavePhase).b - 0.5) * detail.a;
  float sunPath = 1.0 / (1.0 + 300.0 * broad * broad);
  color.rgb = shade * (1.0 + 0.1 * wave) + detail.rgb * (sunPath * clamp(0.75 + 6.0 * wave, 0.0, 1.2));
#elif defined(SAND_SURFACE)
  // Low dunes: each rises into the light, and drops into shade at its crest.
  vec2 ground = groundPoint();
  float across = 0.022 * ground.x + 0.5 * sin(0.031 * ground.y) + 0.6 * sin(0.017 * (ground.x + ground.y));
  float rise = fract(across);
  float shadow = min(1.0, rise / (1.5 * fwidth(across))) * (1.0 - rise) * (1.0 - rise);
  color.rgb *= 1.0 + detail.a * (0.3 - shadow) * vec3(0.1, 0.15, 0.07);
#elif defined(HIGH_QUALITY)
  vec2 point = outlinePoint;
  vec2 pixel = fwidth(point);
  float blur = 0.8 * (pixel.x + pixel.y) + 1e-7;
#ifdef RIPPLED
  float ripple = zigzag(130.0 * ray.y + 0.6 * zigzag(47.0 * ray.y + 2.0 * (ray.x + ray.z)));
  point += 0.9 * pixel * ripple;
  blur *= 3.5;
#endif
  // A conifer has five tiers, each of which widens downwards.
  float halfWidth = point.y * (0.6 + 0.4 * fract(5.0 * point.y));
  color *= clamp((halfWidth - abs(point.x)) / blur, 0.0, 1.0);
#endif
}
