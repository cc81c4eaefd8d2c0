in vec4 tintAndDepth;
out vec4 color;

void main() {
  color = vec4(tintAndDepth.rgb, 1.0) * min(1.0, 0.8 * tintAndDepth.a);
}
