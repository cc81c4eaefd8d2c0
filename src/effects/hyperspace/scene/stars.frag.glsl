in vec3 offset;
in vec3 shape;
in vec4 tint;
in vec4 glowTint;
out vec4 color;

void main() {
  // A round spot whose rear half is drawn out to the streak's length.
  float behind = min(offset.x, 0.0) * shape.x;
  float ahead = max(offset.x, 0.0);
  float aside = offset.y / clamp(offset.z, 0.01, 1.0);
  float spread = ahead * ahead + aside * aside;
  float rear = behind * behind;

  float core = max(0.0, 1.0 - spread * shape.y - rear * mix(1.0, shape.y, shape.x * shape.x));
  core *= core;
  float halo = max(0.0, 1.0 - sqrt(spread + rear));
  halo *= halo * shape.z;
  // The head keeps the star's colour, and the tail cools to the glow's.
  float cooling = min(1.0, -1.6 * behind * (1.0 - shape.x));
  color = mix(tint, glowTint, cooling) * core * (1.0 - 0.35 * cooling) + glowTint * halo * (1.0 - core);
}
