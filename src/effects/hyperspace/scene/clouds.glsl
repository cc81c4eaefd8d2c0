// What the fragment shaders of the nebula and the tunnel share.

uniform sampler2D clouds;
// The tag's cell of the atlas. The grain must not change when the cell moves.
uniform vec4 viewport;
uniform vec4 glowColors[2];
uniform float strength;
// How far the clouds have moved, in tiles. It wraps at 1, so multiply it by whole numbers only.
uniform vec2 flow;

out vec4 color;

// The R2 sequence, which dithers the dark gradients.
float jitterAt() {
  return fract(dot(gl_FragCoord.xy - viewport.xy, vec2(0.7548777, 0.5698403)));
}

// Without a GPU, a filtered read doubles the cost of a pixel. Jittering the nearest texel comes to
// the same on average.
float nearestNoise(vec2 texels, float jitter) {
  return texelFetch(clouds, ivec2(texels + vec2(jitter, fract(13.0 * jitter))) & 511, 0).r;
}

#ifdef HIGH_QUALITY
// With a mean of 0 and a standard deviation of 1.
float noise(vec2 tiles) {
  return 6.4 * textureLod(clouds, tiles, 0.0).r - 3.2;
}

vec3 glowAt(float hue) {
  return mix(glowColors[0].rgb * glowColors[0].a, glowColors[1].rgb * glowColors[1].a, hue);
}

// Bright light spills into the other channels and nears white with no visible edge, as on film.
vec4 toneMapped(vec3 light) {
  vec3 mapped = 1.0 - exp(-light - 0.035 * dot(light, light));
  return vec4(mapped, max(mapped.r, max(mapped.g, mapped.b)));
}
#endif
