// The camera, light and fog code that the shaders share.
uniform mat4 viewProjection;
uniform vec3 eye;
// The angle that one pixel covers in the middle of the picture.
uniform float pixelRadians;
uniform vec3 toSun;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 zenithColor;
uniform vec3 skyColor;
// Between the sky and the fog, since blue and cream would mix to grey.
uniform vec3 beltColor;
uniform vec3 fogColor;
uniform vec3 glowColor;
uniform vec3 shadeColor;
// Per metre.
uniform float fogDensity;
// From 0 to 1: how much the track and the train glow.
uniform float emission;

// The antialiasing margin around a shape. It sets most of the fill cost of thin shapes.
const float EDGE_PIXELS = 0.65;

// The horizon's colour in a direction: warmer towards the sun.
vec3 fogColorTowards(vec3 direction) {
  float alignment = 0.5 + 0.5 * dot(direction, toSun);
  alignment *= alignment;
  return mix(fogColor, glowColor, alignment * alignment);
}

// From 0 to 1: the glow around the sun.
float sunGlowTowards(vec3 direction) {
  float apart = 1.0 - dot(direction, toSun);
  return 1.0 / (1.0 + apart * (9.0 + 30.0 * apart));
}

// The clear sky in a direction above the horizon.
vec3 skyColorTowards(vec3 direction) {
  float glow = sunGlowTowards(direction);
  // The warm colours reach higher towards the sun.
  float height = direction.y * (1.0 - 0.42 * glow);
  vec3 color = mix(fogColorTowards(direction), beltColor, smoothstep(-0.02, 0.2, height));
  color = mix(color, skyColor, smoothstep(0.08, 0.42, height));
  color = mix(color, zenithColor, smoothstep(0.25, 0.9, height));
  return color + (1.0 - color) * glowColor * 0.45 * glow * glow;
}

float fogAmountAt(float metres) {
  float depth = metres * fogDensity;
  depth += depth * depth;
  return depth / (1.0 + depth);
}

// The matrix has no translation, which avoids float jitter far from the origin.
vec4 project(vec3 point) {
  return viewProjection * vec4(point - eye, 1.0);
}

vec3 safeNormalize(vec3 vector) {
  return vector * inversesqrt(dot(vector, vector) + 1e-20);
}
