uniform mat4 placements[12];
uniform vec4 trainColor;
uniform float neon;
// 1 flattens the solid into its shadow.
uniform float asShadow;
uniform vec3 shadowDrift;
uniform vec4 shadowColor;

in vec3 position;
in vec4 normalAndCar;
// The last value is 1 where the train's colour applies, and 2 for a lamp.
in vec4 paint;
out vec4 tint;

void main() {
  mat4 placement = placements[int(normalAndCar.w)];
  vec3 point = (placement * vec4(position, 1.0)).xyz;
  point += asShadow * shadowDrift * point.y;
  vec3 outwards = unit(mat3(placement) * normalAndCar.xyz);
  vec3 toEye = unit(eye - point);
  vec3 key = unit(toSun + vec3(0.0, 0.55, 0.0) + 1.1 * toEye);
  float sunny = clamp(0.42 + 0.66 * dot(outwards, key), 0.0, 1.0);
  bool isBody = paint.w == 1.0;
  vec3 own = isBody ? trainColor.rgb * paint.rgb : paint.rgb;
  vec3 light = mix(skylight + sunlight * sunny, vec3(0.55 + 0.45 * sunny), 0.7 * neon);
  float sheen = isBody ? 0.18 * pow(max(0.0, dot(outwards, unit(key + toEye))), 18.0) : 0.0;
  vec3 surface = paint.w == 2.0 ? own : min(own * light + sheen, 1.0);
  vec4 color = asShadow > 0.0 ? shadowColor : vec4(surface, trainColor.a);
  tint = vec4(mix(color.rgb, hazeTowards(-toEye), hazeAt(distance(eye, point))), 1.0) * color.a;
  gl_Position = project(point);
}
