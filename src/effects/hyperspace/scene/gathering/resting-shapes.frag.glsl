// A stored picture of the stars, which shimmers much as in gathered-stars.vert.glsl.

uniform sampler2D picture;
uniform float shimmerPhase;
uniform float twinkle;

in vec2 pixel;
in float across;
out vec4 color;

void main() {
  vec4 stored = texelFetch(picture, ivec2(pixel), 0);
  // Cells of about a star's size twinkle at their own times. The faint bloom is left alone.
  vec2 cell = floor(pixel / 2.0);
  float random = fract(4375.85 * sin(dot(cell, vec2(12.9898, 78.233))));
  float wave = abs(2.0 * fract(random + 4.0 * shimmerPhase) - 1.0);
  float sheen = max(0.0, 1.0 - 7.0 * abs(fract(across - shimmerPhase) - 0.5));
  color = stored * (1.0 + stored.a * (0.3 * sheen + (0.2 + twinkle) * (0.35 * wave - 0.2)));
}
