// Lengths are in device pixels unless they say otherwise.
// Choices are written as mix(otherwise, value, condition). Each `if`, `?:` or `&&` would be a
// branch, and without a GPU branches take long to compile, which delays the first frame.
// Both operands must be finite, because some drivers let a NaN through from the other one.

// Centre in CSS px, then the normal, which is longer than 1 at a mitre.
in vec4 centerAndNormal;
// Distance along the subpath, the subpath's length and its start, in CSS px; then the flags.
in vec4 arcLength;
// Curvature in radians per CSS px, towards the normal; then the width scales on the left and
// right.
in vec3 bendShape;

uniform vec2 boxSize;
uniform vec2 pan;
uniform float pixelRatio;
uniform float thickness;
// The whole line and its drawn part, in CSS px.
uniform vec2 lineLengths;
uniform float twist;
uniform float taper;
uniform float tipTaper;
// The depth of the cross-section's curl, in half widths.
uniform float curl;
// The share of its width that the band loses towards its start, or if negative towards its end.
uniform float flare;
// How far light reaches past the band's edge.
uniform float glow;
uniform float fade;
uniform float spinPhase;
// How far an open line has morphed into a loop.
uniform float loopBlend;
// A trail's opacity, or -1 on a path.
uniform float trailOpacity;
// For each: the length of one repeat in CSS px, and how many repeats it has flowed on.
uniform vec2 gradientRepeat;
uniform vec2 textureRepeat;
uniform vec2 textRepeat;
// The strand at the back, and the change from each strand to the next, as in sim/strands.ts.
uniform vec4 firstStrand;
uniform vec4 strandStep;
uniform float strandCount;
// How far an upper strand must extend past the edge of a lower one to occlude it. Huge if
// translucent.
uniform float occlusionMargin;
uniform float weaveLength;

// From the middle of the silhouette, and its half width.
out vec2 silhouette;
// The distances from both ends.
out vec2 endDistances;
// The position in the gradient, and the opacity.
out vec2 gradientCoord;
// The position in the texture and in the text, in repeats, multiplied by z.
out vec3 textureCoord;
// The cross-section is offset(v) = x·v + y·v² for v from -1 to 1; z is this point's offset.
out vec3 section;
// The place in the box, for the grain.
out vec2 pixel;

#ifdef TWO_LAYERS
// The sine and cosine of the roll, the curl, and the side that is drawn: 1 for the front, -1 for the back.
out vec4 pose;
// The line's normal; then the surface's slope along the band, as x + y·v.
out vec4 frame;
// The place along the band in cycles, two slow waves of it, and the strand's half width.
out vec4 along;
// For each of the two strands above: the distance from its middle, and where its shadow ends.
out vec4 shadows;
#else
// The surface's slope across the band is x + y·v. z is the light's direction, and w is the
// brightness gained for each pixel of projected half width.
out vec4 lighting;

// The distance from the middle of the strand above, and where its shadow ends, in shadow lengths.
out vec2 shadowCoord;
#endif

// As in sim/triangle-strip.ts.
const int RIGHT = 1;
const int JOIN_INNER = 2;
const int CLOSED = 4;
const int START_CAP = 8;
const int END_CAP = 16;
const int JOIN_OUTER = 32;

const float PI = 3.14159265;
const float TURN = 2.0 * PI;
// Room for the antialiased edge, also where it is slanted.
const float ANTIALIAS_PIXELS = 1.5;
const float FAR = 1e4;
// In band widths.
const float SHADOW_LENGTH = 0.2;

// 1 or 0.
float flag(int bit) {
  return float((int(arcLength.w) & bit) != 0);
}

float loopAmount() {
  return max(flag(CLOSED), loopBlend);
}

// After the last one, strands have no width.
vec4 strandAt(int index) {
  float rank = float(index);
  return (firstStrand + rank * strandStep) * float(rank < strandCount);
}

// A loop takes a whole number of repeats, so that it has no seam.
float repeatsAt(float along, vec2 repeat) {
  float onLoop = along * max(1.0, round(arcLength.y / repeat.x)) / max(arcLength.y, 1e-6);
  return mix((along + arcLength.z) / repeat.x, onLoop, loopAmount()) - repeat.y;
}

// From 0 at an end to 1 in the middle. A trail has only one end, its tail.
float endDistanceAt(float pathFraction) {
  float fromStart = arcLength.x / max(arcLength.y, 1e-6);
  float onPath = mix(2.0 * min(fromStart, 1.0 - fromStart), 1.0, loopAmount());
  return mix(onPath, pathFraction, trailOpacity >= 0.0);
}

// From 0 at a moving tip to 1 a little behind it.
float tipFalloff() {
  float toTip = (lineLengths.y - arcLength.z - arcLength.x) * pixelRatio / (2.5 * thickness);
  return mix(1.0, clamp(toTip, 0.0, 1.0), any(bvec2(trailOpacity >= 0.0, lineLengths.y < lineLengths.x)));
}

