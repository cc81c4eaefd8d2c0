// Less than 1 in the water's reflection.
uniform float reflectance;

in vec4 colorAndEdgePixels;
out vec4 color;

#ifndef HIGH_QUALITY
void main() {
  color = vec4(colorAndEdgePixels.rgb, 1.0) * min(reflectance, 0.8 * colorAndEdgePixels.a);
}
#else
// Noise in r, its gradient in g and b, and other noise in a.
uniform sampler2D noise;
uniform vec3 grassColor;
uniform vec3 meadowColor;
uniform vec3 waterColor;
// From 0 for a polished floor to 1 for a lake or a meadow.
uniform float roughness;
// How far the waves have drifted, in tiles of the noise.
uniform float wavePhase;

in vec3 ray;
in vec4 slopeAndValues;

vec3 addClouds(vec3 sky, vec3 direction, bool hasDetail) {
  vec2 point = cloudPointTowards(direction);
  vec3 shape = texture(noise, point * vec2(0.085, 0.13)).rgb - 0.5;
  if (hasDetail) shape += 0.3 * (texture(noise, point * 0.43 + 0.1 * shape.gb).rgb - 0.5);
  float density = shape.r + 0.13 * cloudBankAt(point) + 0.01;
  // The side of a cloud that faces the sun is lit, and so are its thin edges.
  float light = clamp(0.8 - 1.5 * density - 1.7 * dot(shape.gb, toSun.xz), 0.0, 1.0);
  vec3 lit = mix(cloudLit, glowColor, 0.35 * max(0.0, dot(direction, toSun)));
  float coverage = smoothstep(0.0, 0.3, density) * smoothstep(0.02, 0.22, direction.y);
  return mix(sky, mix(cloudShade, lit, light), coverage * cloudOpacity);
}

void main() {
  float metres = length(ray);
  vec3 direction = ray / metres;
  vec2 ground = eye.xz + ray.xz;
  float opacity = 1.0;
#if defined(DOME_SURFACE)
  vec3 shaded = addClouds(skyColorTowards(direction), direction, true);
#elif defined(WATER_SURFACE)
  vec2 waves = (texture(noise, ground * vec2(0.016, 0.045) + wavePhase).gb - 0.5) * roughness;
  float steepness = -direction.y;
  vec3 mirrored = vec3(direction.x + 0.1 * waves.x, abs(steepness + waves.y * (0.05 + 0.3 * steepness)), direction.z + 0.1 * waves.y);
  mirrored = normalize(mirrored);
  vec3 sky = addClouds(skyColorTowards(mirrored), mirrored, false);
  // Schlick's Fresnel term, made stronger so that the sky also shows from above.
  float grazing = 1.0 - steepness;
  vec3 shaded = mix(waterColor, sky, 0.36 + 0.6 * grazing * grazing * grazing);
  shaded += glowColor * roughness * smoothstep(0.992, 1.0, dot(mirrored, toSun)) * (1.0 - shaded) * 0.7;
  shaded += 0.16 * dot(waves, toSun.xz) * (sky + 0.1) / (1.0 + 0.006 * metres);
  shaded = mix(shaded, fogColorTowards(vec3(direction.x, 0.0, direction.z)), fogAmountAt(0.4 * metres));
#else
  vec4 hills = texture(noise, ground * 0.0023) - 0.5;
  vec4 tufts = texture(noise, ground * 0.041) - 0.5;
  vec2 slope = slopeAndValues.xy + (0.85 * hills.gb + 0.2 * tufts.gb) * (0.3 + 0.7 * roughness);
  float diffuse = clamp(0.85 - 1.8 * dot(slope, toSun.xz), 0.0, 1.4);
  float dryness = clamp(slopeAndValues.z + 1.3 * hills.a + 0.5 * tufts.r, 0.0, 1.0);
  vec3 shaded = mix(grassColor, meadowColor, dryness) * (skylight + sunlight * diffuse);
  float inland = slopeAndValues.w - 3.5 - 9.0 * hills.a - 2.0 * tufts.a;
  // A pale beach, and shallows outside it.
  vec3 sand = mix(meadowColor, vec3(1.0, 0.94, 0.8), 0.55) * (skylight + sunlight);
  shaded = mix(sand, shaded, smoothstep(0.6, 3.0, inland));
  opacity = max(clamp(0.5 + inland / fwidth(inland), 0.0, 1.0), 0.3 * smoothstep(0.0, 4.0, slopeAndValues.w));
  // The water ends 12 m inland.
  opacity = max(opacity, step(11.0, slopeAndValues.w));
  // Mist lies in the valleys, which separates one hill from the next.
  float mist = 1.25 - 0.55 * smoothstep(0.0, 45.0, eye.y + ray.y);
  shaded = mix(shaded, fogColorTowards(vec3(direction.x, 0.0, direction.z)), fogAmountAt(mist * metres));
#endif
  // Dither, against bands in the gradients.
  shaded += (fract(dot(direction, vec3(0.7549, 0.5698, 0.4301)) / pixelRadians) - 0.5) / 255.0;
  color = vec4(reduceContrast(shaded), 1.0) * opacity;
}
#endif
