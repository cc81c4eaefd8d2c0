// What every vertex shader knows about the camera, the light and the air.
uniform mat4 viewProjection;
uniform vec3 eye;
// The angle that one pixel covers in the middle of the picture.
uniform float pixelRadians;
uniform vec3 toSun;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 fogColor;
uniform vec3 glowColor;
// One over the distance at which haze hides half.
uniform float fogDensity;

// How far beyond its true edge a smoothed shape still has colour. Thin things cost by this margin.
const float EDGE_PIXELS = 0.65;

// The horizon's colour in a direction: warmer towards the sun.
vec3 fogColorTowards(vec3 direction) {
  float alignment = 0.5 + 0.5 * dot(direction, toSun);
  alignment *= alignment;
  return mix(fogColor, glowColor, alignment * alignment);
}

float fogAmountAt(float metres) {
  float depth = metres * fogDensity;
  return depth / (1.0 + depth);
}

// The matrix has no translation, so that far from the origin nothing trembles.
vec4 project(vec3 point) {
  return viewProjection * vec4(point - eye, 1.0);
}

vec3 safeNormalize(vec3 vector) {
  return vector * inversesqrt(dot(vector, vector) + 1e-20);
}
