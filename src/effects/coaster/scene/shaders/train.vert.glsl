uniform mat4 carMatrices[12];
uniform vec4 trainColor;
uniform float emission;

// w is 0 on the outer edge of a fringe: see convex-mesh.ts.
in vec4 position;
in vec4 normalAndCar;
// The last value is 1 where the train's colour applies, and 2 for a lamp.
in vec4 baseColor;
out vec4 vertexColor;

void main() {
  mat4 carMatrix = carMatrices[int(normalAndCar.w)];
  vec3 point = (carMatrix * vec4(position.xyz, 1.0)).xyz;
  vec3 outwards = safeNormalize(mat3(carMatrix) * normalAndCar.xyz);
  float metres = distance(eye, point);
  vec3 toEye = (eye - point) / metres;
  vec3 keyLight = safeNormalize(toSun + vec3(0.0, 0.55, 0.0) + 1.1 * toEye);
  float diffuse = clamp(0.42 + 0.66 * dot(outwards, keyLight), 0.0, 1.0);
  bool isBody = baseColor.w == 1.0;
  vec3 albedo = isBody ? trainColor.rgb * baseColor.rgb : baseColor.rgb;
  vec3 light = mix(skylight + sunlight * diffuse, vec3(0.55 + 0.45 * diffuse), 0.7 * emission);
  float specular = isBody ? 0.18 * pow(max(0.0, dot(outwards, safeNormalize(keyLight + toEye))), 18.0) : 0.0;
  vec3 shadedColor = baseColor.w == 2.0 ? albedo : min(albedo * light + specular, 1.0);
  vertexColor = vec4(reduceContrast(mix(shadedColor, fogColorTowards(-toEye), fogAmountAt(metres))), 1.0) * trainColor.a * position.w;
  vec3 sideways = safeNormalize(outwards - toEye * dot(outwards, toEye));
  gl_Position = project(point + sideways * (1.0 - position.w) * 1.15 * metres * pixelRadians);
}
