uniform vec3 zenithColor;
uniform vec3 skyColor;

in vec3 position;
out vec3 tint;

void main() {
  float height = max(0.0, position.y);
  vec3 blue = mix(skyColor, zenithColor, smoothstep(0.1, 0.85, height));
  tint = mix(hazeTowards(position), blue, 1.0 - exp(-5.5 * height));
  // Added as light, because blue and cream mix to grey.
  tint += (1.0 - tint) * glowColor * 0.6 * pow(max(0.0, dot(position, toSun)), 10.0);
  gl_Position = viewProjection * vec4(position, 0.0);
}
