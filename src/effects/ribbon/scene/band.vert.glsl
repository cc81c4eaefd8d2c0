// Lengths are in device pixels unless they say otherwise.

// Centre in CSS px, then the normal, which is longer than 1 at a mitre.
in vec4 rib;
// Distance along the run, the run's length and its start, in CSS px; then the flags.
in vec4 station;
// Radians for each CSS px, towards the normal; then the shares of the half width on the left and right.
in vec3 bend;

uniform vec2 boxSize;
uniform vec2 pan;
uniform float pixelRatio;
uniform float thickness;
// The whole line and its drawn part, in CSS px.
uniform vec2 lineLengths;
uniform float twist;
uniform float taper;
uniform float fade;
uniform float spinCycles;
// How far an open line has morphed into a loop.
uniform float looping;
// A trail's opacity, or -1 on a path.
uniform float trailLife;
// For each: the length of one repeat in CSS px, and how many repeats it has flowed on.
uniform vec2 gradientRepeat;
uniform vec2 textureRepeat;
uniform vec2 textRepeat;
// From back to front, as sim/strands.ts writes them; the width is 0 after the last.
uniform vec4 strands[34];
// How far a strand must overhang the hem of one below before it hides it. Huge if it is translucent.
uniform float overhang;
uniform float weaveLength;

// From the middle of the silhouette, and its half width.
out vec2 silhouette;
// The distances from both ends.
out vec2 ends;
// The place in the gradient, and the opacity.
out vec2 dye;
// The place in the texture and in the text, in repeats, times z.
out vec3 print;
// The cross-section is offset(v) = x·v + y·v² for v from -1 to 1; z is this point's offset.
out vec3 section;
// The cloth's tilt across the band is x + y·v. z is where the light is, and w is how much it
// brightens for each pixel of stretch.
out vec4 tilt;

// From the middle of the strand that lies on this one, and where its shadow ends, in shadow lengths.
out vec2 cover;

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
const float CURL = 0.55;
// In band widths.
const float SHADOW_LENGTH = 0.2;

bool isFlagged(int flag) {
  return (int(station.w) & flag) != 0;
}

float closure() {
  return isFlagged(CLOSED) ? 1.0 : looping;
}

// A loop takes a whole number of repeats, so that it has no seam.
float repeatsAt(float along, vec2 repeat) {
  float onLoop = along * max(1.0, round(station.y / repeat.x)) / max(station.y, 1e-6);
  return mix((along + station.z) / repeat.x, onLoop, closure()) - repeat.y;
}

// From 0 at an end to 1 in the middle. A trail has only one end, its tail.
float inwardAt(float lap) {
  float fromStart = station.x / max(station.y, 1e-6);
  return trailLife >= 0.0 ? lap : mix(2.0 * min(fromStart, 1.0 - fromStart), 1.0, closure());
}

// From 0 at a moving tip to 1 a little behind it.
float behindTip() {
  float toTip = (lineLengths.y - station.z - station.x) * pixelRatio / (2.5 * thickness);
  return trailLife >= 0.0 || lineLengths.y < lineLengths.x ? clamp(toTip, 0.0, 1.0) : 1.0;
}

float easeOut(float share) {
  return share * (2.0 - share);
}

// A strand where it crosses this rib, with offsets from the centre line.
struct Cut {
  float halfWidth;
  // Of the cross-section's origin, and of its silhouette.
  float origin;
  float middle;
  float extent;
  vec2 section;
  // The sine and cosine of the angle by which it has turned over.
  vec2 roll;
};

Cut cutOf(vec4 strand, float reach, float weaveCycles, float angle) {
  float halfWidth = reach * strand.x;
  float origin = (reach - halfWidth) * sin(TURN * (weaveCycles + strand.y));
#ifdef SILK
  float amount = min(1.0, abs(twist));
  angle += TURN * amount * strand.z;
  vec2 roll = vec2(sin(angle), cos(angle));
  vec2 section = halfWidth * vec2(roll.y, -CURL * amount * roll.x);
  origin -= 0.5 * section.y;
  // The silhouette is bounded by the two hems, and by the fold where one lies between them.
  float fold = clamp(-0.5 * section.x * section.y / (section.y * section.y + 1e-9), -1.0, 1.0);
  float atFold = fold * (section.x + fold * section.y);
  float low = min(section.y - abs(section.x), atFold);
  float high = max(section.y + abs(section.x), atFold);
  return Cut(halfWidth, origin, origin + 0.5 * (low + high), 0.5 * (high - low), section, roll);
#else
  return Cut(halfWidth, origin, origin, halfWidth, vec2(0.0), vec2(0.0));
#endif
}

