// The tunnel of light at warp, and the flash that fills it at the peak of a jump. Smooth terms
// are computed at the vertices of a coarse grid, and each pixel adds one texel of cloud.

// Columns and rows.
uniform ivec2 grid;
// Half the box's diagonal.
uniform float scale;
uniform float strength;
// How far the clouds have moved, in tiles.
uniform vec2 flow;
uniform float coverage;
// The contrast of the clouds on the wall, from 0 to 1.
uniform float cloudContrast;
// The brightness of the core, from 0 to 1.
uniform float coreHeat;

// In texels; z is the noise threshold above which clouds emit light.
out vec3 cloudCoord;
// Premultiplied: what lies under the clouds, and what the densest cloud adds.
out vec4 baseLight;
out vec4 cloudLight;
out vec4 tunnelCoord;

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

void main() {
  vec2 uv = gridUv();
  // Rings are closer near the vanishing point, where the detail is.
  float outward = uv.y * mix(uv.y, 1.0, 0.2);
  // A faint tunnel ends sooner, which saves pixels. At its full extent it covers the corners.
  float extent = max(mix(0.4, 1.0, strength), min(1.0, 2.0 * coverage));
#ifdef HIGH_QUALITY
  extent = 1.1;
#endif
  float radius = 1.05 * cornerDistance * extent * outward;
  float lit = strength * (1.0 - smoothstep(0.55, 1.0, outward));
  float span = radius / scale;
  float along = -log(span + 0.03);
  // A few wide sheets of light turn slowly, and take the second colour between them.
  vec2 turns = vec2(2.0, 3.0) * (uv.x + 0.02 * along) + vec2(flow.x, unitFloat(seed) - flow.x);
  float sheets = cloudContrast * dot(vec2(0.6, 0.4), sin(TAU * turns));
  vec4 hue = glowAt(smoothstep(0.05, 0.9, span * (1.0 - 0.9 * sheets)));
  // All sectors meet at the vanishing point, so the clouds must have gone by then.
  float wall = smoothstep(0.0, 0.3, span);

  // The far end glows.
  vec4 paleHue = mix(hue, vec4(hue.a), 0.3);
  float mist = (0.12 + 0.25 * (1.0 - cloudContrast) * wall) * exp(-span);
  baseLight = lit * (hue * (0.5 * exp(-4.0 * span) + mist) + paleHue * 0.43 * strength * exp(-9.0 * span) + hue.a * 2.0 * coreHeat * exp(-22.0 * span));
  cloudLight = lit * cloudContrast * mix(hue, paleHue, 0.5) * (3.7 + 1.2 * sheets) * wall * exp(-1.25 * span);

  // The flash spreads outwards. It is white only as far as it is opaque, since translucent white looks grey.
  float covered = smoothstep(0.0, 1.0, 2.0 * coverage - min(1.0, extent * outward));
  float heat = covered * (0.5 + 3.5 * coverage) * exp(-10.0 * span / (0.2 + coverage));
  // Exponential tone mapping, so that it approaches white with no visible edge.
  vec3 flash = 1.0 - exp(-hue.rgb * (0.06 + 1.5 * exp(-2.8 * span) + heat) - 0.75 * heat);
  flash = max(flash, hue.rgb * exp(-2.2 * span));
  baseLight = mix(baseLight, vec4(flash, 1.0), covered);
  vec3 wallLight = cloudContrast * mix(hue, paleHue, 0.6).rgb * (1.0 - 0.8 * flash) * 5.0 * wall * exp(-1.3 * span);
  cloudLight = mix(cloudLight, vec4(wallLight, 1.0), covered);

  cloudCoord = vec3(texelsAt(vec2(2.0 * uv.x + 0.012 * along, 0.045 * along)), 0.2);
  // The last column must meet the first exactly.
  vec2 outwards = direction(TAU * fract(uv.x) + rollRadians);
  tunnelCoord = vec4(span * outwards, covered, sheets);
  gl_Position = clipPosition(origin + steerOffset * (1.0 - 0.7 * sqrt(extent) * uv.y) + radius * outwards);
#ifdef HIGH_QUALITY
  // The fragment shader computes its own light, and needs only to fade it at the mesh's edge.
  cloudLight.a = max(covered, 1.0 - smoothstep(0.8, 1.0, outward));
#else
  // Drawn with perspective, so that the clouds' rays run straight across the grid's diagonals.
  gl_Position /= span + 0.01;
#endif
}
