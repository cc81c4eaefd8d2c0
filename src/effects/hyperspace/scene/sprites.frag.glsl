uniform sampler2D sheet;

in vec2 sheetUv;
in vec4 tint;
out vec4 color;

void main() {
  color = texture(sheet, sheetUv) * tint;
}
