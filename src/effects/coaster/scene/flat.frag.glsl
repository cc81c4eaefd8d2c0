in vec3 disc;
in vec4 tint;
out vec4 color;

void main() {
  float fromCentre = length(disc.xy);
  // The footprint of a pixel along the radius, since at a slant it is far from square.
  float blur = dot(fwidth(disc.xy), abs(disc.xy)) / (fromCentre + 1e-4) + 1e-4;
  float edge = (1.0 - fromCentre + 0.5 * blur) / (blur + disc.z);
  color = tint * clamp(min(edge, 2.0 / blur), 0.0, 1.0);
}
