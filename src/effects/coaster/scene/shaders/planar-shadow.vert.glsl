// Projects impostors onto the ground, as shadows.
uniform vec3 shadowSkew;
uniform float shadowOpacity;
uniform float lodScale;

out vec2 discCoord;
out vec4 vertexColor;

void main() {
  bool isSphere = axisAndShape.w > 1.5;
  vec3 centre = centreAndRadius.xyz + shadowSkew * max(0.0, centreAndRadius.y);
  centre.y = 0.0;
  vec3 toEye = eye - centre;
  float metres = length(toEye);
  toEye /= metres;
  float radius = centreAndRadius.w;
  // At a distance, the spine's shadow is widened to replace the rails' shadows.
  if (colorAndSurface.w == TRACK || colorAndSurface.w == GLOSSY) radius *= length(vec2(1.0, 0.015 * metres * lodScale));
  vec3 along = isSphere ? shadowSkew : axisAndShape.xyz + shadowSkew * axisAndShape.y;
  along = safeNormalize(vec3(along.x + 1e-6, 0.0, along.z));
  vec3 across = vec3(along.z, 0.0, -along.x);
  // A pixel covers more ground in the direction of sight.
  float margin = EDGE_PIXELS * metres * pixelRadians / radius;
  float slant = 1.0 / max(toEye.y, 0.04);
  float side = float(gl_VertexID & 1) * 2.0 - 1.0;
  float offsetAcross = side * (1.0 + margin * (1.0 + slant * abs(dot(across, toEye))));
  float offsetAlong = isSphere ? upAndFade.y * (1.0 + margin * (1.0 + slant * abs(dot(along, toEye)))) : 0.0;
  gl_Position = project(centre + (across * offsetAcross + along * offsetAlong) * radius);
  discCoord = vec2(offsetAcross, offsetAlong);

  // Shadows of high things are paler, so that pillars do not strobe on the ground.
  float opacity = shadowOpacity / (1.7 + 0.03 * max(0.0, centreAndRadius.y - 4.0));
  if (upAndFade.w > 0.0) opacity *= clamp(3.0 - 3.2 * 2.6 * metres * lodScale / upAndFade.w, 0.0, 1.0);
  vec3 color = mix(shadeColor, fogColorTowards(-toEye), fogAmountAt(metres));
  vertexColor = vec4(reduceContrast(color), 1.0) * opacity;
}
