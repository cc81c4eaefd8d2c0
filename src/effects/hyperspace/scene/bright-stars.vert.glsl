// A quad for each of a few stars that give the field depth. Even ones are far and bright, with
// bloom and diffraction spikes. Odd ones pass so near that they are out of focus.

// For the far and the near stars, as in sim/phases.ts.
uniform vec2 lifetimes;
uniform vec2 periods;
uniform vec2 reaches;
uniform float count;
uniform float radius;
uniform float opacity;

// From -1 to 1 along the spikes; z is 1 for a star that is out of focus.
out vec3 local;
out vec4 tint;

void main() {
  int index = gl_VertexID / 6;
  float isNear = float(index & 1);
  float life = lifetimes[index & 1] + float(index) / count;
  float age = fract(life);
  uint id = hash(hash(seed + uint(index)) + uint(int(life) % int(periods[index & 1])));
  vec4 random = randomBytes(id);
  // The golden angle keeps stars of about the same age apart.
  vec2 outwards = direction(2.4 * float(index / 2) + random.x + rollRadians + 3.0 * isNear);
  float depth = 1.0 - (0.5 + (age - 0.5) * reaches[index & 1]) * mix(0.5, 0.75, isNear);
  vec2 centre = origin + steerOffset * depth + outwards * sizePixels * (0.14 + 0.2 * random.y) / depth;

  float shimmer = 1.0 - 0.5 * twinkle * (0.5 + 0.5 * sin(TAU * (random.z + 7.0 * age)));
  float size = radius * mix((0.3 + random.z * random.z) * shimmer, 0.08 + 0.12 * random.z, isNear) / depth;
  vec4 color = starColor(random.w);
  color = mix(color, vec4(glowColors[index >> 1 & 1].rgb, 1.0) * color.a, 0.3 + 0.2 * isNear);
  // Above a horizon the stars read as sparks or strokes, and one with spikes is out of place.
  tint = color * opacity * skyFraction() * smoothstep(0.0, 0.3, age) * (1.0 - smoothstep(0.75, 1.0, age));
  // The spikes run into the quad's corners, which halves its area.
  vec2 corner = quadCorner();
  local = vec3(corner.x + corner.y - 1.0, corner.y - corner.x, isNear);
  gl_Position = clipPosition(centre + size * rotated(local.xy, direction(0.26)));
}
