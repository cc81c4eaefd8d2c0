out vec2 canvasPlace;

void main() {
  gl_Position = clipPlace();
  canvasPlace = 0.5 + 0.5 * gl_Position.xy;
}
