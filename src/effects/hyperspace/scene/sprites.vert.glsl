// A quad for each sprite. Their indices run from far to near, so they need no sorting.

uniform int columns;
uniform int spriteCount;
uniform float isMask[64];

out vec2 sheetUv;
out vec4 tint;

void main() {
  Star star = starAt(gl_VertexID / 6);
  vec2 corner = quadCorner();
  int sprite = int(star.random.z * float(spriteCount));
  sheetUv = (vec2(sprite % columns, sprite / columns) + corner) / float(columns);

  float depth = 1.0 - travelAt(star.age);
  float twinkleWave = 0.5 + 0.5 * sin(TAU * (star.random.y * 7.0 + 3.0 * star.age));
  tint = mix(vec4(1.0), starColor(star.random.x), isMask[sprite]) * opacityOf(star);
  tint *= 1.0 - twinkle * twinkle * twinkleWave;

  // It sways, but stays upright enough for a logo or a letter to be read.
  vec2 right = direction(0.55 * sin(TAU * (star.random.w + 0.7 * star.age)));
  vec2 local = (corner - 0.5) * starPixels * (0.7 + 0.6 * star.random.y) * 0.5 / max(depth, 0.08);
  gl_Position = tint.a > 0.0 ? clipPosition(project(star, depth) + rotated(local, right)) : OUT_OF_VIEW;
}
