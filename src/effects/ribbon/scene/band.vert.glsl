// Lengths are in device pixels unless they say otherwise.

// Centre in CSS px, then the normal, which is longer than 1 at a mitre.
in vec4 rib;
// Distance along the run, the run's length and its start, in CSS px; then the flags of strip.ts.
in vec4 station;

uniform vec2 boxSize;
uniform vec2 pan;
uniform float pixelRatio;
uniform float thickness;
// The whole line and its drawn part, in CSS px.
uniform vec2 lineLengths;
uniform float strands;
uniform float twist;
uniform float taper;
uniform float spinCycles;
// A trail's opacity, or -1 on a path.
uniform float trailLife;
// For each: the length of one repeat in CSS px, and how many repeats it has flowed on.
uniform vec2 gradientRepeat;
uniform vec2 textureRepeat;
uniform vec2 textRepeat;

// From the middle of the silhouette, its half width, and the distances from both ends.
out vec4 silhouette;
// The place in the gradient, and the opacity.
out vec2 dye;
// The place in the texture and in the text, in repeats.
out vec2 print;
// The cross-section is offset(v) = x·v + y·v² for v from -1 to 1; z is this point's offset.
out vec3 section;
// The sine and cosine of the band's roll, and how far the light has swung.
out vec3 roll;

const float PI = 3.14159265;
const float TURN = 2.0 * PI;
// Room for the smooth edge, also where it runs at a slant.
const float FRINGE = 2.0;
const float FAR = 1e4;

bool isFlagged(int flag) {
  return (int(station.w) & flag) != 0;
}

// A loop takes a whole number of repeats, so that it has no seam.
float repeatsAt(float along, vec2 repeat, bool isLoop) {
  float perPixel = isLoop ? max(1.0, round(station.y / repeat.x)) / station.y : 1.0 / repeat.x;
  return (isLoop ? along : along + station.z) * perPixel - repeat.y;
}

// From 0 at an end to 1 where the band has its full width.
float swell(float lap) {
  float fromStart = station.x / max(station.y, 1e-6);
  float toTip = (lineLengths.y - station.z - station.x) * pixelRatio / (3.0 * thickness);
  bool isTrail = trailLife >= 0.0;
  float ends = isTrail ? lap : isFlagged(4) ? 1.0 : 2.0 * min(fromStart, 1.0 - fromStart);
  bool hasTip = isTrail || lineLengths.y < lineLengths.x;
  float tip = hasTip ? sqrt(1.0 - pow(1.0 - clamp(toTip, 0.0, 1.0), 2.0)) : 1.0;
  return sin(0.5 * PI * ends) * tip;
}

void main() {
  bool isLoop = isFlagged(4);
  float side = isFlagged(1) ? 1.0 : -1.0;
  float lap = isLoop ? station.x / station.y : (station.z + station.x) / max(lineLengths.x, 1e-6);
  float reach = 0.5 * thickness * mix(1.0, swell(lap), taper);

  // From -1 for the strand at the back to 1 for the one in front.
  float rank = strands > 1.0 ? 2.0 * float(gl_InstanceID) / (strands - 1.0) - 1.0 : 0.0;
  float crowd = smoothstep(3.0, 16.0, strands);
  float widthShare = strands > 1.0 ? min(0.72, 2.2 / strands) * (1.0 - 0.55 * crowd) * (1.0 - 0.3 * rank * (1.0 - crowd)) : 1.0;
  float halfWidth = reach * widthShare;
  float weave = TURN * (lap * (isLoop ? 3.0 : 1.1) - spinCycles) + rank * 1.9 + 0.6;
  float centre = (reach - halfWidth) * sin(weave);
  vec2 span = vec2(-halfWidth, halfWidth);

#ifdef SILK
  float turns = isLoop ? round(0.5 * twist) : 0.5 * twist;
  float amount = min(1.0, abs(twist));
  // Less than a half-turn would vanish edge-on if it went right round, so it rocks.
  float spin = amount < 1.0 ? amount * sin(TURN * 2.0 * spinCycles) : TURN * 2.0 * spinCycles;
  float angle = TURN * turns * (lap - 0.5) - spin + amount * (rank * 0.9 + 0.5);
  // The band stays face-on for longer than it takes to turn over.
  angle -= 0.22 * sin(2.0 * angle);
  roll = vec3(sin(angle), cos(angle), sin(TURN * (2.0 * lap + 3.0 * spinCycles) + rank));
  section.xy = halfWidth * vec2(roll.y, -0.42 * amount * roll.x);
  centre -= 0.5 * section.y;
  // The silhouette is bounded by the two hems, and by the fold where one lies between them.
  float fold = clamp(-0.5 * section.x * section.y / (section.y * section.y + 1e-9), -1.0, 1.0);
  float atFold = fold * (section.x + fold * section.y);
  span = vec2(min(section.y - abs(section.x), atFold), max(section.y + abs(section.x), atFold));
#endif

  float middle = centre + 0.5 * (span.x + span.y);
  float extent = 0.5 * (span.y - span.x);
  float offset = middle + side * (extent + FRINGE);
  // Only what lies outside a join swings round it.
  float outer = isFlagged(2) ? -side : isFlagged(32) ? side : 0.0;
  if (offset * outer < 0.0) offset = 0.0;
  float beyond = (extent + FRINGE) * (isFlagged(8) ? -1.0 : isFlagged(16) ? 1.0 : 0.0);

  float drawn = min(station.y, lineLengths.y - station.z);
  vec2 ends = vec2(station.x, drawn - station.x) * pixelRatio + vec2(beyond, -beyond);
  bool isEndless = isLoop && drawn > station.y - 0.01;
  silhouette = vec4(offset - middle, extent, isEndless ? vec2(FAR) : min(ends, FAR));
  section.z = offset - centre;

  float along = station.x + beyond / pixelRatio;
  print = vec2(repeatsAt(along, textureRepeat, isLoop), repeatsAt(along, textRepeat, isLoop));
  float opacity = trailLife < 0.0 ? 1.0 : smoothstep(0.0, 0.45, lap) * smoothstep(0.0, 0.8, trailLife);
  dye = vec2(repeatsAt(station.x, gradientRepeat, isLoop) + 0.13 * rank, opacity);

  vec2 place = rib.xy + pan + (rib.zw * offset + vec2(rib.w, -rib.z) * beyond) / pixelRatio;
  gl_Position = vec4((2.0 * place / boxSize - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
