uniform sampler2D picture;

in vec2 spriteUv;
in vec4 spriteColor;
out vec4 color;

void main() {
  color = spriteColor * texture(picture, spriteUv);
}
