// One quad over the shapes that are at rest.

// The left, top, width and height.
uniform vec4 area;

// From the bottom left corner, as the texels of a render target are.
out vec2 pixel;
out float across;

void main() {
  vec2 corner = quadCorner();
  vec2 point = area.xy + corner * area.zw;
  pixel = vec2(point.x, sizePixels.y - point.y);
  across = 0.45 * (corner.x - 0.5) + 0.12 * (corner.y - 0.5);
  gl_Position = clipPosition(point);
}
