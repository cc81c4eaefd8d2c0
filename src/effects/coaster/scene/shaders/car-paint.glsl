uniform vec4 trainColor;

// The colour of a point on a car. `gloss` is 1 for paint and 0 for cloth.
vec3 shadeCar(vec3 albedo, float gloss, vec3 normal, vec3 toEye) {
  vec3 keyLight = safeNormalize(toSun + vec3(0.0, 0.8, 0.0) + 0.8 * toEye);
  float diffuse = clamp(0.4 + 0.66 * dot(normal, keyLight), 0.0, 1.0);
  vec3 ambient = skylight * (0.85 + 0.2 * normal.y);
  vec3 color = albedo * mix(ambient + sunlight * diffuse, vec3(0.55, 0.53, 0.6) + 0.58 * diffuse, 0.75 * emission);
#ifdef HIGH_QUALITY
  // A clear coat, which mirrors the sky above the horizon and the ground below it.
  vec3 mirrored = reflect(-toEye, normal);
  vec3 surroundings = mix(shadeColor, skyColorTowards(mirrored) + 0.12, smoothstep(-0.06, 0.03, mirrored.y));
  float grazing = 1.0 - abs(dot(normal, toEye));
  color = mix(color, surroundings, (0.1 * gloss + 0.55 * grazing * grazing * grazing) * (0.4 + 0.6 * gloss));
  color += 0.7 * gloss * smoothstep(0.95, 0.995, dot(mirrored, keyLight));
#endif
  return min(color, 1.0);
}
