in vec2 fromCenter;
in vec2 strength;
out vec4 color;

void main() {
  float soft = max(0.0, 1.0 - dot(fromCenter, fromCenter));
  soft *= soft;
  // The centre darkens where the body touches. It stays too faint for the touch hit test.
  float darkness = strength.x * soft * (0.36 + 0.3 * strength.y * soft);
  color = vec4(0.06, 0.02, 0.1, 1.0) * darkness;
}
