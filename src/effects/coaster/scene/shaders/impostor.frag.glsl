in vec3 discCoord;
in vec4 lightPlane;
in vec4 litColor;
in vec4 shadowedColor;
out vec4 color;

#ifdef HIGH_QUALITY
in vec3 upwards;
in vec3 sheenColor;
#endif

void main() {
  vec2 point = discCoord.xy;
  vec2 pixel = fwidth(point);
  float blur = 0.8 * max(pixel.x, pixel.y) + 1e-4;
  float squared = dot(point, point);
  float radius = sqrt(squared);
  // Below one pixel, a shape gets fainter instead of thinner, which avoids aliasing.
  float coverage = clamp(min(1.0 - radius + 0.5 * blur, 2.0) / (blur + discCoord.z), 0.0, 1.0);
  coverage *= max(coverage, float(discCoord.z == 0.0));
  // 1 - r² approximates the normal's z, √(1 - r²).
  vec3 normal = vec3(point, max(0.0, 1.0 - squared));
  float light = dot(lightPlane, vec4(normal, 1.0));
  float gloss = shadowedColor.a * max(0.0, 1.0 - blur);
#ifdef HIGH_QUALITY
  vec3 shadedColor = mix(shadowedColor.rgb, litColor.rgb, smoothstep(-0.1, 1.05, light));
  // A clear coat: the sky's reflection, which ends at the horizon, and a narrow highlight.
  normal.z = sqrt(normal.z);
  float skyward = 2.0 * normal.z * dot(normal, upwards) - upwards.z;
  float grazing = 1.0 - normal.z;
  shadedColor = mix(shadedColor, sheenColor, gloss * smoothstep(-blur, 0.25 + blur, skyward) * (0.14 + 0.9 * grazing * grazing));
  float highlight = smoothstep(0.95 - 0.2 * blur, 1.0, dot(normal, normalize(lightPlane.xyz + vec3(0.0, 0.0, 0.15))));
  shadedColor += gloss * 0.75 * highlight * highlight;
#else
  float specular = clamp(light * 6.0 - 5.2, 0.0, 1.0) * gloss;
  vec3 shadedColor = mix(shadowedColor.rgb, litColor.rgb, clamp(light, 0.0, 1.0)) + specular * specular;
#endif
  color = vec4(min(shadedColor, 1.0), 1.0) * (coverage * litColor.a);
}
