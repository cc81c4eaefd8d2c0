// Lengths are in device pixels unless they say otherwise.

// Centre in CSS px, then the normal, which is longer than 1 at a mitre.
in vec4 rib;
// Distance along the run, the run's length and its start, in CSS px; then the flags.
in vec4 station;

uniform vec2 boxSize;
uniform vec2 pan;
uniform float pixelRatio;
uniform float thickness;
// The whole line and its drawn part, in CSS px.
uniform vec2 lineLengths;
uniform float twist;
uniform float taper;
uniform float spinCycles;
// A trail's opacity, or -1 on a path.
uniform float trailLife;
// For each: the length of one repeat in CSS px, and how many repeats it has flowed on.
uniform vec2 gradientRepeat;
uniform vec2 textureRepeat;
uniform vec2 textRepeat;
// Two vectors for each instance, as sim/strands.ts writes them.
uniform vec4 strands[64];

// From the middle of the silhouette, its half width, and the distances from both ends.
out vec4 silhouette;
// The place in the gradient, the opacity, and a number that is negative where the strand is hidden.
out vec3 dye;
// The place in the texture and in the text, in repeats.
out vec2 print;
// The cross-section is offset(v) = x·v + y·v² for v from -1 to 1; z is this point's offset.
out vec3 section;
// The cloth's tilt across the band is x + y·v. z is where the light is, and w is 1 / half width.
out vec4 tilt;

// As in sim/strip.ts.
const int RIGHT = 1;
const int HINGE = 2;
const int CLOSED = 4;
const int START_CAP = 8;
const int END_CAP = 16;
const int SWING = 32;

const float PI = 3.14159265;
const float TURN = 2.0 * PI;
// Room for the smooth edge, also where it runs at a slant.
const float FRINGE = 1.5;
const float FAR = 1e4;
// The depth of the cross-section's curl, in half widths.
const float CURL = 0.45;

bool isFlagged(int flag) {
  return (int(station.w) & flag) != 0;
}

// A loop takes a whole number of repeats, so that it has no seam.
float repeatsAt(float along, vec2 repeat) {
  float onLoop = along * max(1.0, round(station.y / repeat.x)) / station.y;
  return (isFlagged(CLOSED) ? onLoop : (along + station.z) / repeat.x) - repeat.y;
}

// From 0 at an end to 1 where the band has its full width.
float swell(float lap) {
  float fromStart = station.x / max(station.y, 1e-6);
  bool isTrail = trailLife >= 0.0;
  float inward = isTrail ? lap : isFlagged(CLOSED) ? 1.0 : 2.0 * min(fromStart, 1.0 - fromStart);
  float toTip = (lineLengths.y - station.z - station.x) * pixelRatio / (2.5 * thickness);
  float nearTip = isTrail || lineLengths.y < lineLengths.x ? 1.0 - clamp(toTip, 0.0, 1.0) : 0.0;
  return inward * (2.0 - inward) * (1.0 - nearTip * nearTip);
}

void main() {
  vec4 strand = strands[2 * gl_InstanceID];
  vec4 lead = strands[2 * gl_InstanceID + 1];
  bool isLoop = isFlagged(CLOSED);
  float lap = isLoop ? station.x / station.y : (station.z + station.x) / max(lineLengths.x, 1e-6);
  float reach = 0.5 * thickness * mix(1.0, swell(lap), taper);
  float halfWidth = reach * strand.x;
  float weave = TURN * (lap * (isLoop ? round(2.0 * strand.z) : strand.z) - spinCycles + lead.x);
  float centre = reach * strand.y * sin(weave);
  float shown = strand.w * cos(weave);
  vec2 span = vec2(-halfWidth, halfWidth);

#ifdef SILK
  float turns = isLoop ? round(0.5 * twist) : 0.5 * twist;
  float amount = min(1.0, abs(twist));
  // Less than a half-turn would vanish edge-on if it went right round, so it rocks.
  float spin = amount < 1.0 ? amount * sin(2.0 * TURN * spinCycles) : 2.0 * TURN * spinCycles;
  float angle = TURN * (turns * (lap - 0.5) + amount * lead.y) - spin;
  // The band stays face-on for longer than it takes to turn over.
  angle -= 0.2 * sin(2.0 * angle);
  vec2 roll = vec2(sin(angle), cos(angle));
  float light = sin(TURN * (2.0 * lap + 3.0 * spinCycles + lead.y));
  tilt = vec4(-roll.x, -2.0 * CURL * roll.y, light, 1.0 / max(halfWidth, 0.5));
  section.xy = halfWidth * vec2(roll.y, -CURL * amount * roll.x);
  centre -= 0.5 * section.y;
  // The silhouette is bounded by the two hems, and by the fold where one lies between them.
  float fold = clamp(-0.5 * section.x * section.y / (section.y * section.y + 1e-9), -1.0, 1.0);
  float atFold = fold * (section.x + fold * section.y);
  span = vec2(min(section.y - abs(section.x), atFold), max(section.y + abs(section.x), atFold));
#endif

  float side = isFlagged(RIGHT) ? 1.0 : -1.0;
  float middle = centre + 0.5 * (span.x + span.y);
  float extent = 0.5 * (span.y - span.x);
  // Well inside its hidden stretch, a strand has no area to fill.
  float offset = middle + (shown < -0.6 ? 0.0 : side * (extent + FRINGE));
  // Only what lies outside a join swings round it.
  float outer = isFlagged(HINGE) ? -side : isFlagged(SWING) ? side : 0.0;
  if (offset * outer < 0.0) offset = 0.0;
  float beyond = (extent + FRINGE) * (isFlagged(START_CAP) ? -1.0 : isFlagged(END_CAP) ? 1.0 : 0.0);

  float drawn = min(station.y, lineLengths.y - station.z);
  vec2 ends = vec2(station.x, drawn - station.x) * pixelRatio + vec2(beyond, -beyond);
  bool isEndless = isLoop && drawn > station.y - 0.01;
  silhouette = vec4(offset - middle, extent, isEndless ? vec2(FAR) : ends);
  section.z = offset - centre;

  float along = station.x + beyond / pixelRatio;
  print = vec2(repeatsAt(along, textureRepeat), repeatsAt(along, textRepeat));
  float fade = smoothstep(0.0, 0.45, lap) * smoothstep(0.0, 0.8, trailLife);
  dye = vec3(repeatsAt(station.x, gradientRepeat) + lead.z, trailLife < 0.0 ? 1.0 : fade, shown);

  vec2 place = rib.xy + pan + (rib.zw * offset + vec2(rib.w, -rib.z) * beyond) / pixelRatio;
  gl_Position = vec4((2.0 * place / boxSize - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
