uniform sampler2D image;
uniform vec2 cropCenter;
uniform vec2 cropSize;
// See computeNormalMap().
uniform sampler2D normalMap;
uniform sampler2D detailMap;
uniform vec2 normalMapSize;
uniform float gloss;
uniform float materialDepth;
uniform float outlineWidth;
uniform vec4 outlineColor;
uniform float shadowReach;

in vec2 restPoint;
in vec4 jacobian;
in vec4 tint;
in vec4 faceState;
#ifdef HIGH_QUALITY
// The neighbours' colours, each times its nearness, and the sum of those nearnesses.
in vec4 bounce;
#endif
in vec2 place;
out vec4 color;

// Half a mipmap level sharper than the default, which is visibly softer than an <img>.
const float MIPMAP_BIAS = -0.6;

Surface surfaceAt(vec4 shape, vec3 albedo) {
  float height = sqrt(max(shape.w, 1e-5));
  // Normals transform by the cofactor matrix of the deformation's Jacobian. A picture has a flatter top.
  vec2 slope = mat2(jacobian.w, -jacobian.z, -jacobian.y, jacobian.x) * shape.xy;
  vec3 normal = normalize(vec3(materialDepth * slope, height));
  vec2 mirror = normal.xy + vec2(0.1, -0.06) * place * normal.z;
  float blur = dot(fwidth(mirror), vec2(0.55));
  return Surface(albedo, normal, mirror, blur, height, restPoint, place, materialDepth);
}

