in vec2 fromMiddle;
in vec4 poolPaint;
out vec4 color;

void main() {
  float inside = max(0.0, 1.0 - dot(fromMiddle, fromMiddle));
  color = poolPaint * (inside * inside);
}
