uniform sampler2D gradient;
uniform sampler2D image;
uniform sampler2D lettering;
// The number of rows, and the gutter's share of the width.
uniform vec2 letteringRows;
// From 0 for a flat band to 1 for a twisted one.
uniform float relief;

in vec2 silhouette;
in vec2 ends;
in vec2 dye;
in vec3 print;
in vec3 section;
in vec4 tilt;
in vec2 cover;
out vec4 color;

const int GRADIENT_TEXELS = 1024;

// `place` is in cycles, and above -4.
vec4 gradientAt(float place) {
  return texelFetch(gradient, ivec2(int(place * float(GRADIENT_TEXELS) + 4096.5) & (GRADIENT_TEXELS - 1), 0), 0);
}

// The share of this pixel that the band covers.
float coverage() {
#if defined(ROUND_CAP)
  float outside = length(vec2(silhouette.x, min(0.0, min(ends.x, ends.y)))) - silhouette.y;
#elif defined(BUTT_CAP)
  float outside = max(abs(silhouette.x) - silhouette.y, -min(ends.x, ends.y));
#elif defined(SQUARE_CAP)
  float outside = max(abs(silhouette.x), -min(ends.x, ends.y)) - silhouette.y;
#else
  float outside = abs(silhouette.x) - silhouette.y;
#endif
#ifndef SILK
  // A weaving thread runs at a slant to its ribs. Silk is too broad for that to show.
  outside /= max(1.0, length(vec2(dFdx(silhouette.x), dFdy(silhouette.x))));
#endif
  // A band that is thinner than a pixel grows faint, rather than breaking up.
  return clamp(min(0.5 - outside, 2.0 * silhouette.y), 0.0, 1.0);
}

// Lays the texture and the text over a colour. `across` runs from -1 to 1.
vec4 printed(vec4 base, float across) {
  float down = 0.5 + 0.5 * across;
#ifdef TEXTURE
  base *= texture(image, vec2(print.x / print.z, down));
#endif
#ifdef TEXT
  float rows = letteringRows.x;
  float place = fract(print.y / print.z) * rows;
  vec2 scale = vec2(1.0 - 2.0 * letteringRows.y, 1.0 / rows);
  vec2 texel = vec2(fract(place), floor(place) + clamp(down, 0.02, 0.98)) * scale;
  vec4 ink = texture(lettering, texel + vec2(letteringRows.y, 0.0));
  base = ink + base * (1.0 - ink.a);
#endif
  return base;
}

#ifdef SILK
// From 0.25 to -0.25 and back, once in each unit.
float zigzag(float place) {
  return abs(fract(place) - 0.5) - 0.25;
}

// A ray meets the curled cross-section twice at most, so solving for both shows folds exactly,
// with smooth edges and no depth buffer.
vec4 silk(inout float covered) {
  // Pixels for each unit of v. It is zero on a fold, so the smooth edge there takes that of a pixel inside.
  float stretch = sqrt(max(4.0 * abs(section.y) + 1e-4, section.x * section.x + 4.0 * section.y * section.z));
  // This form of the quadratic's roots stays precise as the curl goes to zero.
  float sum = section.x + (section.x < 0.0 ? -stretch : stretch);
  vec2 roots = vec2(2.0 * section.z / sum, -0.5 * sum / (section.y + 1e-7));
  // The front is the outside of the curl, so where both show, it lies over the back.
  roots = section.x < 0.0 ? roots.yx : roots;
  vec2 inside = 1.0 - abs(roots);
  float front = clamp(0.5 + (inside.x - clamp(inside.y, -9.0, 0.0)) * stretch, 0.0, 1.0);
  float face = 2.0 * front - 1.0;
  // v from the top edge down, on whichever side shows, so that text is never mirrored.
  float across = clamp(mix(-clamp(roots.y, -1.0, 1.0), roots.x, front), -1.0, 1.0);
  // Between two ribs, the silhouette cuts the corner where the hems cross.
  covered = min(covered, max(0.0, 1.0 + max(inside.x, inside.y) * stretch));
  // The nearer of two things shades it: its own front, and the strand above.
  float shadow = clamp(max((1.0 - front) * (1.0 + inside.x), cover.y - abs(cover.x)), 0.0, 1.0);
  shadow *= shadow;

  // Soft pleats crowd the threads unevenly. Those fade out before they get too fine for the pixels.
  float pleat = zigzag(1.15 * across + 0.7 * tilt.z);
  pleat *= 1.8 - 9.6 * pleat * pleat;
  float streak = zigzag(4.3 * across + 1.7 * pleat);
  float thread = zigzag(13.0 * across + 1.8 * streak) * clamp(0.012 * stretch - 0.4, 0.0, 0.6);
  float grain = pleat + 0.4 * streak + thread;

  vec4 base = gradientAt(dye.x + relief * (0.07 * across + 0.03 * grain - 0.04 * face));
  base = printed(base, across);
  float slope = face * tilt.x + tilt.y * across + 0.3 * grain;
  float swing = slope + tilt.z;
  float sheen = relief * face * face * (1.0 - shadow) / (1.0 + 14.0 * swing * swing);
  float shade = relief * max(0.0, 0.26 - stretch * tilt.w + 0.2 * slope + 0.6 * shadow);
  // Shade deepens a dye and light warms it, as in cloth, where black and white would muddy it.
  vec3 headroom = base.a - base.rgb;
  return vec4(base.rgb * (1.0 - shade * (0.24 + 0.6 * headroom)) + headroom * sheen * (0.22 + 0.5 * base.rgb), base.a);
}
#endif

void main() {
  float covered = coverage();
#ifdef SILK
  color = silk(covered);
#else
  color = printed(gradientAt(dye.x), silhouette.x / max(silhouette.y, 0.01));
#endif
  color *= covered * dye.y;
}
