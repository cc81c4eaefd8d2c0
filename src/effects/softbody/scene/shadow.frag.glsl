in vec2 fromCenter;
in vec4 centerColor;
out vec4 color;

void main() {
  float soft = max(0.0, 1.0 - dot(fromCenter, fromCenter));
  color = centerColor * soft * soft * soft;
}
