uniform sampler2D gradient;
uniform sampler2D image;
uniform sampler2D textTexture;
// The number of rows, and the gutter's fraction of the width.
uniform vec2 textRows;
// From 0 for a flat band to 1 for a twisted one.
uniform float lightingStrength;

in vec2 silhouette;
in vec2 endDistances;
in vec2 gradientCoord;
in vec3 textureCoord;
in vec3 section;
in vec4 lighting;
in vec2 shadowCoord;
out vec4 color;

const int GRADIENT_TEXELS = 1024;

// `position` is in cycles, and above -4.
vec4 gradientAt(float position) {
  return texelFetch(gradient, ivec2(int(position * float(GRADIENT_TEXELS) + 4096.5) & (GRADIENT_TEXELS - 1), 0), 0);
}

// The fraction of this pixel that the band covers.
float coverage() {
#if defined(ROUND_CAP)
  float outside = length(vec2(silhouette.x, min(0.0, min(endDistances.x, endDistances.y)))) - silhouette.y;
#elif defined(BUTT_CAP)
  float outside = max(abs(silhouette.x) - silhouette.y, -min(endDistances.x, endDistances.y));
#elif defined(SQUARE_CAP)
  float outside = max(abs(silhouette.x), -min(endDistances.x, endDistances.y)) - silhouette.y;
#else
  float outside = abs(silhouette.x) - silhouette.y;
#endif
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

#ifdef SILK
// From 0.25 to -0.25 and back, once in each unit.
float triangleWave(float position) {
  return abs(fract(position) - 0.5) - 0.25;
}

// A ray meets the curled cross-section twice at most, so solving for both shows folds exactly,
// with smooth edges and no depth buffer.
vec4 shadeSilk(inout float alpha) {
  // Pixels for each unit of v. It is zero on a fold, so the smooth edge there takes that of a pixel inside.
  float pixelsPerUnit = sqrt(max(4.0 * abs(section.y) + 1e-4, section.x * section.x + 4.0 * section.y * section.z));
  // This form of the quadratic's roots stays precise as the curl goes to zero.
  float sum = section.x + (section.x < 0.0 ? -pixelsPerUnit : pixelsPerUnit);
  vec2 roots = vec2(2.0 * section.z / sum, -0.5 * sum / (section.y + 1e-7));
  // The front is the outside of the curl, so where both show, it lies over the back.
  roots = section.x < 0.0 ? roots.yx : roots;
  vec2 inside = 1.0 - abs(roots);
  float front = clamp(0.5 + (inside.x - clamp(inside.y, -9.0, 0.0)) * pixelsPerUnit, 0.0, 1.0);
  float face = 2.0 * front - 1.0;
  // v from the top edge down, on whichever side shows, so that text is never mirrored.
  float across = clamp(mix(-clamp(roots.y, -1.0, 1.0), roots.x, front), -1.0, 1.0);
  // Between two vertex pairs, the silhouette cuts the corner where the edges cross.
  alpha = min(alpha, max(0.0, 1.0 + max(inside.x, inside.y) * pixelsPerUnit));
  // The shadow comes from the strand's own front or from the strand above, whichever is nearer.
  float shadow = clamp(max((1.0 - front) * (1.0 + inside.x), shadowCoord.y - abs(shadowCoord.x)), 0.0, 1.0);
  shadow *= shadow;

  // Pleats space the threads unevenly. Threads fade out before they are fine enough to alias.
  float pleat = triangleWave(1.15 * across + 0.7 * lighting.z);
  pleat *= 1.8 - 9.6 * pleat * pleat;
  float streak = triangleWave(4.3 * across + 1.7 * pleat);
  float thread = triangleWave(13.0 * across + 1.8 * streak) * clamp(0.012 * pixelsPerUnit - 0.4, 0.0, 0.6);
  float grain = pleat + 0.4 * streak + thread;

  vec4 base = gradientAt(gradientCoord.x + lightingStrength * (0.07 * across + 0.03 * grain - 0.04 * face));
  base = applyTextures(base, across);
  float slope = face * lighting.x + lighting.y * across + 0.3 * grain;
  float lightAngle = slope + lighting.z;
  float sheen = lightingStrength * face * face * (1.0 - shadow) / (1.0 + 14.0 * lightAngle * lightAngle);
  float shade = lightingStrength * max(0.0, 0.26 - pixelsPerUnit * lighting.w + 0.2 * slope + 0.6 * shadow);
  // Shade and highlights keep the colour saturated, as in cloth. Mixing in black and white would
  // dull it.
  vec3 headroom = base.a - base.rgb;
  return vec4(base.rgb * (1.0 - shade * (0.24 + 0.6 * headroom)) + headroom * sheen * (0.22 + 0.5 * base.rgb), base.a);
}
#endif

void main() {
  float alpha = coverage();
#ifdef SILK
  color = shadeSilk(alpha);
#else
  color = applyTextures(gradientAt(gradientCoord.x), silhouette.x / max(silhouette.y, 0.01));
#endif
  color *= alpha * gradientCoord.y;
}
