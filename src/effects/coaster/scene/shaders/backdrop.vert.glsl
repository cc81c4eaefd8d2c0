// The sky, the far ridges, the water and the land. Each program is slow to compile, so at low
// quality they share this one, and the fragment shader only interpolates its colours.
const float DOME = 0.0;
const float RIDGE = 1.0;
const float WATER = 2.0;

uniform vec3 ridgeColor;
uniform vec3 grassColor;
uniform vec3 meadowColor;
uniform vec3 waterColor;
// 1 where the ridges are blended.
uniform float smoothsRidges;

// A direction for the dome and the ridges.
in vec3 position;
// x is one of the constants above, or 3 for land. For a ridge, y is its contrast with the fog and z
// is 1 on its crest. For land, y is its dryness and z the metres from the shore.
in vec3 kindAndValues;
in vec2 slope;
// Its alpha counts pixels down from a ridge's crest, which the fragment shader smooths.
out vec4 colorAndEdgePixels;
#ifdef HIGH_QUALITY
out vec3 ray;
out vec4 slopeAndValues;
#endif

void main() {
  float kind = kindAndValues.x;
  bool isFar = kind <= RIDGE;
  float isFoot = kind == RIDGE ? 1.0 - kindAndValues.z : 0.0;
  vec3 offset = isFar ? vec3(position.x, mix(position.y, -0.004, isFoot), position.z) : position - eye;
  gl_Position = viewProjection * vec4(offset, float(!isFar));
  vec3 direction = safeNormalize(offset);
  vec3 fog = fogColorTowards(vec3(direction.x, 0.0, direction.z));

  vec3 dome = skyColorTowards(direction);
  float bank = cloudBankAt(cloudPointTowards(vec3(direction.x, abs(direction.y), direction.z)));
  dome = mix(dome, cloudLit, 0.45 * cloudOpacity * max(0.0, bank) * clamp(4.0 * direction.y - 0.4, 0.0, 1.0));

  // Relative to level ground, so that a low sun does not darken the whole park.
  float diffuse = clamp(0.85 - 1.8 * dot(slope, toSun.xz), 0.0, 1.4);
  vec3 land = mix(grassColor, meadowColor, kindAndValues.y) * (skylight + sunlight * diffuse);
  // Signed, so that it interpolates to no fog at the camera from a corner that lies behind it.
  float depth = gl_Position.w * fogDensity * (kind == WATER ? 4.0 : 1.0);
  depth += depth * abs(depth);
  vec3 near = kind == WATER ? mix(waterColor, skyColor, 0.4) : land;
  vec3 color = mix(near, fog, depth / (1.0 + abs(depth)));
  if (isFar) color = kind == DOME ? dome : mix(mix(fog, dome, 0.75), ridgeColor, kindAndValues.y * kindAndValues.z);
  float edgePixels = kind == RIDGE && smoothsRidges > 0.0 ? isFoot * -position.y / pixelRadians : 2.0;
  colorAndEdgePixels = vec4(reduceContrast(color), edgePixels);
#ifdef HIGH_QUALITY
  ray = offset;
  slopeAndValues = vec4(slope, kindAndValues.yz);
#endif
}
