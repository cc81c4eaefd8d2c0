uniform float radiusPixels;

in vec2 fromTail;
flat in float streakLength;
flat in vec4 tint;
out vec4 color;

void main() {
  float offAxis = distance(fromTail, vec2(clamp(fromTail.x, 0.0, streakLength), 0.0));
  color = tint * clamp(radiusPixels + 0.5 - offAxis, 0.0, 1.0);
}
