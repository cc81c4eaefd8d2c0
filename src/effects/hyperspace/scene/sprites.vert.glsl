// A quad for each picture. Their numbers run from far to near, so they need no sorting.

uniform int columns;
uniform int spriteCount;
uniform float stencils[64];

out vec2 sheetPlace;
out vec4 tint;

void main() {
  Star star = starNumbered(gl_VertexID / 6);
  vec2 corner = quadCorner();
  int sprite = int(star.traits.z * float(spriteCount));
  sheetPlace = (vec2(sprite % columns, sprite / columns) + corner) / float(columns);

  float depth = 1.0 - runAt(star.age);
  float swell = 0.5 + 0.5 * sin(TURN * (star.traits.y * 7.0 + 3.0 * star.age));
  tint = mix(vec4(1.0), colorOf(star), stencils[sprite]) * presenceOf(star);
  tint *= 1.0 - twinkle * twinkle * swell;

  // It sways, but stays upright enough for a logo or a letter to be read.
  vec2 right = direction(0.55 * sin(TURN * (star.traits.w + 0.7 * star.age)));
  vec2 local = (corner - 0.5) * starPixels * (0.7 + 0.6 * star.traits.y) * 0.5 / max(depth, 0.08);
  gl_Position = tint.a > 0.0 ? clipPosition(project(star, depth) + turned(local, right)) : OUT_OF_VIEW;
}
