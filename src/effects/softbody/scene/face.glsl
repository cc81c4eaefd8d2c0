// Lengths are fractions of the body's size, from its centre. y points down.

const vec4 INK = vec4(0.17, 0.05, 0.13, 1.0);
const vec4 BLUSH = vec4(1.0, 0.2, 0.36, 1.0);

float coverage(float signedDistance, float pixel) {
  return clamp(0.5 - signedDistance / pixel, 0.0, 1.0);
}

// The segment starts at the origin.
float distanceToSegment(vec2 point, vec2 end) {
  return length(point - end * clamp(dot(point, end) / dot(end, end), 0.0, 1.0));
}

// faceState: the gaze direction (xy), surprise (z) and wince (w).
vec4 withFace(vec4 surface, vec4 tint, vec2 restPoint, vec4 faceState, float pixel) {
  vec2 point = 0.9 * restPoint - 0.05 * faceState.xy;
  float side = sign(point.x);
  point.x = abs(point.x);
  bool winces = faceState.w > 0.35;

  vec2 cheek = (point - vec2(0.275, 0.105)) / vec2(0.085, 0.055);
  surface = mix(surface, BLUSH, 0.38 * surface.a * (1.0 - smoothstep(0.1, 1.0, dot(cheek, cheek))));

  vec2 eye = point - vec2(0.165, 0.0);
  float radius = 0.052 + 0.01 * faceState.z;
  float toEye = winces
    ? distanceToSegment(vec2(eye.x + 0.035, abs(eye.y)), vec2(0.075, 0.038)) - 0.014
    : length(eye * vec2(1.0, 0.84)) - radius;

  // A half disc that becomes an oval with surprise.
  vec2 mouth = point - vec2(0.0, 0.085 + 0.04 * faceState.z);
  float toGrin = max(length(mouth) - 0.058, 0.5 * mouth.x * mouth.x - mouth.y) - 0.009;
  float toMouth = mix(toGrin, length(mouth * vec2(1.0, 0.82)) - 0.04, faceState.z);
  float tongue = coverage(max(length(mouth - vec2(0.0, 0.072)) - 0.044, toMouth + 0.009), pixel);

  vec2 glint = vec2(eye.x * side, eye.y) + 0.33 * radius * vec2(1.0, 1.3) - 0.008 * faceState.xy;
  // Dark features would be lost on a dark body.
  vec4 ink = dot(tint.rgb, vec3(0.3, 0.55, 0.15)) + 1.0 - tint.a < 0.2 ? vec4(1.0) : INK;
  surface = mix(surface, ink, coverage(min(toEye, toMouth), pixel));
  surface = mix(surface, vec4(1.0, 0.45, 0.52, 1.0), tongue);
  return mix(surface, vec4(1.0), winces ? 0.0 : coverage(length(glint) - 0.33 * radius, pixel));
}
