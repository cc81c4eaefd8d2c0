uniform vec3 ridgeColor;

// A direction, how strongly the ridge stands out from the haze, and whether this is its crest.
in vec3 position;
in vec2 stance;
out vec4 tintAndDepth;

void main() {
  vec3 air = hazeTowards(unit(vec3(position.x, 0.0, position.z)));
  float strength = stance.x * stance.y * min(1.0, 0.45 + 7.0 * position.y);
  // The last value counts pixels down from the crest, which the fragment shader smooths.
  float belowCrest = (1.0 - stance.y) * -position.y / pixelRadians;
  tintAndDepth = vec4(mix(air, ridgeColor, strength), belowCrest);
  vec3 direction = vec3(position.x, stance.y > 0.0 ? position.y : -0.002, position.z);
  gl_Position = viewProjection * vec4(direction, 0.0);
}
