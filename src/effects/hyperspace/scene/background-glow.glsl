// What the nebula and the tunnel share. Smooth terms are computed at the vertices of a coarse
// grid, and each pixel adds one texel of cloud.

// Columns and rows.
uniform ivec2 grid;
// Half the box's diagonal.
uniform float scale;
uniform float strength;
// How far the clouds have moved, in tiles.
uniform vec2 flow;

// In texels; z is the noise threshold above which clouds emit light.
out vec3 cloudCoord;
// Premultiplied: what lies under the clouds, and what the densest cloud adds.
out vec4 baseLight;
out vec4 cloudLight;

const float TILE_TEXELS = 512.0;

// From (0, 0) to (1, 1) over the whole grid.
vec2 gridUv() {
  int cell = gl_VertexID / 6;
  int row = cell / grid.x;
  return (vec2(cell - row * grid.x, row) + quadCorner()) / vec2(grid);
}

// Kept above zero, where converting to `int` rounds down.
vec2 texelsAt(vec2 tiles) {
  return TILE_TEXELS * (tiles + flow + vec2(unitFloat(seed), unitFloat(hash(seed))) + 4.0);
}

vec4 glowAt(float hue) {
  vec4 color = mix(glowColors[0], glowColors[1], hue);
  return vec4(color.rgb, 1.0) * color.a;
}
