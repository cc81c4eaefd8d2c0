in vec4 vertexColor;
#ifdef HIGH_QUALITY
in vec4 normalAndFinish;
in vec3 toCamera;
#endif
out vec4 color;

void main() {
#ifdef HIGH_QUALITY
  float metres = length(toCamera);
  vec3 toEye = toCamera / metres;
  float finish = normalAndFinish.w;
  vec3 shadedColor = shadeCar(vertexColor.rgb, min(finish, 1.0), safeNormalize(normalAndFinish.xyz), toEye);
  shadedColor = mix(finish > 2.5 ? vertexColor.rgb : shadedColor, fogColorTowards(-toEye), fogAmountAt(0.4 * metres));
  color = vec4(reduceContrast(shadedColor), 1.0) * vertexColor.a;
#else
  color = vertexColor;
#endif
}
