// The nebula, the tunnel and the jump's cover, worked out at the vertices of a polar grid. Without a
// GPU, noise for each pixel, or even one texture read, would take the whole frame.

uniform int sectors;
uniform int rings;
// Half the box's diagonal.
uniform float scale;
uniform float nebula;
uniform float tunnel;
uniform float cover;
// How strongly the tunnel is mottled.
uniform float mottle;
// How far the nebula and the tunnel have moved, in cells of their noise.
uniform vec2 flow;

// Premultiplied colour.
out vec4 light;

// `flow` wraps at this, and so does the noise.
const int PERIOD = 256;

float lattice(int column, int row) {
  return fraction(scramble(seed + uint(column) * 0x9e3779b9u + uint(row & (PERIOD - 1))));
}

// Value noise from 0 to 1 that repeats after so many columns.
float noise(vec2 place, float columns) {
  vec2 cell = floor(place);
  vec2 blend = smoothstep(0.0, 1.0, place - cell);
  int left = int(mod(cell.x + 0.5, columns));
  int right = int(mod(cell.x + 1.5, columns));
  int row = int(cell.y);
  return mix(
    mix(lattice(left, row), lattice(right, row), blend.x),
    mix(lattice(left, row + 1), lattice(right, row + 1), blend.x),
    blend.y
  );
}

vec4 glowAt(float hue) {
  vec4 color = mix(glowColors[0], glowColors[1], hue);
  return vec4(color.rgb, 1.0) * color.a;
}

// A slanting band of cloud, like the Milky Way.
vec4 nebulaAt(vec2 place) {
  vec2 drift = vec2(0.0, flow.x);
  float broad = noise(place * 1.9 + drift, 64.0);
  float fine = noise(place.yx * 4.3 + broad - drift, 64.0);
  float aside = dot(place, vec2(0.42, 0.91)) + 0.45 * (broad - 0.5);
  float band = exp(-7.0 * aside * aside);
  float cloud = (0.18 + band) * (0.25 + 0.75 * mix(broad, fine, 0.5));
  return glowAt(smoothstep(-0.6, 0.6, broad - fine - 0.7 * place.x)) * cloud * cloud * 0.62;
}

void main() {
  int cell = gl_VertexID / 6;
  int vertex = gl_VertexID - 6 * cell;
  int corner = vertex < 3 ? vertex : vertex - 2;
  int ring = cell / sectors;
  float turns = float((cell - ring * sectors + (corner & 1)) % sectors) / float(sectors);
  float outwards = float(ring + (corner >> 1)) / float(rings);
  // Rings are closer near the vanishing point, where the detail is. The last clears the corners.
  float radius = 1.1 * reach * outwards * mix(outwards, 1.0, 0.25);
  float span = radius / scale;

  light = vec4(0.0);
  if (nebula > 0.0) light = nebula * nebulaAt(span * direction(TURN * turns));
  if (tunnel + cover > 0.0) {
    float along = -log(span + 0.04);
    float twisted = turns + 0.035 * along;
    float billow = noise(vec2(twisted * 9.0, along * 1.3 + flow.y), 9.0);
    float ray = noise(vec2(turns * 26.0, along * 0.5 + flow.y), 26.0);
    // All sectors meet at the vanishing point, so they must agree there.
    float wall = mix(0.5, mix(billow, ray, 0.45), mottle * smoothstep(0.0, 0.1, span));
    vec4 hue = glowAt(smoothstep(0.1, 1.1, span + 0.9 * (0.5 - wall)));
    // The mouth is darker than the wall, so that a headline in front of it can be read.
    float lit = mix(0.45, 1.0, smoothstep(0.02, 0.3, span)) * exp(-1.5 * span);
    light += tunnel * hue * lit * wall * wall * 2.4 * (1.0 - light.a);

    float heat = exp(-2.4 * span) * (0.55 + 1.3 * wall) + 0.5 * wall * wall;
    vec3 blaze = hue.rgb * min(1.0, 1.3 * heat);
    blaze = mix(blaze, vec3(1.0), smoothstep(0.45, 1.25, heat));
    float covered = smoothstep(0.0, 1.0, cover * 2.0 - radius / (1.1 * reach)) * mix(cover, 1.0, cover);
    light = mix(light, vec4(blaze, 1.0), covered);
  }
  vec2 place = radius * direction(TURN * turns + rollRadians);
  gl_Position = clipPosition(origin + lean * (1.0 - 0.7 * outwards) + place);
}
