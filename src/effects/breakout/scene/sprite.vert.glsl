in vec2 sheetPlace;
in vec4 paint;

out vec2 spritePlace;
out vec4 spritePaint;

void main() {
  spritePlace = sheetPlace;
  spritePaint = paint;
  gl_Position = clipPlace();
}
