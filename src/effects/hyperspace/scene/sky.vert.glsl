// The vertices come finished from sky-mesh.ts.

in vec2 position;
in vec4 vertexCoord;
in vec4 vertexTint;
in float vertexDust;

out vec4 coord;
out vec4 tint;
out float dustAmount;

#ifdef HIGH_QUALITY
in vec4 vertexBandCoord;
out vec4 bandCoord;
#endif

void main() {
  gl_Position = vec4(position, 0.0, 1.0);
  coord = vertexCoord;
  tint = vertexTint;
  dustAmount = vertexDust;
#ifdef HIGH_QUALITY
  bandCoord = vertexBandCoord;
#endif
}
