uniform vec4 trackColor;
uniform vec4 supportColor;
// From 0 to 1: how much the track glows.
uniform float emission;
// At sunset and by night, the scenery's colours are mixed with one tint.
uniform vec3 tintColor;
uniform float tintAmount;
uniform vec3 cloudLit;
uniform vec3 cloudShade;
uniform float distanceScale;
uniform float lodScale;
// Nearer than this, objects fade out before they fill the picture or the near plane clips them.
uniform float nearFadeMetres;
// From 0 to 1: see flash-reduction.ts.
uniform float thinning;

// xy is the position on the unit disc, z the taper and w the softness.
out vec4 discCoord;
// The diffuse light is the dot product of this and (normal, 1).
out vec4 lightPlane;
out vec4 litColor;
out vec4 shadowedColor;

void main() {
  vec3 toEye = eye - centreAndRadius.xyz;
  float metres = length(toEye);
  toEye /= metres;
  float pixel = metres * pixelRadians;
  float surfaceType = colorAndSurface.w;
  bool isSphere = axisAndShape.w > 1.5;
  bool isTrack = surfaceType == TRACK || surfaceType == GLOSSY;
  // At a distance the track is drawn thicker than it is, as on a map, so that it stays visible.
  float exaggeration = isSphere ? 0.0 : isTrack ? 0.011 : surfaceType == SUPPORT ? 0.002 : 0.0;
  exaggeration *= 1.0 - thinning;
  float radius = centreAndRadius.w * length(vec2(1.0, exaggeration * metres * distanceScale));
  // Many pillars flash by their total area, whatever their colour.
  if (surfaceType == SUPPORT) radius *= 1.0 - 0.75 * thinning;
  float side = float(gl_VertexID & 1) * 2.0 - 1.0;
  bool isSquare = axisAndShape.w == 1.0;

  // The glow around a neon track. It fades out nearby, where it would cover every pixel and add nothing.
  float halo = surfaceType == HALO ? smoothstep(14.0, 50.0, metres) : 1.0;
  radius *= max(halo, 0.01);

  vec3 axis = isSphere ? vec3(1e-4, 1.0, 0.0) : safeNormalize(axisAndShape.xyz);
  vec3 across = safeNormalize(cross(axis, toEye));
  vec3 along = cross(toEye, across);
  vec3 outwards = isSphere ? toEye : cross(across, axis);
  // From above, a stretched sphere looks round.
  float sideOn = surfaceType == CLOUD ? 1.0 : along.y;
  float stretch = sqrt(mix(1.0, axisAndShape.x * axisAndShape.x, sideOn * sideOn));
  float taper = isSphere ? axisAndShape.y * sideOn * sideOn : 0.0;

  // A square tube shows two faces, which meet at the corner nearest to the eye.
  vec3 faceA = upAndFade.xyz * (dot(upAndFade.xyz, outwards) < 0.0 ? -1.0 : 1.0);
  vec3 faceB = cross(axis, faceA);
  faceB *= dot(faceB, outwards) < 0.0 ? -1.0 : 1.0;
  float leanA = dot(faceA, across);
  float leanB = dot(faceB, across);
  float width = isSquare ? abs(leanA) + abs(leanB) + 1e-6 : 1.0;

  // The quad narrows with the taper, since empty corners cost as much as filled ones.
  float margin = EDGE_PIXELS * pixel / radius;
  float offsetAcross = side * (width * (1.0 - 0.75 * taper * upAndFade.y + 0.03 * abs(taper)) + margin);
  float offsetAlong = isSphere ? upAndFade.y * (stretch + margin) : 0.0;
  gl_Position = project(centreAndRadius.xyz + (across * offsetAcross + along * offsetAlong) * radius);
  float softness = isSphere ? axisAndShape.z : float(surfaceType == HALO);
  discCoord = vec4(offsetAcross / width, isSphere ? offsetAlong / stretch : 0.0, taper, softness);

  vec4 color = surfaceType == TRACK || colorAndSurface.r < 0.0 ? trackColor
    : surfaceType == SUPPORT ? supportColor : vec4(colorAndSurface.rgb, 1.0);
  color.rgb = mix(color.rgb, tintColor, surfaceType == MATTE ? tintAmount : surfaceType == SUPPORT ? 0.4 * tintAmount : 0.0);
  float glow = isTrack ? emission : surfaceType == SUPPORT ? 0.3 * emission : 0.0;
  vec3 bright = color.rgb * mix(skylight + sunlight, vec3(1.25), glow);
  vec3 dark = color.rgb * mix(skylight, vec3(0.7), glow);
  // Trees and pillars sweep past several times a second, and would flash if they stood out more.
  if (surfaceType == MATTE) dark = mix(dark, bright, 0.25);
  if (surfaceType == SUPPORT) {
    dark *= 1.12;
    bright = mix(bright, dark, 0.25 + 0.6 * smoothstep(6.0, 50.0, metres));
  }
  // Some light comes from overhead and from the camera, so that nothing is flat against the sun.
  vec3 keyLight = safeNormalize(toSun + vec3(0.0, 0.55, 0.0) + (isTrack && !isSquare ? 1.0 : 0.3) * toEye);
  vec3 localKeyLight = vec3(dot(keyLight, across), dot(keyLight, along), dot(keyLight, outwards));
  lightPlane = vec4(0.72 * localKeyLight, surfaceType == SUPPORT ? 0.1 : 0.36);
  float gloss = isTrack ? 0.42 + 0.3 * emission : 0.0;
  if (isSquare) {
    float sharpness = (leanA > leanB ? 1.0 : -1.0) * min(radius / pixel, 12.0);
    lightPlane = vec4(sharpness, 0.0, 0.0, 0.5 - sharpness * (leanA + leanB) / width);
    vec3 range = bright - dark;
    bright = dark + range * clamp(0.3 + 0.7 * dot(keyLight, faceA), 0.0, 1.0);
    dark += range * clamp(0.3 + 0.7 * dot(keyLight, faceB), 0.0, 1.0);
    gloss = 0.0;
  }
  float fogAmount = fogAmountAt(metres) * (isTrack ? 0.4 : 1.0);
  if (surfaceType >= LIGHT) {
    bright = surfaceType == CLOUD ? cloudLit : color.rgb;
    dark = surfaceType == CLOUD ? cloudShade : color.rgb;
    fogAmount = surfaceType == CLOUD ? color.r : 0.0;
    // Clouds are lit from overhead, so that their puffs merge into one shape.
    lightPlane = vec4(0.0, 0.55, 0.0, upAndFade.z);
  }
  vec3 fog = fogColorTowards(-toEye);
  float opacity = color.a * (isSphere ? upAndFade.x : 1.0);
  if (surfaceType == HALO) opacity *= 0.42 * halo;
  opacity *= clamp(4.0 * metres / nearFadeMetres - 3.0, 0.0, 1.0);
  if (upAndFade.w > 0.0) opacity *= clamp(3.0 - 3.2 * metres * lodScale / upAndFade.w, 0.0, 1.0);
  // With no scenery the page's colour is unknown, so only transparency can lower the contrast.
  if (fogDensity == 0.0) opacity *= 1.0 - (isTrack ? contrastReduction : thinning);
  litColor = vec4(reduceContrast(mix(bright, fog, fogAmount)), opacity);
  shadowedColor = vec4(reduceContrast(mix(dark, fog, fogAmount)), gloss * (1.0 - fogAmount) * (1.0 - contrastReduction));
}
