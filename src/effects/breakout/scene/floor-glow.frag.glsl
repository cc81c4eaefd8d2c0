in vec2 fromCenter;
in vec4 glowColor;
out vec4 color;

void main() {
  float inside = max(0.0, 1.0 - dot(fromCenter, fromCenter));
  color = glowColor * (inside * inside);
}
