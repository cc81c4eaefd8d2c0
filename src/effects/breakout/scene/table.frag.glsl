// Half the width, the far and near ends, and the thickness.
uniform vec4 table;
// Half the field's width and depth, then the walls' thickness and height.
uniform vec4 walls;
// The z and the radius of the groove for a thumb.
uniform vec2 groove;
// The floor in shadow, which is also the frame's colour, and under the spotlight. Premultiplied.
uniform vec4 shadedColor;
uniform vec4 litColor;
uniform vec4 edgeColor;
uniform vec4 wallColor;
uniform vec3 contrastColor;
// What coloured light adds to the floor: under the bricks, and from the two near corners.
uniform vec3 farLight;
uniform vec3 leftLight;
uniform vec3 rightLight;
uniform float additive;

const float TABLE_CORNER = 1.3;
const float WALL_CORNER = 0.55;
const float ARC_SPACING = 4.5;

float outsideTable(vec2 point) {
  vec2 halfSize = vec2(table.x, 0.5 * (table.z - table.y));
  return roundedBox(point - vec2(0.0, table.y + halfSize.y), halfSize, TABLE_CORNER);
}

// From the middle line of the walls, which form a U; negative towards the field.
float pastWalls(vec2 point) {
  return roundedBox(vec2(point.x, min(point.y, 0.0)), walls.xy + 0.5 * walls.z, WALL_CORNER);
}

// A soft bump that is 1 at the origin.
float falloff(vec2 offset) {
  float inverse = 1.0 / (1.0 + dot(offset, offset));
  return inverse * inverse;
}

vec4 over(vec4 under, vec3 rgb, float opacity) {
  return mix(under, vec4(rgb, 1.0), opacity);
}

// Without a GPU, the first frame waits for this shader to compile, so the low variant is short.
void main() {
  vec2 point = rayAtHeight(0.0);
  vec2 normalized = point / walls.xy;
  vec2 high = rayAtHeight(walls.w);
  float past = pastWalls(high);
  float inField = coverage(past);
  float spotlight = falloff((normalized - vec2(0.0, -0.45)) * vec2(0.55, 0.8));
  vec3 nearLight = mix(leftLight, rightLight, clamp(0.5 + 0.6 * normalized.x, 0.0, 1.0));
  float nearGlow = falloff((normalized - vec2(0.0, 1.2)) * vec2(0.5, 1.25));
  vec3 ambient = farLight * spotlight + nearLight * nearGlow;
  vec4 surface = shadedColor + inField * (spotlight * (litColor - shadedColor) + vec4(ambient, 0.0));
  float outsideTop = outsideTable(point);
  float pixel = pixelRatio / pixelsPerUnit();

#ifdef HIGH_QUALITY
  float opacity = shadedColor.a;
  // Arcs spread from the player's end.
  float fromPlayer = length(point - vec2(0.0, 1.2 * walls.y)) / ARC_SPACING;
  float arc = max(1.0 - abs(fract(fromPlayer + 0.5) - 0.5) * ARC_SPACING / (1.2 * pixel), 0.0);
  float band = fract(fromPlayer) * fract(fromPlayer) * coverage((fract(fromPlayer) - 1.0) * ARC_SPACING + 0.5 * pixel);
  float arcs = inField * smoothstep(5.8, 1.5, fromPlayer);
  surface.rgb += arcs * (0.7 * arc + 0.17 * band) * nearLight;
  // Without a floor, there is nothing to light, so the arcs are drawn in ink.
  surface = over(surface, contrastColor, (1.0 - opacity) * arcs * (0.3 * arc + 0.045 * band));

  // The field is sunk into the frame, whose inner face shades the floor beside it.
  float pastBase = pastWalls(point);
  float onFace = coverage(-pastBase - 0.2);
  float occlusion = exp(1.1 * min(pastBase + 0.2, 0.0)) * (0.55 + 0.45 * onFace);
  // A shadow on a light floor is a deeper tone of that floor, since grey would look dirty.
  vec3 shadow = mix(0.97 * surface.rgb * surface.rgb, vec3(0.3), additive);
  surface.rgb *= mix(vec3(1.0), shadow, inField * occlusion * mix(0.4, 1.0, additive));
  // The frame is satin metal, with a band of light across it.
  float sheen = 0.5 + 0.5 * sin(2.3 * normalized.x - 1.6 * normalized.y + 1.2);
  float onFrame = 1.0 - inField;
  surface.rgb += onFrame * opacity * (0.014 + 0.035 * sheen * sheen) * mix(vec3(0.7), 0.6 + 0.6 * wallColor.rgb, additive);
  surface.rgb += onFrame * additive * 0.22 * ambient;
  surface = over(surface, vec3(1.0), opacity * mix(0.7, 0.1 + 0.12 * sheen, additive) * exp(9.0 * min(outsideTop, 0.0)));
  // Dithering, against bands in the dark gradients.
  surface.rgb += opacity * (fract(52.98 * fract(dot(point / pixel * pixelRatio, vec2(0.06711, 0.00584)))) - 0.5) / 255.0;
#endif

#ifdef GROOVE
  float outsideGroove = roundedBox(point - vec2(0.0, groove.x), vec2(walls.x - 0.6, groove.y), groove.y);
  surface = over(surface, contrastColor, 0.06 * coverage(outsideGroove));
#endif

  surface = over(surface, contrastColor, 0.1 * shadedColor.a * coverage(-outsideTop - pixel));
  color = mix(edgeColor * coverage(outsideTable(rayAtHeight(-table.w))), surface, coverage(outsideTop));

  // The rail fades out where a ball is lost. On a dark floor it is a tube of light.
  float fromRail = abs(past);
  float rail = wallColor.a * clamp((walls.y - 0.6 - high.y) * 0.25, 0.0, 1.0);
  float halo = 1.0 / (1.0 + 3.5 * fromRail);
  color = over(color, wallColor.rgb, rail * 0.42 * additive * color.a * halo * halo);
  color = over(color, mix(wallColor.rgb, vec3(1.0), 0.45 * additive), rail * coverage(fromRail - max(0.035, 0.6 * pixel)));
}
