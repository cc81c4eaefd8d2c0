uniform vec4 toClip;

// CSS px in the box.
in vec2 position;
// The colour and the opacity at the centre.
in vec4 shade;

out vec2 fromCenter;
out vec4 centerColor;

void main() {
  fromCenter = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
  centerColor = vec4(shade.rgb * shade.rgb + vec3(0.05, 0.02, 0.08), 1.0) * shade.a;
  gl_Position = vec4(position * toClip.xy + toClip.zw, 0.0, 1.0);
}
