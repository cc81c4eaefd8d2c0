uniform vec4 trainColor;

in vec2 noseUv;
in vec3 keyLight;
in vec3 litColor;
in vec3 shadowedColor;
out vec4 color;

void main() {
  vec2 bulge = vec2(noseUv.x, noseUv.y * noseUv.y * noseUv.y);
  float rim = dot(bulge, bulge);
  vec3 normal = vec3(bulge.x, 1.0 - 0.8 * rim, -bulge.y);
  float diffuse = clamp(0.5 + 0.6 * dot(normal, keyLight), 0.0, 1.0);
  // Two racing stripes, which follow the curve of the nose.
  float offStripe = abs(abs(noseUv.x) - 0.15 + 0.05 * bulge.y) - 0.075 + 0.03 * bulge.y;
  vec3 albedo = mix(vec3(1.0, 0.98, 0.94), trainColor.rgb, clamp(0.5 + offStripe / fwidth(noseUv.x), 0.0, 1.0));
  vec3 shadedColor = albedo * mix(shadowedColor, litColor, diffuse) * (1.0 - 0.22 * rim * rim * rim);
  color = vec4(reduceContrast(shadedColor), 1.0) * trainColor.a * clamp((1.0 - rim) / fwidth(rim), 0.0, 1.0);
}
