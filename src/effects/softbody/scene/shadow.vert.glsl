uniform vec4 toClip;

// CSS px in the box, the darkness, and how firmly the body touches the floor.
in vec4 corner;

out vec2 fromCenter;
out vec2 strength;

void main() {
  fromCenter = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
  strength = corner.zw;
  gl_Position = vec4(corner.xy * toClip.xy + toClip.zw, 0.0, 1.0);
}
