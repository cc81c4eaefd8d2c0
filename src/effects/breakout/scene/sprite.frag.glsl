uniform sampler2D sheet;

in vec2 spriteUv;
in vec4 spriteColor;
out vec4 color;

// A little sharper than the mipmaps would choose, which keeps small glyphs legible.
const float SHARPENING = -0.25;

void main() {
  color = spriteColor * texture(sheet, spriteUv, SHARPENING).a;
}
