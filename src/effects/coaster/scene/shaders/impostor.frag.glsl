in vec4 discCoord;
in vec4 lightPlane;
in vec4 litColor;
in vec4 shadowedColor;
out vec4 color;

void main() {
  vec2 point = vec2(discCoord.x / max(0.05, 1.0 - discCoord.z * discCoord.y), discCoord.y);
  vec2 pixel = fwidth(point);
  float blur = 0.8 * max(pixel.x, pixel.y) + 1e-4;
  float squared = dot(point, point);
  // Below one pixel, a shape gets fainter instead of thinner, which avoids aliasing.
  float coverage = clamp(min(1.0 - sqrt(squared) + 0.5 * blur, 2.0) / (blur + discCoord.w), 0.0, 1.0);
  coverage *= discCoord.w > 0.0 ? coverage : 1.0;
  // 1 - r² approximates the normal's z, √(1 - r²).
  float light = dot(lightPlane, vec4(point, max(0.0, 1.0 - squared), 1.0));
  float specular = clamp(light * 6.0 - 5.2, 0.0, 1.0) * shadowedColor.a * max(0.0, 1.0 - blur);
  vec3 shadedColor = mix(shadowedColor.rgb, litColor.rgb, clamp(light, 0.0, 1.0)) + specular * specular;
  color = vec4(min(shadedColor, 1.0), 1.0) * (coverage * litColor.a);
}
