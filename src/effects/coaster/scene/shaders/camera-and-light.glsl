// The camera, light and fog code that every vertex shader shares.
uniform mat4 viewProjection;
uniform vec3 eye;
// The angle that one pixel covers in the middle of the picture.
uniform float pixelRadians;
uniform vec3 toSun;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 fogColor;
uniform vec3 glowColor;
// One over the distance at which the fog amount is 0.5.
uniform float fogDensity;

// The antialiasing margin around a shape. It sets most of the fill cost of thin shapes.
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

// The matrix has no translation, which avoids float jitter far from the origin.
vec4 project(vec3 point) {
  return viewProjection * vec4(point - eye, 1.0);
}

vec3 safeNormalize(vec3 vector) {
  return vector * inversesqrt(dot(vector, vector) + 1e-20);
}
