uniform vec3 grassColor;
uniform vec3 meadowColor;

in vec3 position;
in vec3 normal;
// From 0 for grass to 1 for meadow.
in float dryness;
out vec3 tint;
out vec3 air;
// Depth in half-haze distances, and the place across the mown stripes.
out vec2 depthAndStripe;

void main() {
  // Relative to level ground, so that a low sun does not darken the whole park.
  float sunny = clamp(1.0 + 1.6 * (dot(normal, toSun) - toSun.y), 0.0, 1.3);
  tint = mix(grassColor, meadowColor, dryness) * (skylight + sunlight * sunny);
  air = hazeTowards(unit(position - eye));
  gl_Position = project(position);
  depthAndStripe = vec2(gl_Position.w * hazeDensity, dot(position.xz, vec2(0.05, 0.035)));
}
