uniform vec4 trackColor;
uniform vec4 supportColor;
uniform vec3 leafDark;
uniform vec3 leafLight;
uniform vec3 leafAccent;
uniform float roughness;
// Less than 1 in the water's reflection.
uniform float reflectance;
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
#ifdef HIGH_QUALITY
// xy is the place in the noise, z its strength and w its vertical scale.
out vec4 leaves;
// The world's up direction on the axes of the disc.
out vec3 upwards;
out vec3 sheenColor;
const vec2 HALO_METRES = vec2(4.0, 20.0);
#else
const vec2 HALO_METRES = vec2(14.0, 50.0);
#endif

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
  float halo = surfaceType == HALO ? smoothstep(HALO_METRES.x, HALO_METRES.y, metres) : 1.0;
  radius *= max(halo, 0.01);

  vec3 axis = isSphere ? vec3(1e-4, 1.0, 0.0) : safeNormalize(axisAndShape.xyz);
  vec3 across = safeNormalize(cross(axis, toEye));
  vec3 along = cross(toEye, across);
  vec3 outwards = isSphere ? toEye : cross(across, axis);
  // From above, a stretched sphere looks round.
  float sideOn = along.y;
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
  bool isFoliage = surfaceType == FOLIAGE;
  if (isFoliage) color.rgb = mix(mix(leafDark, leafLight, color.r), leafAccent, color.g);
  float glow = isTrack ? emission : surfaceType == SUPPORT ? 0.25 * emission : 0.0;
  vec3 bright = color.rgb * mix(skylight + sunlight, vec3(1.15), glow);
  vec3 dark = color.rgb * mix(0.85 * skylight, vec3(0.52, 0.5, 0.62), glow);
  vec3 fog = fogColorTowards(-toEye);
  // Pillars sweep past several times a second, and would flash if they stood out more.
  if (surfaceType == SUPPORT) {
    dark *= 1.25;
    bright = mix(bright, dark, 0.2 + 0.4 * smoothstep(6.0, 50.0, metres));
  }
  // Some light comes from overhead and from the camera, so that nothing is flat against the sun.
  vec3 keyLight = safeNormalize(toSun + vec3(0.0, 0.55, 0.0) + (isTrack && !isSquare ? 1.0 : 0.4) * toEye);
  // Along a tube the normal has no part in the direction of the axis, and neither has its highlight.
  vec3 localKeyLight = vec3(dot(keyLight, across), isSphere ? dot(keyLight, along) : 0.0, dot(keyLight, outwards));
  lightPlane = vec4(0.72 * localKeyLight, surfaceType == SUPPORT ? 0.15 : 0.36);
  float gloss = isTrack ? 0.75 : isFoliage ? 0.5 - 0.5 * roughness : 0.0;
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
    bright = dark = color.rgb;
    fogAmount = 0.0;
  }
  float opacity = color.a * reflectance * (isSphere ? upAndFade.x : 1.0);
  // A reflection fades with its depth, as on rippled water, which keeps the picture calm.
  if (reflectance < 1.0 && surfaceType < FOLIAGE) opacity /= 1.0 + 0.004 * centreAndRadius.y * centreAndRadius.y;
  // Far pillars recede, so that they do not bar the view.
  if (surfaceType == SUPPORT && fogDensity > 0.0) opacity *= 1.0 - 0.45 * smoothstep(25.0, 110.0, metres);
  if (surfaceType == HALO) opacity *= 0.5 * halo;
  opacity *= clamp(4.0 * metres / nearFadeMetres - 3.0, 0.0, 1.0);
  if (upAndFade.w > 0.0) opacity *= clamp(3.0 - 3.2 * metres * lodScale / upAndFade.w, 0.0, 1.0);
  // With no scenery the page's colour is unknown, so only transparency can lower the contrast.
  if (fogDensity == 0.0) opacity *= 1.0 - (isTrack ? contrastReduction : thinning);
  litColor = vec4(reduceContrast(mix(bright, fog, fogAmount)), opacity);
  shadowedColor = vec4(reduceContrast(mix(dark, fog, fogAmount)), gloss * (1.0 - fogAmount) * (1.0 - contrastReduction));
#ifdef HIGH_QUALITY
  leaves = vec4(fract(centreAndRadius.xz * 0.37), isFoliage ? roughness : 0.0, 0.28 * stretch * (1.0 + 0.5 * taper));
  upwards = vec3(across.y, along.y, outwards.y);
  sheenColor = mix(fog, vec3(1.0), 0.3);
#endif
}
