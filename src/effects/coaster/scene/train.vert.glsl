uniform mat4 placements[12];
uniform vec4 trainColor;
uniform float neon;

// The last value is 0 on the rim of a fringe: see hull.ts.
in vec4 position;
in vec4 normalAndCar;
// The last value is 1 where the train's colour applies, and 2 for a lamp.
in vec4 paint;
out vec4 tint;

void main() {
  mat4 placement = placements[int(normalAndCar.w)];
  vec3 point = (placement * vec4(position.xyz, 1.0)).xyz;
  vec3 outwards = unit(mat3(placement) * normalAndCar.xyz);
  float metres = distance(eye, point);
  vec3 toEye = (eye - point) / metres;
  vec3 key = unit(toSun + vec3(0.0, 0.55, 0.0) + 1.1 * toEye);
  float sunny = clamp(0.42 + 0.66 * dot(outwards, key), 0.0, 1.0);
  bool isBody = paint.w == 1.0;
  vec3 own = isBody ? trainColor.rgb * paint.rgb : paint.rgb;
  vec3 light = mix(skylight + sunlight * sunny, vec3(0.55 + 0.45 * sunny), 0.7 * neon);
  float sheen = isBody ? 0.18 * pow(max(0.0, dot(outwards, unit(key + toEye))), 18.0) : 0.0;
  vec3 surface = paint.w == 2.0 ? own : min(own * light + sheen, 1.0);
  tint = vec4(calmed(mix(surface, hazeTowards(-toEye), hazeAt(metres))), 1.0) * trainColor.a * position.w;
  vec3 aside = unit(outwards - toEye * dot(outwards, toEye));
  gl_Position = project(point + aside * (1.0 - position.w) * 1.15 * metres * pixelRadians);
}