// Draws in each edge of `span` that lies under an opaque strand, so that fewer pixels are shaded twice.
vec2 uncovered(vec2 span, Cut over) {
  vec2 hiding = over.middle + vec2(-over.extent, over.extent);
  if (hiding.x < span.x - overhang) span.x = clamp(hiding.y - 2.0 * FRINGE, span.x, span.y);
  if (hiding.y > span.y + overhang) span.y = clamp(hiding.x + 2.0 * FRINGE, span.x, span.y);
  return span;
}

// The roll that all strands share.
float angleAt(float lap) {
  float turns = mix(0.5 * twist, round(0.5 * twist), closure());
  float spin = 2.0 * TURN * spinCycles;
  // Less than a half-turn would vanish edge-on if it went right round, so it rocks.
  return TURN * turns * (lap - 0.5) - (abs(twist) < 1.0 ? twist * sin(spin) : spin);
}

void main() {
  vec4 strand = strands[gl_InstanceID];
  bool isLoop = isFlagged(CLOSED);
  float lap = isLoop ? station.x / station.y : (station.z + station.x) / max(lineLengths.x, 1e-6);
  float inward = inwardAt(lap);
  float fullReach = 0.5 * thickness * mix(1.0, easeOut(inward) * easeOut(behindTip()), taper);
  // Gathered cloth is narrower, and its middle lies towards the outside of the bend.
  float reach = 0.5 * fullReach * (bend.z + bend.y);
  float shift = 0.5 * fullReach * (bend.z - bend.y);
  float weaveCycles = repeatsAt(station.x, vec2(weaveLength, spinCycles));
  float angle = angleAt(lap);
  Cut cut = cutOf(strand, reach, weaveCycles, angle);

  vec2 span = cut.middle + vec2(-1.0, 1.0) * (cut.extent + FRINGE);
#ifdef SILK
  vec4 next = strands[gl_InstanceID + 1];
  Cut over = cutOf(next, reach, weaveCycles, angle);
  span = uncovered(uncovered(span, over), cutOf(strands[gl_InstanceID + 2], reach, weaveCycles, angle));
#endif

  float side = isFlagged(RIGHT) ? 1.0 : -1.0;
  float offset = side > 0.0 ? span.y : span.x;
  // Only what lies outside a join swings round it.
  float outer = isFlagged(HINGE) ? -side : isFlagged(SWING) ? side : 0.0;
  if ((offset + shift) * outer < 0.0) offset = -shift;
  float beyond = (cut.extent + FRINGE) * (isFlagged(START_CAP) ? -1.0 : isFlagged(END_CAP) ? 1.0 : 0.0);

  float drawn = min(station.y, lineLengths.y - station.z);
  ends = vec2(station.x, drawn - station.x) * pixelRatio + vec2(beyond, -beyond);
  if (isLoop && drawn > station.y - 0.01) ends = vec2(FAR);
  silhouette = vec2(offset - cut.middle, cut.extent);

#ifdef SILK
  section = vec3(cut.section, offset - cut.origin);
  float light = sin(TURN * (weaveCycles - spinCycles + strand.z));
  tilt = vec4(-cut.roll.x, -1.2 * CURL * cut.roll.y, 0.35 + 0.3 * light, 0.3 / max(cut.halfWidth, 0.5));
  // A thread casts next to no shadow.
  float heft = smoothstep(0.0, 0.2, next.x);
  cover = vec2(offset - over.middle, over.extent) / (2.0 * SHADOW_LENGTH * reach + 0.5) + vec2(0.0, heft);
#endif

  float along = station.x + beyond / pixelRatio;
  print = vec3(repeatsAt(along, textureRepeat), repeatsAt(along, textRepeat), 1.0);
  // Text that is much longer than its loop scrolls through it, rather than being squeezed in.
  if (textRepeat.x > 1.5 * station.y) print.y = (along + station.z) / textRepeat.x - textRepeat.y;
  // In a bend, two ribs span a trapezium. Weighted by its width, a straight line across it stays
  // straight, where it would otherwise break at the edge between the two triangles.
  print *= clamp(1.0 - bend.x * (offset + shift) / pixelRatio, 0.2, 1.8);
  float opacity = (fade > 0.0 ? smoothstep(0.0, fade, inward) : 1.0) * smoothstep(0.0, 0.8, abs(trailLife));
  dye = vec2(repeatsAt(station.x, gradientRepeat) + strand.w, opacity);

  vec2 place = rib.xy + pan + (rib.zw * (offset + shift) + vec2(rib.w, -rib.z) * beyond) / pixelRatio;
  gl_Position = vec4((2.0 * place / boxSize - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