float easeOut(float t) {
  return t * (2.0 - t);
}

// A strand's cross-section at this vertex, with offsets from the centre line.
struct CrossSection {
  float halfWidth;
  // Of the cross-section's origin, and of its silhouette.
  float origin;
  float middle;
  float extent;
  vec2 section;
  // The sine and cosine of the angle by which it has turned over.
  vec2 roll;
};

CrossSection crossSectionOf(vec4 strand, float halfThickness, float weavePhase, float angle) {
  float halfWidth = halfThickness * strand.x;
  float origin = (halfThickness - halfWidth) * sin(TURN * (weavePhase + strand.y));
#ifdef SILK
  float amount = min(1.0, abs(twist));
  angle += TURN * amount * strand.z;
  vec2 roll = vec2(sin(angle), cos(angle));
  vec2 section = halfWidth * vec2(roll.y, -curl * amount * roll.x);
  // Seen edge-on, a strand moves towards the middle, or a gap would open beside it.
  origin = origin * (1.0 - 0.3 * roll.x * roll.x) - 0.5 * section.y;
  // The silhouette is bounded by the two edges, and by the fold where one lies between them.
  float fold = clamp(-0.5 * section.x * section.y / (section.y * section.y + 1e-9), -1.0, 1.0);
  float atFold = fold * (section.x + fold * section.y);
  float low = min(section.y - abs(section.x), atFold);
  float high = max(section.y + abs(section.x), atFold);
  return CrossSection(halfWidth, origin, origin + 0.5 * (low + high), 0.5 * (high - low), section, roll);
#else
  // Fine threads wind round the centre line, so they are bolder in front of it and finer behind.
  float nearness = cos(TURN * (weavePhase + strand.y));
  halfWidth *= 1.0 + 0.68 * nearness * (1.0 - smoothstep(0.02, 0.1, strand.x));
  return CrossSection(halfWidth, origin, origin, halfWidth, vec2(0.0), vec2(0.0));
#endif
}

// Trims each end of `span` that lies under an opaque strand, to reduce overdraw.
vec2 trimOccluded(vec2 span, CrossSection above) {
  vec2 occluded = above.middle + vec2(-above.extent, above.extent);
  span.x = mix(span.x, clamp(occluded.y - 2.0 * ANTIALIAS_PIXELS, span.x, span.y), occluded.x < span.x - occlusionMargin);
  span.y = mix(span.y, clamp(occluded.x + 2.0 * ANTIALIAS_PIXELS, span.x, span.y), occluded.y > span.y + occlusionMargin);
  return span;
}

// The offsets that one side of a strand covers: from an edge to the fold, or to the other edge.
vec2 faceSpan(CrossSection strand, float face) {
  float slope = strand.section.x;
  float depth = mix(strand.section.y, 1e-3, abs(strand.section.y) < 1e-3);
  vec2 v = vec2(clamp(-0.5 * slope / depth, -1.0, 1.0), sign(face * depth));
  vec2 offsets = strand.origin + v * (slope + v * depth);
  return vec2(min(offsets.x, offsets.y), max(offsets.x, offsets.y));
}

// The distance from the middle of a strand above, and where its shadow ends, in shadow lengths.
vec2 shadowOf(vec4 strand, CrossSection above, float offset, float halfThickness) {
  // A thin strand casts almost no shadow.
  float strength = smoothstep(0.0, 0.2, strand.x);
  return vec2(offset - above.middle, above.extent) / (2.0 * SHADOW_LENGTH * halfThickness + 0.5) + vec2(0.0, strength);
}

// The roll that all strands share.
float angleAt(float pathFraction) {
  float turns = mix(0.5 * twist, round(0.5 * twist), loopAmount());
  float spin = 2.0 * TURN * spinPhase;
  // With less than a half-turn, a full rotation would show the band edge-on, so it oscillates
  // instead.
  return TURN * turns * (pathFraction - 0.5) - mix(spin, twist * sin(spin), abs(twist) < 1.0);
}

