uniform mat4 carMatrices[12];

// w is 0 on the outer edge of a fringe: see convex-mesh.ts.
in vec4 position;
in vec4 normalAndCar;
// The last value is one of `Finish` in superellipsoid.ts.
in vec4 baseColor;
out vec4 vertexColor;
#ifdef HIGH_QUALITY
out vec4 normalAndFinish;
out vec3 toCamera;
#endif

void main() {
  mat4 carMatrix = carMatrices[int(normalAndCar.w)];
  vec3 point = (carMatrix * vec4(position.xyz, 1.0)).xyz;
  vec3 outwards = safeNormalize(mat3(carMatrix) * normalAndCar.xyz);
  float metres = distance(eye, point);
  vec3 toEye = (eye - point) / metres;
  vec3 albedo = baseColor.w == 2.0 ? trainColor.rgb : baseColor.rgb;
#ifdef HIGH_QUALITY
  vertexColor = vec4(albedo, trainColor.a * position.w);
  normalAndFinish = vec4(outwards, baseColor.w);
  toCamera = eye - point;
#else
  vec3 shadedColor = baseColor.w == 3.0 ? albedo : shadeCar(albedo, 0.0, outwards, toEye);
  shadedColor = mix(shadedColor, fogColorTowards(-toEye), fogAmountAt(0.4 * metres));
  vertexColor = vec4(reduceContrast(shadedColor), 1.0) * trainColor.a * position.w;
#endif
  vec3 sideways = safeNormalize(outwards - toEye * dot(outwards, toEye));
  gl_Position = project(point + sideways * (1.0 - position.w) * 1.15 * metres * pixelRadians);
}
