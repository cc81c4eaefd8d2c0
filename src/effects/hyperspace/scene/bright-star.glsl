// `local` runs from -1 to 1 along the spikes, and its z is 1 for a star that is out of focus.
vec4 brightStar(vec3 local, vec4 tint) {
  float squared = dot(local.xy, local.xy);
  float edge = max(0.0, 1.0 - 2.0 * squared);
  vec2 along = 1.0 - abs(local.xy);
  vec2 spikes = along * along * along / (1.0 + 16000.0 * local.yx * local.yx);
  float core = 0.0016 / (squared + 0.0006);
  float star = 0.45 * (spikes.x + spikes.y) + (core + 0.34 * edge / (1.0 + 30.0 * squared)) * edge;
  // Out of focus it has no edge: a disc would look pasted on.
  float blur = 0.75 * edge * edge / (1.0 + 26.0 * squared);
  float light = mix(star, blur, local.z);
  // A light star burns out to white in its middle.
  return min(tint * light + tint.g * max(0.0, light - 0.7), 1.0);
}
