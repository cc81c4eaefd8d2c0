uniform float fade;

in vec3 position;
out vec4 tint;

void main() {
  tint = vec4(calmed(hazeColor), 1.0) * fade;
  gl_Position = vec4(position, 1.0);
}
