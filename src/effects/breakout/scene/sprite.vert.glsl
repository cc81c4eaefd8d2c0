in vec2 uv;
in vec4 vertexColor;

out vec2 spriteUv;
out vec4 spriteColor;

void main() {
  spriteUv = uv;
  spriteColor = vertexColor;
  gl_Position = clipPosition();
}
