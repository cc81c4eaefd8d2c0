in vec2 fromMiddle;
in vec2 strength;
out vec4 color;

void main() {
  float soft = max(0.0, 1.0 - dot(fromMiddle, fromMiddle));
  soft *= soft;
  // A darker core appears where the body touches. The whole stays too faint to count as the body.
  float darkness = strength.x * soft * (0.36 + 0.3 * strength.y * soft);
  color = vec4(0.06, 0.02, 0.1, 1.0) * darkness;
}
