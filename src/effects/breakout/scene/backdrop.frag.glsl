uniform lowp sampler2D canvas;

in vec2 canvasPlace;
out vec4 color;

void main() {
  color = texture(canvas, canvasPlace);
}
