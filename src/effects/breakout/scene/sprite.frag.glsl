uniform sampler2D sheet;

in vec2 spritePlace;
in vec4 spritePaint;
out vec4 color;

// A little sharper than the mipmaps would choose, which keeps small glyphs legible.
const float SHARPENING = -0.25;

void main() {
  color = spritePaint * texture(sheet, spritePlace, SHARPENING).a;
}
