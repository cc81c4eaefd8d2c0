uniform sampler2D sheet;

in vec2 sheetPlace;
in vec4 tint;
out vec4 color;

void main() {
  color = texture(sheet, sheetPlace) * tint;
}
