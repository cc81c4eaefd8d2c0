in vec4 vertexColor;

// From -1 to 1, across and down.
out vec2 fromCenter;
out vec4 glowColor;

void main() {
  fromCenter = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
  glowColor = vertexColor;
  gl_Position = clipPosition();
}
