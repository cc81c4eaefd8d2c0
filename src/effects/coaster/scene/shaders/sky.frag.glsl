in vec4 colorAndCoverage;
out vec4 color;

void main() {
  color = vec4(colorAndCoverage.rgb, 1.0) * min(1.0, 0.8 * colorAndCoverage.a);
}
