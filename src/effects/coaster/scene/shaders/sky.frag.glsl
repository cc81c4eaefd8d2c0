in vec4 colorAndEdgePixels;
out vec4 color;

void main() {
  color = vec4(colorAndEdgePixels.rgb, 1.0) * min(1.0, 0.8 * colorAndEdgePixels.a);
}
