// One side of one strand. A material follows this file, and defines shade().

in vec4 pose;
in vec4 frame;
in vec4 along;
in vec4 shadows;

// Towards the light, which is above and to the left. y points down.
const vec3 LIGHT = vec3(-0.42, -0.62, 0.66);

struct Surface {
  // Across the strand, from -1 at the top edge to 1.
  float v;
  // 1 on the front, and -1 on the back.
  float face;
  // In the picture's space, with z towards the viewer.
  vec3 normal;
  // The surface's slope across the band and along it.
  vec2 slope;
  // From 0 on a fold to 1 where the surface faces the viewer.
  float facing;
  // Pixels to the nearest cut edge, and for each unit of v.
  float edge;
  float scale;
  // Soft folds and fine threads, from about -1 to 1.
  float pleat;
  float fibre;
  // From 0 in the open to 1 right under another layer.
  float shadow;
  // The share of the pixel that the surface covers.
  float coverage;
};

// Returns premultiplied colour, with the coverage applied.
vec4 shade(Surface surface);

// The gradient, `shift` cycles on, under the texture and the text. It is not premultiplied.
vec4 dyeAt(Surface surface, float shift) {
  vec4 dye = applyTextures(gradientAt(gradientCoord.x + shift), surface.v);
  return vec4(dye.rgb / max(dye.a, 1e-3), dye.a);
}

// Shade takes most from the weak channels, so the colour deepens and does not turn grey.
vec3 deepen(vec3 dye, float amount) {
  return dye * max(vec3(0.0), 1.0 - amount * (0.2 + 0.75 * (1.0 - tintOf(dye))));
}

vec3 screen(vec3 base, vec3 light) {
  return base + (1.0 - base) * min(light, 1.0);
}

// 1 at 0, and half of that at `width`.
float peak(float offset, float width) {
  return width * width / (width * width + offset * offset);
}

// From -1 to 1. Each thread brightens and dims along its length, at a phase of its own.
float threads(float count, Surface surface) {
  float across = count * (surface.v + 1.3);
  vec2 index = floor(across) + vec2(0.0, 1.0);
  vec2 phase = fract(index * fract(index * 0.3183 + count * 0.137) * 7.31);
  vec2 value = 4.0 * abs(fract(phase + along.x) - 0.5) - 1.0;
  float share = fract(across);
  // Threads fade out before they are fine enough to alias.
  return mix(value.x, value.y, share * share * (3.0 - 2.0 * share)) * clamp(0.9 * surface.scale / count - 0.8, 0.0, 1.0);
}

void main() {
  Surface surface;
  float face = surface.face = pose.w;
  surface.scale = sectionScale();
  vec2 roots = sectionRoots(surface.scale);
  float root = face > 0.0 ? roots.x : roots.y;
  float v = clamp(root, -1.0, 1.0);
  surface.v = face * v;
  surface.facing = min(1.0, surface.scale / max(along.w, 1.0));
  float toSide = (1.0 - abs(root)) * surface.scale;
  surface.coverage = min(coverage(), clamp(0.5 + toSide, 0.0, 1.0));
  // A flat band is all edge, also around its caps.
  surface.edge = pose.z > 0.0 ? toSide : face > 0.0 ? -outlineDistance() : -1e4;

  float pleat = triangleWave(0.9 * surface.v + 0.22 * along.y + 0.1 * along.z);
  surface.pleat = pleat * (6.0 - 32.0 * pleat * pleat);
#ifdef HIGH_QUALITY
  surface.fibre = 0.45 * threads(7.0, surface) + 0.4 * threads(23.0, surface) + 0.4 * threads(67.0, surface);
#else
  surface.fibre = 0.0;
#endif

  // The light sees less curl than the outline has, or the strand would read as a tube.
  float curl = 0.9 * pose.z * v;
  vec2 across = face * vec2(pose.x + curl * pose.y, pose.y - curl * pose.x);
  surface.slope = vec2(across.x, frame.z + face * frame.w * v);
  vec2 lean = across.x * frame.xy + 0.45 * surface.slope.y * vec2(frame.y, -frame.x);
  surface.normal = normalize(vec3(lean, abs(across.y) + 0.15));

  float ownShadow = face > 0.0 ? 0.0 : 1.0 + (1.0 - abs(roots.x)) * 1.2;
  vec2 above = shadows.yw - abs(shadows.xz);
  surface.shadow = clamp(max(ownShadow, max(above.x, above.y)), 0.0, 1.0);
  emit(shade(surface), 1.0);
}
