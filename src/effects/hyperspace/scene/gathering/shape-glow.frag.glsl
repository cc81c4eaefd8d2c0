// As in sim/gathering/shape-glow.ts.
uniform sampler2D glowTexels;
uniform float strength;

in vec2 uv;
in vec3 tint;
out vec4 color;

void main() {
  vec4 texel = texture(glowTexels, uv);
  texel *= texel * strength;
  vec3 light = texel.rgb + texel.a * tint;
  // Bright light spills into the other channels, and nears white.
  light = 1.0 - exp(-light - 0.04 * dot(light, light));
  color = vec4(light, max(light.r, max(light.g, light.b)));
}
