uniform vec4 trackColor;

in vec4 albedoAndOpacity;
in vec4 normalAndFinish;
in vec3 toCamera;
in vec4 onCar;
out vec4 color;

const vec3 GLASS = vec3(0.04, 0.06, 0.14);
const vec3 LAMPLIGHT = vec3(1.0, 0.86, 0.58);

// 1 where `metres` is negative, with a smooth edge.
float inside(float metres) {
  return clamp(0.5 - metres / (fwidth(metres) + 1e-6), 0.0, 1.0);
}

void main() {
  float metres = length(toCamera);
  vec3 toEye = toCamera / metres;
  vec3 normal = safeNormalize(normalAndFinish.xyz);
  float gloss = min(normalAndFinish.w, 1.0);
  float isHull = step(1.5, normalAndFinish.w);
  // A band of glass runs level along the train, and wraps round each end. Another runs along the roof.
  float fromBand = abs(onCar.y - 0.8);
  float glass = isHull * max(inside(fromBand - 0.12), inside(abs(onCar.x) - 0.16) * step(0.8, onCar.y));
  float gangway = isHull * inside(1.275 - onCar.w);
  vec3 albedo = mix(albedoAndOpacity.rgb, GLASS, max(glass, 0.3 * gangway));
  albedo = mix(albedo, trackColor.rgb, isHull * trackColor.a * inside(abs(onCar.y - 0.5) - 0.025));
  vec3 keyLight = safeNormalize(toSun + vec3(0.0, 0.8, 0.0) + 0.8 * toEye);
  float diffuse = clamp(0.45 + 0.62 * dot(normal, keyLight), 0.0, 1.0);
  vec3 ambient = skylight * (0.85 + 0.2 * normal.y);
  vec3 shaded = albedo * mix(ambient + sunlight * diffuse, mix(0.6 * beltColor + 0.42, vec3(1.04), diffuse * diffuse), 0.8 * emission);
#ifdef HIGH_QUALITY
  // A clear coat, which mirrors the sky above the horizon and the ground below it.
  vec3 mirrored = reflect(-toEye, normal);
  vec3 surroundings = mix(0.5 * (shadeColor + beltColor), mix(fogColor, skyColor, max(0.0, mirrored.y)) + 0.12, smoothstep(-0.1, 0.03, mirrored.y));
  float grazing = 1.0 - abs(dot(normal, toEye));
  shaded = mix(shaded, surroundings, (0.12 * gloss + 0.4 * grazing * grazing * grazing) * (0.4 + 0.6 * gloss));
  shaded += 0.5 * gloss * smoothstep(0.93, 0.995, dot(mirrored, keyLight));
#endif
  // After dusk the rails light the train from below, and four windows a side are lit.
  float dusk = smoothstep(0.65, 0.7, emission);
  shaded = mix(shaded, trackColor.rgb, dusk * emission * trackColor.a * clamp(0.8 - 1.2 * onCar.y, 0.0, 1.0));
  vec2 corner = max(vec2(fromBand - 0.02, abs(abs(abs(onCar.z) - 0.58) - 0.29) - 0.19), 0.0);
  shaded = mix(shaded, LAMPLIGHT, dusk * isHull * inside(length(corner) - 0.05));
  // From afar they merge into one light.
  shaded = mix(shaded, LAMPLIGHT, dusk * smoothstep(60.0, 160.0, metres));
  shaded = mix(min(shaded, 1.0), fogColor, fogAmountAt(0.4 * metres));
  color = vec4(reduceContrast(shaded), 1.0) * albedoAndOpacity.a;
}
