uniform vec3 grassColor;
uniform vec3 meadowColor;

in vec3 position;
in vec3 normal;
// From 0 for grass to 1 for meadow.
in float dryness;
out vec3 vertexColor;
// How strong the mown stripes are, and the place across them.
out vec2 stripes;

void main() {
  // Relative to level ground, so that a low sun does not darken the whole park.
  float diffuse = clamp(1.0 + 1.6 * (dot(normal, toSun) - toSun.y), 0.0, 1.3);
  vec3 ground = mix(grassColor, meadowColor, dryness) * (skylight + sunlight * diffuse);
  gl_Position = project(position);
  // Signed, so that it interpolates to no fog at the camera from a corner that lies behind it.
  float depth = gl_Position.w * fogDensity;
  vertexColor = mix(ground, fogColorTowards(safeNormalize(position - eye)), depth / (1.0 + abs(depth)));
  vertexColor = reduceContrast(vertexColor);
  stripes = vec2(1.0 - 5.0 * depth, dot(position.xz, vec2(0.05, 0.035)));
}
