uniform vec4 trainColor;

in vec2 onBonnet;
in vec3 key;
in vec3 lit;
in vec3 shade;
out vec4 color;

void main() {
  vec2 bulge = vec2(onBonnet.x, onBonnet.y * onBonnet.y * onBonnet.y);
  float rim = dot(bulge, bulge);
  vec3 normal = vec3(bulge.x, 1.0 - 0.8 * rim, -bulge.y);
  float sunny = clamp(0.5 + 0.6 * dot(normal, key), 0.0, 1.0);
  // Two racing stripes, which follow the curve of the nose.
  float offStripe = abs(abs(onBonnet.x) - 0.15 + 0.05 * bulge.y) - 0.075 + 0.03 * bulge.y;
  vec3 paint = mix(vec3(1.0, 0.98, 0.94), trainColor.rgb, clamp(0.5 + offStripe / fwidth(onBonnet.x), 0.0, 1.0));
  vec3 surface = paint * mix(shade, lit, sunny) * (1.0 - 0.22 * rim * rim * rim);
  color = vec4(calmed(surface), 1.0) * trainColor.a * clamp((1.0 - rim) / fwidth(rim), 0.0, 1.0);
}
