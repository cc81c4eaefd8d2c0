// What every fragment shader of the band starts with.

uniform sampler2D gradient;
uniform sampler2D image;
uniform sampler2D textTexture;
// The number of rows, and the gutter's fraction of the width.
uniform vec2 textRows;
// From 0 for a flat band to 1 for a twisted one.
uniform float lightingStrength;
uniform float grain;

in vec2 silhouette;
in vec2 endDistances;
in vec2 gradientCoord;
in vec3 textureCoord;
in vec3 section;
in vec2 pixel;
out vec4 color;

const int GRADIENT_TEXELS = 1024;

// `position` is in cycles, and above -4.
vec4 gradientAt(float position) {
  return texelFetch(gradient, ivec2(int(position * float(GRADIENT_TEXELS) + 4096.5) & (GRADIENT_TEXELS - 1), 0), 0);
}

// Pixels from the strand's outline, and negative inside it.
float outlineDistance() {
#if defined(ROUND_CAP)
  float outside = length(vec2(silhouette.x, min(0.0, min(endDistances.x, endDistances.y)))) - silhouette.y;
#elif defined(BUTT_CAP)
  float outside = max(abs(silhouette.x) - silhouette.y, -min(endDistances.x, endDistances.y));
#elif defined(SQUARE_CAP)
  float outside = max(abs(silhouette.x), -min(endDistances.x, endDistances.y)) - silhouette.y;
#else
  float outside = abs(silhouette.x) - silhouette.y;
#endif
  return outside;
}

// The fraction of this pixel that the band covers.
float coverage() {
  float outside = outlineDistance();
#ifndef SILK
  // A thin weaving strand is slanted against the normals. A twisted one is too wide for that to
  // show.
  outside /= max(1.0, length(vec2(dFdx(silhouette.x), dFdy(silhouette.x))));
#endif
  // A band that is thinner than a pixel grows faint, rather than breaking up.
  return clamp(min(0.5 - outside, 2.0 * silhouette.y), 0.0, 1.0);
}

// Lays the texture and the text over a colour. `across` runs from -1 to 1.
vec4 applyTextures(vec4 base, float across) {
  float down = 0.5 + 0.5 * across;
#ifdef TEXTURE
  base *= texture(image, vec2(textureCoord.x / textureCoord.z, down));
#endif
#ifdef TEXT
  float rows = textRows.x;
  float position = fract(textureCoord.y / textureCoord.z) * rows;
  vec2 scale = vec2(1.0 - 2.0 * textRows.y, 1.0 / rows);
  vec2 texel = vec2(fract(position), floor(position) + clamp(down, 0.02, 0.98)) * scale;
  vec4 textColor = texture(textTexture, texel + vec2(textRows.y, 0.0));
  base = textColor + base * (1.0 - textColor.a);
#endif
  return base;
}

float brightest(vec3 rgb) {
  return max(rgb.r, max(rgb.g, rgb.b));
}

// A dye's hue at full brightness. Light of this colour keeps a dark dye rich, where white greys it.
vec3 tintOf(vec3 dye) {
  float brightness = brightest(dye);
  vec3 tint = (dye + vec3(0.01, 0.014, 0.035)) / (brightness + 0.035);
  // A dark colour looks more saturated than its bright version, so that is made up for.
  return tint * mix(tint, vec3(1.0), 0.45 + 0.55 * brightness);
}

// From 0.25 to -0.25 and back, once in each unit.
float triangleWave(float position) {
  return abs(fract(position) - 0.5) - 0.25;
}

// Pixels for each unit of v. It is zero on a fold, so the smooth edge there takes that of a pixel inside.
float sectionScale() {
  return sqrt(max(4.0 * abs(section.y) + 1e-4, section.x * section.x + 4.0 * section.y * section.z));
}

// A ray meets the curled cross-section twice at most, so solving for both shows folds exactly,
// with smooth edges and no depth buffer. Returns v on the front, and on the back.
vec2 sectionRoots(float pixelsPerUnit) {
  // This form of the quadratic's roots stays precise as the curl goes to zero.
  float sum = section.x + (section.x < 0.0 ? -pixelsPerUnit : pixelsPerUnit);
  vec2 roots = vec2(2.0 * section.z / sum, -0.5 * sum / (section.y + 1e-7));
  // The front is the outside of the curl, so where both show, it lies over the back.
  return section.x < 0.0 ? roots.yx : roots;
}

// Writes the pixel, with film grain. `alpha` is the share of it that the band covers.
void emit(vec4 shaded, float alpha) {
#ifdef GRAIN
  uvec2 cell = uvec2(ivec2(floor(pixel))) * uvec2(1597334673u, 3812015801u);
  uint bits = (cell.x ^ cell.y) * 1597334673u;
  bits = (bits ^ (bits >> 15)) * 2246822519u;
  // The sum of two uniform numbers, which is nearer to the bell curve of real grain.
  float noise = float((bits >> 24) + ((bits >> 16) & 255u)) / 255.0 - 1.0;
  shaded.rgb = clamp(shaded.rgb + 0.22 * grain * noise * shaded.a, 0.0, shaded.a);
#endif
  color = shaded * (alpha * gradientCoord.y);
}
