uniform sampler2D image;
uniform vec2 cropCenter;
uniform vec2 cropSize;
// xy: the surface normal. z: the signed distance to the edge, negative inside.
uniform sampler2D normalMap;
uniform vec2 normalMapSize;
uniform float gloss;
uniform float outlineWidth;
uniform vec4 outlineColor;

in vec2 restPoint;
in vec4 jacobian;
in vec4 tint;
in vec4 faceState;
out vec4 color;

// Half a mipmap level sharper than the default, which is visibly softer than an <img>.
const float MIPMAP_BIAS = -0.6;

void main() {
  vec2 pixelSides = vec2(length(vec2(dFdx(restPoint.x), dFdy(restPoint.x))), length(vec2(dFdx(restPoint.y), dFdy(restPoint.y))));
  float pixel = 0.5 * (pixelSides.x + pixelSides.y);
  vec4 surface = vec4(0.0);
#ifdef IMAGE
  vec2 uv = cropCenter + restPoint * cropSize;
  surface = texture(image, uv, MIPMAP_BIAS);
#if defined(CUT_OUT) || defined(FILLED)
  vec2 within = clamp(min(uv, 1.0 - uv) / (cropSize * pixelSides) + 0.5, 0.0, 1.0);
  surface *= within.x * within.y;
#endif
#endif
#ifdef TINTED
  surface = tint * surface.a;
#endif
#ifdef FILLED
  surface += tint * (1.0 - surface.a);
#endif
#ifdef DISC
  // Without a GPU, reading a texture costs more than all of the shading.
  vec3 shapeSample = vec3(2.0 * restPoint, length(restPoint) - 0.5);
#endif
#ifdef NORMAL_MAP
  vec3 shapeSample = texture(normalMap, restPoint / normalMapSize + 0.5).xyz;
#endif
#ifdef GLOSS
  vec3 normal = deformedNormal(shapeSample.xy, jacobian);
  surface = shaded(surface, normal, gloss);
#endif
#ifdef FACE
  surface = withFace(surface, tint, restPoint, faceState, pixel);
#endif
#ifdef GLOSS
  vec4 shine = vec4(gloss * highlight(normal));
#ifdef CUT_OUT
  shine *= surface.a;
#endif
  surface = shine + surface * (1.0 - shine.a);
#endif
#ifdef OUTLINE
  vec4 line = vec4(outlineColor.rgb, 1.0) * outlineColor.a;
#ifdef CUT_OUT
  surface += line * clamp((outlineWidth - shapeSample.z) / pixel + 0.5, 0.0, 1.0) * (1.0 - surface.a);
#else
  line *= clamp((shapeSample.z + outlineWidth) / pixel + 0.5, 0.0, 1.0);
  surface = line + surface * (1.0 - line.a);
#endif
#endif
#ifndef CUT_OUT
  surface *= clamp(0.5 - shapeSample.z / pixel, 0.0, 1.0);
#endif
  color = surface;
}
