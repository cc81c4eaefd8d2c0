// The front seat's own car. The eye never moves in it, so one quad can stand in for its curves.
uniform mat4 placement;
uniform float neon;

// From -1 to 1 across the car, and from 0 under the seat to 1 at the tip.
in vec3 position;
out vec2 onBonnet;
out vec3 key;
out vec3 lit;
out vec3 shade;

void main() {
  onBonnet = position.xy;
  key = unit(toSun + vec3(0.0, 0.55, 0.0)) * mat3(placement);
  lit = mix(skylight + sunlight, vec3(0.8), neon);
  shade = mix(mix(skylight, lit, 0.3), vec3(0.3, 0.32, 0.45), neon);
  gl_Position = project((placement * vec4(0.46 * position.x, 0.56, 0.3 - 2.05 * position.y, 1.0)).xyz);
}
