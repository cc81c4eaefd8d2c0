uniform sampler2D gradient;
uniform sampler2D image;
uniform sampler2D lettering;
// The number of rows, and the gutter's share of the width.
uniform vec2 letteringRows;
uniform float twist;

in vec4 silhouette;
in vec2 dye;
in vec2 print;
in vec3 section;
in vec4 tilt;
in vec2 cover;
out vec4 color;

const int GRADIENT_TEXELS = 1024;

vec4 gradientAt(float place) {
  return texelFetch(gradient, ivec2(int(floor(place * float(GRADIENT_TEXELS) + 0.5)) & (GRADIENT_TEXELS - 1), 0), 0);
}

// The share of this pixel that the band covers.
float coverage() {
  float slant = max(1.0, length(vec2(dFdx(silhouette.x), dFdy(silhouette.x))));
  float pastEnd = -min(silhouette.z, silhouette.w);
#if CAP == 0
  float outside = length(vec2(silhouette.x, max(0.0, pastEnd))) - silhouette.y;
#else
  float outside = max(abs(silhouette.x) - silhouette.y, pastEnd - float(CAP - 1) * silhouette.y);
#endif
  // A band that is thinner than a pixel grows faint, rather than breaking up.
  return clamp(min(0.5 - outside / slant, 2.0 * silhouette.y), 0.0, 1.0);
}

// Lays the texture and the text over a colour. `across` runs from -1 to 1.
vec4 printed(vec4 base, float across) {
  float down = 0.5 + 0.5 * across;
#ifdef TEXTURE
  base *= texture(image, vec2(print.x, down));
#endif
#ifdef TEXT
  float rows = letteringRows.x;
  float place = fract(print.y) * rows;
  vec2 scale = vec2(1.0 - 2.0 * letteringRows.y, 1.0 / rows);
  vec2 texel = vec2(fract(place), floor(place) + clamp(down, 0.02, 0.98)) * scale;
  vec4 ink = texture(lettering, texel + vec2(letteringRows.y, 0.0));
  base = ink + base * (1.0 - ink.a);
#endif
  return base;
}

#ifdef SILK
// From 0 to 1 and back, once in each unit.
float zigzag(float place) {
  return abs(2.0 * fract(place) - 1.0);
}

// A ray meets the curled cross-section twice at most, so solving for both shows folds exactly,
// with smooth edges and no depth buffer.
vec4 silk() {
  // Pixels for each unit of v, which is zero on a fold.
  float stretch = sqrt(max(1e-4, section.x * section.x + 4.0 * section.y * section.z));
  // This form of the quadratic's roots stays precise as the curl goes to zero.
  float sum = section.x + (section.x < 0.0 ? -stretch : stretch);
  vec2 roots = vec2(2.0 * section.z / sum, -0.5 * sum / (section.y + 1e-7));
  // The front is the outside of the curl, so where both show, it lies over the back.
  roots = section.x < 0.0 ? roots.yx : roots;
  vec2 inside = 1.0 - abs(roots);
  float front = clamp(0.5 + (inside.x - clamp(inside.y, -9.0, 0.0)) * stretch, 0.0, 1.0);
  roots = clamp(roots, -1.0, 1.0);
  float v = mix(roots.y, roots.x, front);
  float face = 2.0 * front - 1.0;
  // The nearer of two things shades it: its own front, and the strand above.
  float shadow = clamp(max((1.0 - front) * (1.0 + inside.x), 1.0 + cover.y - abs(cover.x)), 0.0, 1.0);
  shadow *= shadow;

  // Soft pleats crowd the threads unevenly. Those fade out before they get too fine for the pixels.
  float pleat = zigzag(1.15 * v + 0.2 * tilt.z);
  pleat = pleat * pleat * (3.0 - 2.0 * pleat) - 0.5;
  float streak = zigzag(4.3 * v + pleat);
  float thread = (zigzag(13.0 * v + 0.9 * streak) - 0.5) * clamp(0.02 * stretch - 0.7, 0.0, 1.0);
  float grain = 0.6 * pleat + 0.2 * (streak - 0.5) + 0.3 * thread;

  float amount = min(1.0, abs(twist));
  vec4 base = gradientAt(dye.x + amount * (0.075 * v + 0.03 * grain - 0.07 * face));
  base = printed(base, v * face);
  float slope = face * (tilt.x + 0.6 * tilt.y * v) + 0.3 * grain;
  float swing = slope + 0.35 + 0.3 * tilt.z;
  float sheen = amount * (1.0 - shadow) / (1.0 + 14.0 * swing * swing);
  float shade = amount * clamp(0.26 - 0.3 * stretch * tilt.w + 0.2 * slope + 0.6 * shadow, 0.0, 1.0);
  // Shade deepens a dye and light warms it, as in cloth, where black and white would muddy it.
  vec3 headroom = base.a - base.rgb;
  return vec4(base.rgb * (1.0 - shade * (0.24 + 0.6 * headroom)) + headroom * sheen * (0.22 + 0.5 * base.rgb), base.a);
}
#endif

void main() {
#ifdef SILK
  color = silk();
#else
  color = printed(gradientAt(dye.x), silhouette.x / max(silhouette.y, 0.01));
#endif
  color *= coverage() * dye.y;
}
