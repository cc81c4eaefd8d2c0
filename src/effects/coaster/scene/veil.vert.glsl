uniform float fade;
uniform float brightness;

in vec3 position;
out vec4 tint;

void main() {
  tint = vec4(hazeColor * fade * brightness, 1.0 - (1.0 - fade) * brightness);
  gl_Position = vec4(position, 1.0);
}
