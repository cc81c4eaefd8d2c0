// Lays impostors on the ground: as their shadows, or in their own colour if they lie there already.
uniform vec3 shadowDrift;
uniform vec4 shadowColor;
uniform vec4 trackColor;
uniform float coarseness;

in vec4 place;
in vec4 form;
in vec4 facing;
in vec4 paint;

out vec3 disc;
out vec4 tint;

void main() {
  bool isBall = form.w > 1.5;
  bool isDecal = place.y < 0.0;
  // A neon track lights the ground under it.
  bool isHalo = paint.w == 6.0;
  float radius = isHalo ? 3.5 + 0.12 * place.y : place.w;
  vec3 drift = isHalo ? vec3(0.0) : shadowDrift;
  vec3 centre = place.xyz + drift * max(0.0, place.y);
  centre.y = 0.0;
  vec3 toEye = eye - centre;
  float metres = length(toEye);
  toEye /= metres;
  // From afar the spine's shadow stands in for the rails' too.
  if (paint.w == 1.0 || paint.w == 3.0) radius *= length(vec2(1.0, 0.015 * metres * coarseness));
  vec3 along = isBall ? drift : form.xyz + drift * form.y;
  along = unit(vec3(along.x + 1e-6, 0.0, along.z));
  vec3 across = vec3(along.z, 0.0, -along.x);
  // A pixel covers more ground in the direction of sight.
  float margin = EDGE_PIXELS * metres * pixelRadians / radius;
  float slant = 1.0 / max(toEye.y, 0.04);
  float side = float(gl_VertexID & 1) * 2.0 - 1.0;
  float reach = side * (1.0 + margin * (1.0 + slant * abs(dot(across, toEye))));
  float tallness = isDecal ? form.x : length(vec2(1.0, form.x * length(shadowDrift.xz)));
  float rise = isBall ? facing.y * (tallness + margin * (1.0 + slant * abs(dot(along, toEye)))) : 0.0;
  gl_Position = project(centre + (across * reach + along * rise) * radius);
  disc = vec3(reach, isBall ? rise / tallness : 0.0, isBall ? form.z : float(isHalo));

  vec3 own = paint.rgb * (paint.w == 4.0 ? vec3(1.0) : skylight + sunlight);
  vec4 color = isDecal ? vec4(own, isBall ? facing.x : 1.0) : shadowColor;
  // Shadows of high things and of thin ones are paler, so that pillars do not strobe on the ground.
  color.a /= (isBall || isDecal ? 1.0 : 1.7) + 0.03 * max(0.0, place.y - 4.0);
  if (isHalo) color = vec4(paint.r < 0.0 ? trackColor.rgb : paint.rgb, 2.2 / (6.0 + place.y));
  float detail = metres * coarseness * (isDecal ? 1.0 : 2.6);
  if (facing.w > 0.0) color.a *= clamp(3.0 - 3.2 * detail / facing.w, 0.0, 1.0);
  color.rgb = mix(color.rgb, hazeTowards(-toEye), hazeAt(metres));
  tint = vec4(calmed(color.rgb), 1.0) * color.a;
}
