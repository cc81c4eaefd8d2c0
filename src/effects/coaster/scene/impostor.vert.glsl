uniform vec4 trackColor;
uniform vec4 supportColor;
// How much the track shines by itself.
uniform float neon;
// Dusk draws the scenery's colours towards one hue.
uniform vec3 washColor;
uniform float wash;
uniform vec3 cloudLit;
uniform vec3 cloudShade;
uniform float remoteness;
uniform float coarseness;
// What comes nearer than this fades, rather than filling the picture or being cut open.
uniform float clearMetres;
// From 0 to 1: see calm.ts.
uniform float slimming;

// See impostors.ts.
in vec4 place;
in vec4 form;
in vec4 facing;
in vec4 paint;

// The point of the unit disc, the taper and the softness.
out vec4 disc;
// The share of light is this plane's value at the normal.
out vec4 lightPlane;
out vec4 lit;
out vec4 shade;

void main() {
  vec3 toEye = eye - place.xyz;
  float metres = length(toEye);
  toEye /= metres;
  float pixel = metres * pixelRadians;
  float finish = paint.w;
  bool isTrack = finish == 1.0 || finish == 3.0;
  // From afar the track is drawn bolder than life, as on a map, or it would be lost in the park.
  float boldness = form.w > 1.5 ? 0.0 : isTrack ? 0.011 : finish == 2.0 ? 0.002 : 0.0;
  boldness *= 1.0 - slimming;
  float radius = place.w * length(vec2(1.0, boldness * metres * remoteness));
  // A forest of pillars flashes by its area, whatever its colour.
  if (finish == 2.0) radius *= 1.0 - 0.75 * slimming;
  float side = float(gl_VertexID & 1) * 2.0 - 1.0;
  bool isBall = form.w > 1.5;
  bool isSquare = form.w == 1.0;

  // The glow round a neon track. Close by, it would cost the whole picture and show nothing.
  float halo = finish == 6.0 ? smoothstep(14.0, 50.0, metres) : 1.0;
  radius *= max(halo, 0.01);

  vec3 axis = isBall ? vec3(1e-4, 1.0, 0.0) : unit(form.xyz);
  vec3 across = unit(cross(axis, toEye));
  vec3 along = cross(toEye, across);
  vec3 outwards = isBall ? toEye : cross(across, axis);
  // From above, a tall ball looks round.
  float sideOn = finish == 5.0 ? 1.0 : along.y;
  float tallness = sqrt(mix(1.0, form.x * form.x, sideOn * sideOn));
  float taper = isBall ? form.y * sideOn * sideOn : 0.0;

  // A square tube shows two faces, which meet at the corner nearest to the eye.
  vec3 faceA = facing.xyz * (dot(facing.xyz, outwards) < 0.0 ? -1.0 : 1.0);
  vec3 faceB = cross(axis, faceA);
  faceB *= dot(faceB, outwards) < 0.0 ? -1.0 : 1.0;
  float leanA = dot(faceA, across);
  float leanB = dot(faceB, across);
  float width = isSquare ? abs(leanA) + abs(leanB) + 1e-6 : 1.0;

  // The quad narrows with the taper, since empty corners cost as much as filled ones.
  float margin = EDGE_PIXELS * pixel / radius;
  float reach = side * (width * (1.0 - 0.75 * taper * facing.y + 0.03 * abs(taper)) + margin);
  float rise = isBall ? facing.y * (tallness + margin) : 0.0;
  gl_Position = project(place.xyz + (across * reach + along * rise) * radius);
  disc = vec4(reach / width, isBall ? rise / tallness : 0.0, taper, isBall ? form.z : float(finish == 6.0));

  vec4 color = finish == 1.0 || paint.r < 0.0 ? trackColor : finish == 2.0 ? supportColor : vec4(paint.rgb, 1.0);
  color.rgb = mix(color.rgb, washColor, finish == 0.0 ? wash : finish == 2.0 ? 0.4 * wash : 0.0);
  float glow = isTrack ? neon : finish == 2.0 ? 0.3 * neon : 0.0;
  vec3 bright = color.rgb * mix(skylight + sunlight, vec3(1.25), glow);
  vec3 dark = color.rgb * mix(skylight, vec3(0.7), glow);
  // Trees and pillars sweep past several times a second, and would flash if they stood out more.
  if (finish == 0.0) dark = mix(dark, bright, 0.25);
  if (finish == 2.0) {
    dark *= 1.12;
    bright = mix(bright, dark, 0.25 + 0.6 * smoothstep(6.0, 50.0, metres));
  }
  // Some light comes from overhead and from the camera, so that nothing is flat against the sun.
  vec3 key = unit(toSun + vec3(0.0, 0.55, 0.0) + (isTrack && !isSquare ? 1.0 : 0.3) * toEye);
  vec3 towardsKey = vec3(dot(key, across), dot(key, along), dot(key, outwards));
  lightPlane = vec4(0.72 * towardsKey, finish == 2.0 ? 0.1 : 0.36);
  float gloss = isTrack ? 0.42 + 0.3 * neon : 0.0;
  if (isSquare) {
    float sharpness = (leanA > leanB ? 1.0 : -1.0) * min(radius / pixel, 12.0);
    lightPlane = vec4(sharpness, 0.0, 0.0, 0.5 - sharpness * (leanA + leanB) / width);
    vec3 range = bright - dark;
    bright = dark + range * clamp(0.3 + 0.7 * dot(key, faceA), 0.0, 1.0);
    dark += range * clamp(0.3 + 0.7 * dot(key, faceB), 0.0, 1.0);
    gloss = 0.0;
  }
  float haze = hazeAt(metres) * (isTrack ? 0.4 : 1.0);
  if (finish > 3.5) {
    bright = finish == 5.0 ? cloudLit : color.rgb;
    dark = finish == 5.0 ? cloudShade : color.rgb;
    haze = finish == 5.0 ? color.r : 0.0;
    // Clouds are lit from overhead, so that their puffs merge into one shape.
    lightPlane = vec4(0.0, 0.55, 0.0, facing.z);
  }
  vec3 air = hazeTowards(-toEye);
  float opacity = color.a * (isBall ? facing.x : 1.0);
  if (finish == 6.0) opacity *= 0.42 * halo;
  opacity *= clamp(4.0 * metres / clearMetres - 3.0, 0.0, 1.0);
  if (facing.w > 0.0) opacity *= clamp(3.0 - 3.2 * metres * coarseness / facing.w, 0.0, 1.0);
  // With no scenery, and so no haze, only fading comes nearer to the page's unknown colour.
  if (hazeDensity == 0.0) opacity *= 1.0 - (isTrack ? softening : slimming);
  lit = vec4(calmed(mix(bright, air, haze)), opacity);
  shade = vec4(calmed(mix(dark, air, haze)), gloss * (1.0 - haze) * (1.0 - softening));
}
