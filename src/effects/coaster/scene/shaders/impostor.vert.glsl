uniform vec4 trackColor;
uniform vec4 supportColor;
uniform vec4 trainColor;
uniform float distanceScale;
uniform float lodScale;
// Nearer than this, objects fade out before they fill the picture or the near plane clips them.
uniform float nearFadeMetres;
// Pillars nearer than this would stand between the camera and the train.
uniform float pillarFadeMetres;
// From 0 to 1: see flash-reduction.ts.
uniform float thinning;

// xy is the position on the unit disc, and z the softness.
out vec3 discCoord;
// The diffuse light is the dot product of this and (normal, 1).
out vec4 lightPlane;
out vec4 litColor;
out vec4 shadowedColor;
#ifdef HIGH_QUALITY
// The world's up direction on the axes of the disc.
out vec3 upwards;
out vec3 sheenColor;
const vec2 HALO_METRES = vec2(3.0, 20.0);
#else
const vec2 HALO_METRES = vec2(14.0, 50.0);
#endif

// As in draw-list.ts.
const float MIRRORED_METRES = 14.0;

// Without a GPU, each branch of this shader delays the first frame, so it mixes by 0 or 1 instead.
void main() {
  vec3 toEye = eye - centreAndRadius.xyz;
  float metres = length(toEye);
  toEye /= metres;
  float pixel = metres * pixelRadians;
  float surfaceType = colorAndSurface.w;
  float sphere = step(1.5, axisAndShape.w);
  float support = float(surfaceType == SUPPORT);
  float luminous = step(LIGHT, surfaceType);
  float halo = step(HALO, surfaceType);
  float steel = 1.0 - support - luminous;
  float mirrored = float(reflectance < 1.0);
  // At a distance the track is drawn thicker than it is, as on a map, so that it stays visible.
  float exaggeration = (0.011 * steel + 0.002 * support) * (1.0 - thinning) * metres * distanceScale;
  // A neon track's halo shrinks nearby, where it would cover every pixel and add nothing.
  float haloSize = 1.0 - halo * clamp((HALO_METRES.y - metres) / (HALO_METRES.y - HALO_METRES.x), 0.0, 0.99);
  // Many pillars flash by their total area, whatever their colour. Ripples blur a reflection.
  float radius = centreAndRadius.w * sqrt(1.0 + exaggeration * exaggeration) * haloSize
    * (1.0 - 0.75 * thinning * support) * (1.0 + mirrored * (1.0 - luminous));
#ifndef HIGH_QUALITY
  // The glow around a sun can cover half the picture, which is slow to blend without a GPU.
  radius *= 1.0 - 0.55 * sphere * step(1.0, axisAndShape.z) * (1.0 - mirrored);
#endif

  // A sphere lies in the picture's plane, so that the sun stays round near the edge.
  vec3 backwards = -vec3(viewProjection[0].w, viewProjection[1].w, viewProjection[2].w);
  vec3 facing = mix(toEye, backwards, sphere);
  vec3 axis = mix(axisAndShape.xyz, vec3(1e-4, 1.0, 0.0), sphere);
  vec3 across = safeNormalize(cross(axis, facing));
  vec3 along = cross(facing, across) * sphere;
  vec3 outwards = mix(safeNormalize(cross(across, axis)), toEye, sphere);

  vec4 color = vec4(colorAndSurface.rgb, 1.0);
  color = mix(color, trackColor, max(float(surfaceType == TRACK), float(color.r < 0.0)));
  color = mix(mix(color, supportColor, support), trainColor, float(surfaceType == TRAIN));
  float glow = emission * (steel + 0.25 * support);
  vec3 bright = color.rgb * mix(skylight + sunlight, vec3(1.15), glow);
  // A colour gets richer in the shade, where it would otherwise turn to mud.
  vec3 dark = color.rgb * (0.5 + 0.5 * color.rgb) * mix(0.9 * skylight, vec3(0.92, 0.7, 0.88), glow);
  // Pillars sweep past several times a second, and would flash if they stood out more.
  dark *= 1.0 + support * (0.45 * fogColor - 0.25);
  bright = mix(bright, dark, support * min(0.35, 0.007 * metres));
  // Some light comes from overhead and from the camera, so that nothing is flat against the sun.
  vec3 keyLight = safeNormalize(toSun + vec3(0.0, 0.55, 0.0) + (0.5 + 0.5 * steel) * toEye);
  lightPlane = vec4(0.72 * keyLight * mat3(across, along, outwards), 0.36 - 0.21 * support);
  float gloss = 0.75 * steel * (1.0 - mirrored);
  float width = 1.0;
#ifdef SQUARE_TUBES
  if (axisAndShape.w == 1.0) {
    // A square tube shows two faces, which meet at the corner nearest to the eye.
    vec3 faceA = upAndFade.xyz * (dot(upAndFade.xyz, outwards) < 0.0 ? -1.0 : 1.0);
    vec3 faceB = cross(safeNormalize(axis), faceA);
    faceB *= dot(faceB, outwards) < 0.0 ? -1.0 : 1.0;
    float leanA = dot(faceA, across);
    float leanB = dot(faceB, across);
    width = abs(leanA) + abs(leanB) + 1e-6;
    float sharpness = (leanA > leanB ? 1.0 : -1.0) * min(radius / pixel, 12.0);
    lightPlane = vec4(sharpness, 0.0, 0.0, 0.5 - sharpness * (leanA + leanB) / width);
    // A face that looks up takes on the sky's light, and one that looks down is in deep shade.
    vec3 shade = 0.75 * dark;
    dark = mix(mix(shade, bright, 0.45 + 0.55 * dot(keyLight, faceB)), fogColor, 0.3 * max(0.0, faceB.y));
    bright = mix(mix(shade, bright, 0.45 + 0.55 * dot(keyLight, faceA)), fogColor, 0.3 * max(0.0, faceA.y));
    gloss = 0.0;
  }
#endif
  float margin = EDGE_PIXELS * pixel / radius;
  vec2 offset = vec2(float(gl_VertexID & 1) * 2.0 - 1.0, sphere * upAndFade.y) * (width + margin);
  gl_Position = project(centreAndRadius.xyz + (across * offset.x + along * offset.y) * radius);
  discCoord = vec3(offset / width, mix(max(halo, mirrored), axisAndShape.z, sphere));

  float opacity = color.a * reflectance * mix(1.0 - 0.5 * halo, upAndFade.x, sphere) * haloSize;
  // A reflection fades with its depth, as on rippled water, which keeps the picture calm.
  opacity *= max(0.0, 1.0 - mirrored * (1.0 + 5.0 * steel) * centreAndRadius.y / MIRRORED_METRES);
  opacity *= clamp(12.0 * distance(eye.xz, centreAndRadius.xz) / pillarFadeMetres - 11.0, 1.0 - support, 1.0);
  opacity *= clamp(4.0 * metres / nearFadeMetres - 3.0, 0.0, 1.0);
  opacity *= clamp(3.0 - 3.2 * metres * lodScale / (upAndFade.w + 1e-6), float(upAndFade.w == 0.0), 1.0);
  // With no scenery the page's colour is unknown, so only transparency can lower the contrast.
  opacity *= 1.0 - float(fogDensity == 0.0) * mix(thinning, contrastReduction, steel);
  float fogAmount = fogAmountAt(metres) * (steel * (1.0 - 0.7 * emission) + 1.6 * support);
  // What shines has neither light nor shade: it is all fog, of its own colour.
  vec3 fog = mix(0.5 * (beltColor + fogColor), color.rgb, luminous);
  fogAmount = min(1.0, fogAmount + luminous);
  litColor = vec4(reduceContrast(mix(bright, fog, fogAmount)), opacity);
  shadowedColor = vec4(reduceContrast(mix(dark, fog, fogAmount)), gloss * (1.0 - fogAmount) * (1.0 - contrastReduction));
#ifdef HIGH_QUALITY
  upwards = vec3(across.y, along.y, outwards.y);
  sheenColor = mix(fogColor, vec3(1.0), 0.3);
#endif
}
