uniform mat4 carMatrices[12];
uniform vec4 trainColor;
uniform float lastCar;
uniform float carPitchMetres;

// w is 0 on the outer edge of a fringe: see convex-mesh.ts.
in vec4 position;
in vec4 normalAndCar;
// The last value is one of `Finish` in superellipsoid.ts.
in vec4 baseColor;
out vec4 albedoAndOpacity;
out vec4 normalAndFinish;
out vec3 toCamera;
// The point in the car's own coordinates, and how far it lies towards a neighbour.
out vec4 onCar;

void main() {
  // Each end of a car is skinned to its neighbour, so that the train bends and twists as one body.
  float car = normalAndCar.w;
  float neighbour = clamp(car + sign(position.z), 0.0, lastCar);
  mat4 ownMatrix = carMatrices[int(car)];
  mat4 otherMatrix = carMatrices[int(neighbour)];
  otherMatrix[3] -= otherMatrix[2] * (neighbour - car) * carPitchMetres;
  mat4 carMatrix = ownMatrix + (otherMatrix - ownMatrix) * (abs(position.z) / carPitchMetres);
  vec3 point = (carMatrix * vec4(position.xyz, 1.0)).xyz;
  vec3 outwards = safeNormalize(mat3(carMatrix) * normalAndCar.xyz);
  float metres = distance(eye, point);
  vec3 toEye = (eye - point) / metres;
  albedoAndOpacity = vec4(baseColor.w == 2.0 ? trainColor.rgb : baseColor.rgb, trainColor.a * position.w);
  normalAndFinish = vec4(outwards, baseColor.w);
  toCamera = eye - point;
  onCar = vec4(position.xyz, position.z * (neighbour - car));
  vec3 sideways = safeNormalize(outwards - toEye * dot(outwards, toEye));
  gl_Position = project(point + sideways * (1.0 - position.w) * 1.15 * metres * pixelRadians);
}
