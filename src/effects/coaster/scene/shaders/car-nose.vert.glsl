// The nose of the rider's own car. The eye hardly moves relative to it, so one shaded quad is enough.
uniform mat4 carMatrix;
uniform float emission;

// From -1 to 1 across the car, and from 0 under the seat to 1 at the tip.
in vec3 position;
out vec2 noseUv;
out vec3 keyLight;
out vec3 litColor;
out vec3 shadowedColor;

void main() {
  noseUv = position.xy;
  keyLight = safeNormalize(toSun + vec3(0.0, 0.55, 0.0)) * mat3(carMatrix);
  litColor = mix(skylight + sunlight, vec3(0.8), emission);
  shadowedColor = mix(mix(skylight, litColor, 0.3), vec3(0.3, 0.32, 0.45), emission);
  gl_Position = project((carMatrix * vec4(0.46 * position.x, 0.56, 0.3 - 2.05 * position.y, 1.0)).xyz);
}
