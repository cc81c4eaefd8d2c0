// The corner of the mask, from 0 to 1.
in vec2 corner;
// The mask's left, top, width and height, as shares of the picture.
uniform vec4 area;
out vec2 maskCoord;

void main() {
  maskCoord = corner;
  gl_Position = vec4((2.0 * (area.xy + corner * area.zw) - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
