in vec4 offset;
in vec2 shape;
in vec4 tint;
out vec4 color;

void main() {
  // A round spot whose rear half is drawn out to the streak's length.
  float ahead = max(offset.x, 0.0);
  float behind = min(offset.w, 0.0);
  float aside = offset.y / clamp(offset.z, 0.01, 1.0);
  float spread = ahead * ahead + aside * aside;
  float rear = behind * behind;
  float halo = max(0.0, 1.0 - spread - rear);
  float core = max(0.0, 1.0 - spread * shape.x - rear * mix(shape.x, 1.0, shape.y));
  // A star with no halo has a core as wide as its spot, and then the two are one.
  color = tint * mix(core * core, halo * halo * halo, 0.24);
}
