in vec3 local;
in vec4 tint;
out vec4 color;

void main() {
  float squared = dot(local.xy, local.xy);
  float edge = max(0.0, 1.0 - 2.0 * squared);
  vec2 along = 1.0 - abs(local.xy);
  vec2 spikes = along * along * along / (1.0 + 9000.0 * local.yx * local.yx);
  float core = 0.0022 / (squared + 0.0006);
  float star = 0.9 * (spikes.x + spikes.y) + (core + 0.2 * edge / (1.0 + 22.0 * squared)) * edge;
  // A lens draws a point that is out of focus as a disc with a slightly brighter rim.
  float disc = min(1.0, 2.5 * edge) * edge * (0.2 + 0.7 * squared);
  float light = mix(star, disc, local.z);
  // A light star burns out to white in its middle.
  color = min(tint * light + tint.g * max(0.0, light - 0.7), 1.0);
}
