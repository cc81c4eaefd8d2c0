in vec2 discCoord;
in vec4 vertexColor;
out vec4 color;

void main() {
  vec2 point = abs(discCoord) + 1e-3;
  float radius = length(point);
  // A pixel's footprint along the radius, since at a slant it is far from square. Like the other
  // terms, it is multiplied by the radius, which saves a division.
  float blur = dot(fwidth(discCoord), point);
  float inside = min((1.0 - radius) * radius + 0.5 * blur, 2.0 * radius);
  color = vertexColor * clamp(inside / (blur + 1e-9), 0.0, 1.0);
}