void main() {
  vec2 across = dFdx(restPoint);
  vec2 down = dFdy(restPoint);
  vec2 pixelSides = sqrt(across * across + down * down);
  float pixel = 0.5 * (pixelSides.x + pixelSides.y);
#ifdef DISC
  // Without a GPU, reading a texture costs more than all of the shading.
  vec4 shape = vec4(2.0 * restPoint, length(restPoint) - 0.5, 1.0 - 4.0 * dot(restPoint, restPoint));
#endif
#ifdef NORMAL_MAP
  vec4 shape = texture(normalMap, restPoint / normalMapSize + 0.5);
#endif
  vec4 fill = vec4(tint.rgb, 1.0) * tint.a;
  vec4 surface = vec4(0.0);
#ifdef IMAGE
  vec2 uv = cropCenter + restPoint * cropSize;
  surface = texture(image, uv, MIPMAP_BIAS);
#if defined(CUT_OUT) || defined(FILLED)
  vec2 within = clamp(min(uv, 1.0 - uv) / (cropSize * pixelSides) + 0.5, 0.0, 1.0);
  surface *= within.x * within.y;
#endif
#endif
  // How much of the pixel the body covers, however clear it is.
  float cover = 1.0;
#if defined(CUT_OUT) && defined(IMAGE)
  cover = surface.a;
  surface = vec4(surface.rgb / max(cover, 0.001), 1.0);
#else
  cover = clamp(0.5 - shape.z / pixel, 0.0, 1.0);
#endif
#ifdef TINTED
  surface = fill;
#endif
#ifdef FILLED
  surface += fill * (1.0 - surface.a);
#endif
#ifdef GLOSS
  vec3 albedo = surface.rgb / max(surface.a, 0.001);
#ifdef COLORLESS
  albedo = OWN_COLOR;
#endif
#ifdef DETAILS
  // A flat top keeps the highlights near the edge, and away from the details.
  shape.xy *= 0.72;
#endif
  Surface point = surfaceAt(shape, albedo);
#ifdef DETAILS
  point.blur += 0.1;
#endif
  vec4 shaded = bodyColor(point);
#ifndef DETAILS
  float shine = highlights(point);
#else
  // A sharp reflection would compete with the details, so the base has a sheen and a lit edge.
  float shine = 0.2 * arcLight(point.mirror, TO_KEY_LIGHT, 0.74, 0.22, 0.2, 0.28);
  shine += 0.7 * arcLight(point.normal.xy, TO_KEY_LIGHT, 0.91, 0.03, 0.25, 0.025);
  shine += 0.45 * arcLight(point.normal.xy, -TO_KEY_LIGHT, 0.92, 0.025, 0.35, 0.025);
  // A detail is a body of its own, which lies on the base and casts a shadow on it.
  vec4 detail = texture(detailMap, restPoint / normalMapSize + 0.5);
  float above = texture(detailMap, (restPoint + 0.018 * TO_KEY_LIGHT) / normalMapSize + 0.5).z;
  float inShadow = smoothstep(0.045, -0.02, above);
  Surface raised = surfaceAt(vec4(detail.xyz, max(detail.w, 0.0) + 0.1 * dot(detail.xy, detail.xy)), albedo);
  float onDetail = smoothstep(pixel, -0.002 - pixel, detail.z);
  vec4 raisedColor = bodyColor(raised);
  // It is milky: its own colour in the middle, and lit by the base from below.
  vec3 milky = mix(albedo, raisedColor.rgb + albedo * (1.0 - raisedColor.a), 0.3);
  float underlit = smoothstep(-0.7, 1.1, -dot(raised.normal.xy, TO_KEY_LIGHT));
  milky = mix(milky, mix(tint.rgb, albedo, 0.4), 0.55 * underlit * underlit * (0.3 + 0.7 * albedo.r) + 0.2 * (1.0 - raised.normal.z));
  shaded = mix(shaded, vec4(milky, 1.0), onDetail);
  // The shadow fades out inside the detail, which hides that its edge is known only to a cell.
  shaded.rgb *= mix(vec3(1.0), 0.32 + 0.6 * albedo * sqrt(tint.rgb), inShadow * inShadow * smoothstep(-0.008, -0.001, detail.z));
  shine = mix(shine * (1.0 - inShadow), 0.7 * highlights(raised), onDetail);
#endif
  float edge = 1.0 - point.normal.z;
#ifdef HIGH_QUALITY
  shaded.rgb *= 1.0 - 0.3 * min(bounce.a, 1.0) * edge;
  shaded.rgb += min(bounce.rgb, 1.0) * min(0.6, edge) * (shaded.a - 0.6 * shaded.rgb);
  shaded.rgb = min(shaded.rgb, shaded.a);
#endif
  // A translucent body is more opaque at its edge, as a bubble is, but no darker.
  shaded = mix(vec4(albedo, 1.0), shaded, surface.a);
  shaded *= surface.a + edge * min(1.0, 4.0 * surface.a) * (1.0 - surface.a);
  surface = mix(surface, shaded, gloss);
#endif
#ifdef FACE
  surface = withFace(surface, fill, restPoint, faceState, pixel);
#endif
#ifdef GLOSS
  surface = over(surface, vec3(1.0), gloss * shine);
#endif
#if defined(OUTLINE) && !defined(CUT_OUT)
  surface = over(surface, outlineColor.rgb, outlineColor.a * clamp((shape.z + outlineWidth) / pixel + 0.5, 0.0, 1.0));
#endif
  color = surface * cover;
#if defined(OUTLINE) && defined(CUT_OUT)
  color += vec4(outlineColor.rgb, 1.0) * outlineColor.a * clamp((outlineWidth - shape.z) / pixel + 0.5, 0.0, 1.0) * (1.0 - cover);
#endif
#ifdef DROP_SHADOW
  vec2 caster = restPoint - shadowReach * vec2(0.14, 0.4);
  float behind = texture(normalMap, caster / normalMapSize + 0.5).z + length(max(abs(caster) - 0.5 * normalMapSize, 0.0));
  float darkness = smoothstep(0.6 * shadowReach, -0.8 * shadowReach, behind);
  // Only a strong colour tints it. A grey shadow would glow on a dark page.
  vec3 shadowColor = tint.rgb * (tint.rgb - min(tint.r, min(tint.g, tint.b))) + vec3(0.06, 0.03, 0.14);
  color += vec4(0.85 * shadowColor, 1.0) * 0.42 * gloss * darkness * darkness * (1.0 - color.a) * (1.0 - 0.6 * cover);
#endif
}
