in vec4 paint;

// From -1 to 1, across and down.
out vec2 fromMiddle;
out vec4 poolPaint;

void main() {
  fromMiddle = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
  poolPaint = paint;
  gl_Position = clipPlace();
}