void main() {
#ifdef TWO_LAYERS
  int index = gl_InstanceID / 2;
  float face = float(2 * (gl_InstanceID & 1) - 1);
#else
  int index = gl_InstanceID;
#endif
  vec4 strand = strandAt(index);
  bool isLoop = flag(CLOSED) > 0.0;
  float pathFraction = mix((arcLength.z + arcLength.x) / max(lineLengths.x, 1e-6), arcLength.x / max(arcLength.y, 1e-6), isLoop);
#ifdef TAPER_OR_FADE
  float endDistance = endDistanceAt(pathFraction);
  float tip = easeOut(tipFalloff());
  float tapered = mix(1.0, easeOut(endDistance) * tip, taper) * mix(1.0, tip, tipTaper - taper);
  float opacity = mix(1.0, smoothstep(0.0, max(fade, 1e-6), endDistance), fade > 0.0) * smoothstep(0.0, 0.8, abs(trailOpacity));
#else
  float tapered = 1.0;
  float opacity = 1.0;
#endif
  float flared = 1.0 - abs(flare) * mix(pathFraction, 1.0 - pathFraction, flare > 0.0);
  float taperedHalfThickness = 0.5 * thickness * tapered * flared;
  // In a tight bend the band is narrower, and its middle moves towards the outside.
  float halfThickness = 0.5 * taperedHalfThickness * (bendShape.z + bendShape.y);
  float shift = 0.5 * taperedHalfThickness * (bendShape.z - bendShape.y);
  float weavePhase = repeatsAt(arcLength.x, vec2(weaveLength, spinPhase));
  float angle = angleAt(pathFraction);
  CrossSection current = crossSectionOf(strand, halfThickness, weavePhase, angle);

  vec2 span = current.middle + vec2(-1.0, 1.0) * (current.extent + ANTIALIAS_PIXELS);
#ifdef SILK
  vec4 next = strandAt(index + 1);
  CrossSection above = crossSectionOf(next, halfThickness, weavePhase, angle);
  vec4 afterNext = strandAt(index + 2);
  CrossSection top = crossSectionOf(afterNext, halfThickness, weavePhase, angle);
#ifdef TWO_LAYERS
  span = faceSpan(current, face);
  span += vec2(-1.0, 1.0) * (ANTIALIAS_PIXELS + glow);
#else
  span = trimOccluded(trimOccluded(span, above), top);
#endif
#endif

  float side = 2.0 * flag(RIGHT) - 1.0;
  float offset = mix(span.x, span.y, side > 0.0);
  // Only the part on the outside of a join rotates around it.
  float outer = side * (flag(JOIN_OUTER) - flag(JOIN_INNER));
  offset = mix(offset, -shift, (offset + shift) * outer < 0.0);
  float capOffset = (current.extent + ANTIALIAS_PIXELS + glow) * (flag(END_CAP) - flag(START_CAP));

  float drawn = min(arcLength.y, lineLengths.y - arcLength.z);
  endDistances = vec2(arcLength.x, drawn - arcLength.x) * pixelRatio + vec2(capOffset, -capOffset);
  bool isWholeLoop = all(bvec2(isLoop, drawn > arcLength.y - 0.01));
  endDistances = mix(endDistances, vec2(FAR), bvec2(isWholeLoop));
  silhouette = vec2(offset - current.middle, current.extent);

#ifdef SILK
  section = vec3(current.section, offset - current.origin);
  float light = sin(TURN * (weavePhase - spinPhase + strand.z));
#ifdef TWO_LAYERS
  pose = vec4(current.roll, curl * min(1.0, abs(twist)), face);
  float swell = cos(TURN * (2.0 * weavePhase + spinPhase + 2.0 * strand.z));
  float twistRate = PI * twist * current.halfWidth / (pixelRatio * max(lineLengths.x, 1.0));
  frame = vec4(normalize(centerAndNormal.zw), 0.7 * light + 0.3 * swell, twistRate);
  along = vec4(weavePhase + 3.0 * strand.z, light, swell, current.halfWidth);
  shadows = vec4(shadowOf(next, above, offset, halfThickness), shadowOf(afterNext, top, offset, halfThickness));
#else
  lighting = vec4(-current.roll.x, -1.2 * curl * current.roll.y, 0.35 + 0.3 * light, 0.3 / max(current.halfWidth, 0.5));
  shadowCoord = shadowOf(next, above, offset, halfThickness);
#endif
#endif

#if defined(TEXTURE) || defined(TEXT)
  float travelled = arcLength.x + capOffset / pixelRatio;
  textureCoord = vec3(repeatsAt(travelled, textureRepeat), repeatsAt(travelled, textRepeat), 1.0);
  // Text that is much longer than its loop scrolls through it, rather than being squeezed in.
  textureCoord.y = mix(textureCoord.y, (travelled + arcLength.z) / textRepeat.x - textRepeat.y, textRepeat.x > 1.5 * arcLength.y);
  // In a bend, two vertex pairs span a trapezium. Projective interpolation, weighted by its width,
  // keeps a straight line from breaking at the edge between the two triangles.
  textureCoord *= clamp(1.0 - bendShape.x * (offset + shift) / pixelRatio, 0.2, 1.8);
#endif
  gradientCoord = vec2(repeatsAt(arcLength.x, gradientRepeat) + strand.w, opacity);

  vec2 position = centerAndNormal.xy + (centerAndNormal.zw * (offset + shift) + vec2(centerAndNormal.w, -centerAndNormal.z) * capOffset) / pixelRatio;
  pixel = position * pixelRatio;
  gl_Position = vec4((2.0 * (position + pan) / boxSize - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
