uniform vec3 cloudLit;
uniform vec3 cloudShade;
uniform float cloudOpacity;

// Where a direction meets the layer of clouds, which curves down to the horizon.
vec2 cloudPointTowards(vec3 direction) {
  return direction.xz / (direction.y + 0.17);
}

// From -1 to 1: the large banks of cloud, which both quality levels show.
float cloudBankAt(vec2 point) {
  return 0.5 * (sin(1.5 * point.x + 0.9 * point.y + 1.0) + sin(1.9 * point.y - 0.8 * point.x));
}
