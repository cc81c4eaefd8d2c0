in vec3 vertexColor;
in vec2 stripes;
out vec4 color;

void main() {
  // Mown stripes show the speed. They blur and fade out before they could shimmer.
  float strength = max(0.0, stripes.x);
  float wave = abs(fract(stripes.y) - 0.5) - 0.25;
  color = vec4(vertexColor + clamp(wave * strength * strength, -0.014, 0.014) * strength, 1.0);
}
