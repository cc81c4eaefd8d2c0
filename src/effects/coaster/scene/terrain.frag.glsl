in vec3 tint;
in vec3 air;
in vec2 depthAndStripe;
out vec4 color;

void main() {
  float clearness = 1.0 / (1.0 + depthAndStripe.x);
  // Mown stripes show the speed. They blur and fade out before they could shimmer.
  float strength = max(0.0, 1.0 - 5.0 * depthAndStripe.x);
  float wave = abs(fract(depthAndStripe.y) - 0.5) - 0.25;
  float stripe = clamp(wave * strength * strength, -0.024, 0.024) * strength;
  color = vec4(mix(air, tint * (1.0 + stripe), clearness), 1.0);
}
