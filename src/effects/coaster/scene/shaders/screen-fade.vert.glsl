uniform float fade;

in vec3 position;
out vec4 vertexColor;

void main() {
  vertexColor = vec4(reduceContrast(fogColor), 1.0) * fade;
  gl_Position = vec4(position, 1.0);
}
