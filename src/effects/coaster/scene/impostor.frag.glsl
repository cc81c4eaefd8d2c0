in vec4 disc;
in vec4 lightPlane;
in vec4 lit;
in vec4 shade;
out vec4 color;

void main() {
  vec2 point = vec2(disc.x / max(0.05, 1.0 - disc.z * disc.y), disc.y);
  vec2 pixel = fwidth(point);
  float blur = 0.8 * max(pixel.x, pixel.y) + 1e-4;
  float squared = dot(point, point);
  // A thing that is thinner than a pixel gets fainter instead of thinner, so it never crawls.
  float coverage = clamp(min(1.0 - sqrt(squared) + 0.5 * blur, 2.0) / (blur + disc.w), 0.0, 1.0);
  coverage *= disc.w > 0.0 ? coverage : 1.0;
  // 1 - r² stands in for the normal's z, √(1 - r²).
  float light = dot(lightPlane, vec4(point, max(0.0, 1.0 - squared), 1.0));
  float sheen = clamp(light * 6.0 - 5.2, 0.0, 1.0) * shade.a * max(0.0, 1.0 - blur);
  vec3 surface = mix(shade.rgb, lit.rgb, clamp(light, 0.0, 1.0)) + sheen * sheen;
  color = vec4(min(surface, 1.0), 1.0) * (coverage * lit.a);
}
