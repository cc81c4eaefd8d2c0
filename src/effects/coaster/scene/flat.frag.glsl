in vec3 disc;
in vec4 tint;
out vec4 color;

void main() {
  vec2 point = abs(disc.xy) + 1e-3;
  float radius = length(point);
  // A pixel's footprint along the radius, since at a slant it is far from square. Like the other
  // terms, it is multiplied by the radius, which saves a division.
  float blur = dot(fwidth(disc.xy), point);
  float inside = min((1.0 - radius) * radius + 0.5 * blur, 2.0 * radius);
  color = tint * clamp(inside / (blur + disc.z * radius + 1e-9), 0.0, 1.0);
}
