// The camera, light and fog code that the shaders share. Only at high quality do fragment shaders use it.
uniform mat4 viewProjection;
uniform vec3 eye;
// The angle that one pixel covers in the middle of the picture.
uniform float pixelRadians;
uniform vec3 toSun;
uniform vec3 sunlight;
uniform vec3 skylight;
uniform vec3 zenithColor;
uniform vec3 skyColor;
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

// The clear sky in a direction above the horizon.
vec3 skyColorTowards(vec3 direction) {
  float height = max(0.0, direction.y);
  float towardsSun = max(0.0, dot(direction, toSun));
  towardsSun *= towardsSun;
  towardsSun *= towardsSun;
  vec3 blue = mix(skyColor, zenithColor, smoothstep(0.1, 0.85, height));
  // The haze reaches higher towards the sun.
  float haze = 1.0 / (1.0 + height * (3.4 - 1.7 * towardsSun));
  vec3 color = mix(blue, fogColorTowards(direction), haze * haze * haze);
  // Added as light, because blue and cream mix to grey.
  return color + (1.0 - color) * glowColor * min(0.5, 5.0 * height) * towardsSun * towardsSun * towardsSun;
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
