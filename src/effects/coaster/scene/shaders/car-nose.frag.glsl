in vec2 noseUv;
in vec3 toEye;
out vec4 color;

#ifdef HIGH_QUALITY
uniform mat4 carMatrix;
#else
uniform vec4 trainColor;
#endif

void main() {
  vec2 bulge = vec2(noseUv.x, noseUv.y * noseUv.y * noseUv.y);
  float rim = dot(bulge, bulge);
  // Two racing stripes, which follow the curve of the nose.
  float offStripe = abs(abs(noseUv.x) - 0.13 + 0.05 * bulge.y) - 0.04 + 0.02 * bulge.y;
  vec3 albedo = mix(vec3(1.0, 0.98, 0.94), trainColor.rgb, clamp(0.5 + offStripe / fwidth(noseUv.x), 0.0, 1.0));
#ifdef HIGH_QUALITY
  vec3 normal = normalize(vec3(bulge.x, sqrt(max(0.02, 1.0 - rim)), -0.45 * bulge.y));
  vec3 shadedColor = shadeCar(albedo, 1.0, mat3(carMatrix) * normal, normalize(toEye));
#else
  vec3 shadedColor = albedo * (0.95 - 0.35 * rim * rim);
#endif
  color = vec4(reduceContrast(shadedColor), 1.0) * trainColor.a * clamp((1.0 - rim) / fwidth(rim), 0.0, 1.0);
}
