// The sky, the ground and the ridges. All that is smooth is shaded here, since a pixel is slow
// without a GPU. Each program is slow to compile, so at low quality they share one.
const float SKY = 0.0;
const float WATER = 1.0;
const float SAND = 2.0;
const float RIDGE = 3.0;

uniform vec3 nearLandColor;
uniform vec3 farLandColor;
uniform vec3 ridgeColor;
uniform vec3 groundColor;
uniform vec3 farGroundColor;
uniform vec3 cloudColor;
uniform float cloudOpacity;

// A direction for the sky and the level ground, and a point for the rest.
in vec3 position;
// x is one of the constants above, or 4 for a model's base. y is a ridge's haze, or the lightness of a model's base.
in vec2 kindAndTone;
// 0 at a crest or a tree's tip. y grows downwards, and x is -1 and 1 at a tree's corners.
in vec2 outline;
out vec3 shade;
#ifdef HIGH_QUALITY
out vec2 outlinePoint;
out vec3 ray;
// In the sky, the clouds' colour and opacity. On the ground, the colour and strength of its pattern.
out vec4 detail;
// In the sky, the large banks of cloud. On water, the angle from the sun's path.
out float broad;
#endif

void main() {
  float kind = kindAndTone.x;
  float tone = kindAndTone.y;
  bool isNear = kind >= RIDGE;
  vec3 offset = isNear ? position - eye : position;
  gl_Position = viewProjection * vec4(offset, float(isNear));
  vec3 direction = safeNormalize(offset);
  float steepness = abs(direction.y);
  vec3 upwards = vec3(direction.x, steepness, direction.z);
  vec3 sky = skyColorTowards(upwards);
  vec3 fog = fogColorTowards(vec3(direction.x, 0.0, direction.z));
  vec3 water = mix(waterColor, sky, fresnelAt(steepness));
  float metres = eye.y / (steepness + 1e-4);
  vec3 ridge = mix(nearLandColor, farLandColor, clamp(3.3 * tone, 0.0, 1.0));
  ridge = mix(ridge, ridgeColor, clamp(3.3 * tone - 1.0, 0.0, 1.0));
  ridge = mix(ridge, kind == RIDGE ? sky : fogColor, max(0.0, 2.5 * tone - 1.5));
  // The air glows in front of whatever stands near the sun.
  ridge = mix(ridge, fog, sunGlowTowards(upwards) * (0.15 + 0.6 * tone) * float(kind == RIDGE));
  float sandHaze = fogAmountAt(2.0 * metres);
  vec3 sand = mix(mix(groundColor, farGroundColor, min(1.0, 1.0 - 1.3 * steepness)), fog, sandHaze * sandHaze);
  vec3 color = kind == SKY ? sky : kind == WATER ? water : kind == SAND ? sand : ridge;
  shade = reduceContrast(mix(water, color, sqrt(reflectance)));
#ifdef HIGH_QUALITY
  outlinePoint = outline;
  ray = direction;
  // A pattern fades out before it gets finer than a pixel, which covers this many metres of ground.
  float footprint = metres * pixelRadians / (steepness + 1e-4);
  float strength = (1.0 - contrastReduction) * roughness / (1.0 + footprint * footprint * 0.02);
  vec3 lit = reduceContrast(mix(cloudColor, glowColor + 0.1, sunGlowTowards(upwards)));
  float cover = cloudOpacity * smoothstep(0.04, 0.2, steepness) * (1.0 - smoothstep(0.3, 0.75, steepness));
  detail = kind == SKY ? vec4(lit, cover) : vec4((1.0 - shade) * glowColor * sunGlowTowards(upwards) * (1.0 - contrastReduction), strength);
  vec2 point = direction.xz / (steepness + 0.17);
  float bank = sin(1.5 * point.x + 0.9 * point.y + 1.0) + sin(1.9 * point.y - 0.8 * point.x);
  broad = kind == SKY ? 0.06 * bank : direction.x * toSun.z - direction.z * toSun.x;
#endif
}
