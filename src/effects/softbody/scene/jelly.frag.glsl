uniform sampler2D picture;
uniform vec2 cropMiddle;
uniform vec2 cropSize;
// xy: the cushion's normal. z: the distance to the edge, negative inside.
uniform sampler2D relief;
uniform vec2 reliefSize;
uniform float gloss;
uniform float outlineWidth;
uniform vec4 outlineColor;

in vec2 spot;
in vec4 slopes;
in vec4 tint;
in vec4 mood;
out vec4 color;

// Half a mipmap level sharper than the default, which is visibly softer than an <img>.
const float SHARPENING = -0.6;

void main() {
  vec2 pixelSides = vec2(length(vec2(dFdx(spot.x), dFdy(spot.x))), length(vec2(dFdx(spot.y), dFdy(spot.y))));
  float pixel = 0.5 * (pixelSides.x + pixelSides.y);
  vec4 paint = vec4(0.0);
#ifdef PICTURE
  vec2 uv = cropMiddle + spot * cropSize;
  paint = texture(picture, uv, SHARPENING);
#if defined(CUT_OUT) || defined(FILLED)
  vec2 within = clamp(min(uv, 1.0 - uv) / (cropSize * pixelSides) + 0.5, 0.0, 1.0);
  paint *= within.x * within.y;
#endif
#endif
#ifdef TINTED
  paint = tint * paint.a;
#endif
#ifdef FILLED
  paint += tint * (1.0 - paint.a);
#endif
#ifdef DISC
  // Without a GPU, reading a texture costs more than all of the shading.
  vec3 form = vec3(2.0 * spot, length(spot) - 0.5);
#endif
#ifdef RELIEF
  vec3 form = texture(relief, spot / reliefSize + 0.5).xyz;
#endif
#ifdef GLOSS
  vec3 normal = warpedNormal(form.xy, slopes);
  paint = shaded(paint, normal, gloss);
#endif
#ifdef FACE
  paint = withFace(paint, tint, spot, mood, pixel);
#endif
#ifdef GLOSS
  vec4 shine = vec4(gloss * highlight(normal));
#ifdef CUT_OUT
  shine *= paint.a;
#endif
  paint = shine + paint * (1.0 - shine.a);
#endif
#ifdef OUTLINE
  vec4 line = vec4(outlineColor.rgb, 1.0) * outlineColor.a;
#ifdef CUT_OUT
  paint += line * clamp((outlineWidth - form.z) / pixel + 0.5, 0.0, 1.0) * (1.0 - paint.a);
#else
  line *= clamp((form.z + outlineWidth) / pixel + 0.5, 0.0, 1.0);
  paint = line + paint * (1.0 - line.a);
#endif
#endif
#ifndef CUT_OUT
  paint *= clamp(0.5 - form.z / pixel, 0.0, 1.0);
#endif
  color = paint;
}
