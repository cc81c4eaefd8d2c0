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
in vec3 roll;
out vec4 color;

const float GRADIENT_TEXELS = 1024.0;

// Interleaved gradient noise, from -0.5 to 0.5.
float grain() {
  return fract(52.9829189 * fract(dot(silhouette.xz, vec2(0.06711056, 0.00583715)))) - 0.5;
}

vec4 gradientAt(float place) {
  return texelFetch(gradient, ivec2(int(fract(place) * GRADIENT_TEXELS + 0.5) & 1023, 0), 0);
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
  // The slopes come from coordinates that do not jump from row to row.
  vec2 unbroken = vec2(print.y * rows, down) * scale * 0.7;
  vec4 ink = textureGrad(lettering, texel + vec2(letteringRows.y, 0.0), dFdx(unbroken), dFdy(unbroken));
  base = ink + base * (1.0 - ink.a);
#endif
  return base;
}

#ifdef SILK
// The cloth at v across its width, seen from the front (1) or the back (-1), at `stretch` pixels for
// each unit of v.
vec4 cloth(float v, float face, float stretch, float shadow) {
  float amount = min(1.0, abs(twist));
  // Threads of four gauges. Each fades out before it gets too fine for the pixels.
  const vec4 GAUGES = vec4(1.7, 5.3, 13.1, 31.7);
  vec4 threads = abs(fract(v * GAUGES + roll.z * vec4(0.2, -0.25, 0.2, -0.15)) * 2.0 - 1.0);
  threads = (threads * threads * (3.0 - 2.0 * threads) - 0.5) * clamp(stretch / GAUGES * 0.33 - 0.6, 0.0, 1.0);
  float weave = dot(threads, vec4(0.5, 0.22, 0.16, 0.14));

  float bend = 0.84 * v + 0.22 * weave;
  vec2 normal = face * normalize(vec2(-roll.x - bend * roll.y, roll.y - bend * roll.x));
  float place = dye.x + amount * (0.085 * v + 0.02 * weave + 0.07 * (1.0 - face));
  vec4 base = printed(gradientAt(place), v * face);

  float swing = normal.x + 0.3 + 0.3 * roll.z;
  float sheen = 1.0 / (1.0 + 9.0 * swing * swing);
  float lit = (0.55 + 0.45 * normal.y - 0.3 * normal.x) * shadow - 0.06 * (1.0 - face);
  // Shade deepens a dye, as it does in cloth, where multiplying would muddy it.
  vec3 deep = base.rgb * (0.22 + 0.55 * base.rgb / max(base.a, 0.004));
  vec3 shaded = mix(deep, base.rgb, clamp(lit * 1.1, 0.0, 1.0));
  shaded += (base.a - shaded) * (0.1 + 0.6 * base.rgb) * sheen * sheen * shadow * 0.8;
  return vec4(mix(base.rgb, shaded, amount), base.a);
}

// A ray meets the curled cross-section twice at most, so solving for both shows folds exactly,
// with smooth edges and no depth buffer.
vec4 silk() {
  float stretch = sqrt(max(1e-4, section.x * section.x + 4.0 * section.y * section.z));
  // This form of the quadratic's roots stays precise as the curl goes to zero.
  float sum = section.x + (section.x < 0.0 ? -stretch : stretch);
  vec2 roots = clamp(vec2(2.0 * section.z / sum, -0.5 * sum / (section.y + 1e-7)), -9.0, 9.0);
  // The front is the outside of the curl, so where both show, it lies over the back.
  vec2 v = section.x < 0.0 ? roots.yx : roots;
  vec2 inside = (1.0 - abs(v)) * stretch;
  float front = clamp(0.5 + inside.x - min(inside.y, 0.0), 0.0, 1.0);
  float clear = clamp(abs(v.x) - 1.0, 0.0, 1.0);
  float shadow = 1.0 - 0.7 * (1.0 - clear) * (1.0 - clear);
  v = clamp(v, -1.0, 1.0);
  bool isFront = front >= 0.5;
  vec4 seen = cloth(isFront ? v.x : v.y, isFront ? 1.0 : -1.0, stretch, isFront ? 1.0 : shadow);
#if !defined(TEXTURE) && !defined(TEXT)
  if (front > 0.0 && front < 1.0) {
    vec4 other = cloth(isFront ? v.y : v.x, isFront ? -1.0 : 1.0, stretch, isFront ? shadow : 1.0);
    seen = mix(seen, other, min(front, 1.0 - front));
  }
#endif
  return vec4(clamp(seen.rgb + grain() / 255.0, 0.0, seen.a), seen.a);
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
