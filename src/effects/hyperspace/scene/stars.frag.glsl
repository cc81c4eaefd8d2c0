in vec4 offset;
in vec2 shape;
in vec4 tint;
out vec4 color;

void main() {
  // A round spot whose rear half is drawn out to the streak's length, and narrows with the triangle.
  float ahead = max(offset.x, 0.0);
  float behind = min(offset.w, 0.0);
  float width = clamp(offset.z, 0.01, 1.0);
  float aside = offset.y / width;
  float along = ahead * ahead + behind * behind;
  float halo = max(0.0, 1.0 - along - aside * aside);
  // A star with no halo has a core as wide as its spot, and then the two are one.
  float core = 1.0 - (ahead * ahead + offset.y * offset.y + behind * behind * shape.y) * shape.x;
  core = clamp(core, 0.0, halo);
  // It fades as it narrows, or the end of the tail would break up into dots.
  color = tint * (width * mix(core * core, halo * halo * halo, 0.22));
}
