// Projects impostors onto the ground: as shadows, or in their own colour if they are decals.
uniform vec3 shadowSkew;
uniform float shadowOpacity;
uniform float trackShadow;
uniform vec4 trackColor;
uniform float lodScale;

out vec3 discCoord;
out vec4 vertexColor;

void main() {
  float surfaceType = colorAndSurface.w;
  bool isSphere = axisAndShape.w > 1.5;
  bool isDecal = centreAndRadius.y < 0.0;
  // A neon track lights the ground under it.
  bool isHalo = surfaceType == HALO;
  float radius = isHalo ? 5.0 + 0.16 * centreAndRadius.y : centreAndRadius.w;
  vec3 skew = isHalo ? vec3(0.0) : shadowSkew;
  vec3 centre = centreAndRadius.xyz + skew * max(0.0, centreAndRadius.y);
  centre.y = 0.0;
  vec3 toEye = eye - centre;
  float metres = length(toEye);
  toEye /= metres;
  // At a distance, the spine's shadow is widened to replace the rails' shadows.
  if (surfaceType == TRACK || surfaceType == GLOSSY) radius *= length(vec2(1.0, 0.015 * metres * lodScale));
  vec3 along = isSphere ? skew : axisAndShape.xyz + skew * axisAndShape.y;
  along = safeNormalize(vec3(along.x + 1e-6, 0.0, along.z));
  vec3 across = vec3(along.z, 0.0, -along.x);
  // A pixel covers more ground in the direction of sight.
  float margin = EDGE_PIXELS * metres * pixelRadians / radius;
  float slant = 1.0 / max(toEye.y, 0.04);
  float side = float(gl_VertexID & 1) * 2.0 - 1.0;
  float offsetAcross = side * (1.0 + margin * (1.0 + slant * abs(dot(across, toEye))));
  float stretch = isDecal ? axisAndShape.x : length(vec2(1.0, axisAndShape.x * length(shadowSkew.xz)));
  float offsetAlong = isSphere ? upAndFade.y * (stretch + margin * (1.0 + slant * abs(dot(along, toEye)))) : 0.0;
  gl_Position = project(centre + (across * offsetAcross + along * offsetAlong) * radius);
  discCoord = vec3(offsetAcross, isSphere ? offsetAlong / stretch : 0.0, isSphere ? max(axisAndShape.z, 0.45) : float(isHalo));

  vec3 albedo = colorAndSurface.rgb * (surfaceType == LIGHT ? vec3(1.0) : skylight + sunlight);
  vec4 color = isDecal ? vec4(albedo, isSphere ? upAndFade.x : 1.0) : vec4(shadeColor, shadowOpacity);
  // Shadows of high things and of thin ones are paler, so that pillars do not strobe on the ground.
  color.a /= (isSphere || isDecal ? 0.8 : 1.7) + 0.03 * max(0.0, centreAndRadius.y - 4.0);
  if (!isSphere) color.a *= trackShadow;
  if (isHalo) color = vec4(colorAndSurface.r < 0.0 ? trackColor.rgb : colorAndSurface.rgb, 3.0 / (6.0 + centreAndRadius.y));
  float detail = metres * lodScale * (isDecal ? 1.0 : 2.6);
  if (upAndFade.w > 0.0) color.a *= clamp(3.0 - 3.2 * detail / upAndFade.w, 0.0, 1.0);
  color.rgb = mix(color.rgb, fogColorTowards(-toEye), fogAmountAt(metres));
  vertexColor = vec4(reduceContrast(color.rgb), 1.0) * color.a;
}
