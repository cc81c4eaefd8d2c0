// A slanting band of cloud, like the Milky Way. It is too far away for the flight to move it much.

// In half diagonals. Nothing is drawn beyond it, which saves the corners' pixels.
const float HALF_WIDTH = 0.5;

void main() {
  vec2 uv = 2.0 * gridUv() - 1.0;
  float along = uv.x * cornerDistance / scale;
  float phase = TAU * unitFloat(seed);
  vec2 point = vec2(along, uv.y * HALF_WIDTH + 0.08 * sin(2.6 * along + phase));

  float band = 1.0 - smoothstep(0.1, 1.0, abs(uv.y));
  float hue = smoothstep(-0.9, 0.9, 0.9 * sin(-1.9 * along) + 0.8 * uv.y);
  vec4 light = strength * band * glowAt(hue);
  baseLight = 0.09 * light;
  // Where it is densest it turns white, as in an overexposed photo.
  cloudLight = 1.5 * mix(light, vec4(light.a), 0.16 * band * band);
  cloudCoord = vec3(texelsAt(point * vec2(0.3, 0.42)), mix(0.42, 0.16, band));

  // It runs nearly from corner to corner, whatever the box's shape. Near the top or the bottom it
  // lies level, like a glow on the horizon.
  float slant = 0.85 * (1.0 - smoothstep(0.2, 0.5, abs(origin.y / sizePixels.y - 0.5)));
  vec2 right = direction(rollRadians - slant * atan(sizePixels.y, sizePixels.x));
  gl_Position = clipPosition(origin + steerOffset + scale * rotated(point, right));
}
