// A slanting band of cloud, like the Milky Way. It is too far away for the flight to move it much.

out vec3 bandCoord;
out vec2 coreAndDust;

// In half diagonals. Nothing is drawn beyond it, which saves the corners' pixels.
const float HALF_WIDTH = 0.62;

void main() {
  vec2 uv = 2.0 * gridUv() - 1.0;
  float along = uv.x * cornerDistance / scale;
  float phase = TAU * unitFloat(seed);
  vec2 point = vec2(along, uv.y * HALF_WIDTH + 0.08 * sin(2.6 * along + phase));
  // Near the top or the bottom it lies level, like a glow on the horizon.
  float slant = skyFraction();

  // The core lies to one side, away from a headline in the middle.
  vec2 fromCore = vec2(2.6 * (along - 0.48 * slant), 3.6 * uv.y);
  float core = exp(-dot(fromCore, fromCore));
  bandCoord = vec3(point, uv.y);
  coreAndDust = vec2(core, 0.25 + 0.75 * exp(-7.0 * uv.y * uv.y));

  float band = (0.1 + exp(-6.5 * uv.y * uv.y)) * (1.0 - smoothstep(0.55, 1.0, abs(uv.y)));
  float hue = smoothstep(-1.1, 1.1, 0.9 * sin(-1.9 * along) + 0.8 * uv.y);
  vec4 light = strength * (band * glowAt(hue) + core * glowColors[0].a * vec4(0.9, 0.55, 0.2, 0.3));
  baseLight = 0.3 * light;
  cloudLight = 4.2 * light / (1.0 + strength);
  cloudCoord = vec3(texelsAt(point * vec2(0.3, 0.42)), 0.05);

  // It runs nearly from corner to corner, whatever the box's shape.
  vec2 right = direction(rollRadians - 0.85 * slant * atan(sizePixels.y, sizePixels.x));
  gl_Position = clipPosition(origin + steerOffset + scale * rotated(point, right));
}
