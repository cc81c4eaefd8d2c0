uniform sampler2D picture;
// The part of the picture that is not transparent: its centre and half its size.
uniform vec4 inked;
uniform vec2 pictureTexels;
uniform vec3 boardColor;

in vec3 onBoard;
flat in vec4 veil;
flat in float opacity;
out vec4 color;

void main() {
  vec3 pixel = fwidth(onBoard);
  vec3 face = boardColor;
  vec2 inside = inked.zw - abs(onBoard.xy - inked.xy);
  // Without a GPU, reading the texture costs several times as much as the rest.
  if (min(inside.x, inside.y) > 0.0) {
    // The bias keeps text sharp on a board that is seen at a slant.
    vec2 texels = pixel.xy * pictureTexels;
    vec4 ink = textureLod(picture, onBoard.xy, log2(max(texels.x, texels.y)) - 0.6);
#ifdef HIGH_QUALITY
    inside = min(inside / pixel.xy, 1.0);
    ink *= inside.x * inside.y;
#endif
    face = ink.rgb + face * (1.0 - ink.a);
  }
  color = vec4(face * veil.w + veil.rgb, 1.0);
#ifdef HIGH_QUALITY
  color *= min(1.0, onBoard.z / pixel.z) * opacity;
#endif
}
