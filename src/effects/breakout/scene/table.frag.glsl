// Half the width, the far and near ends, and the thickness.
uniform vec4 table;
// Half the field's width and depth, then the walls' thickness and height.
uniform vec4 walls;
// The z and the radius of the groove for a thumb.
uniform vec2 groove;
uniform vec4 floorColor;
uniform vec4 wallColor;
uniform vec3 contrastColor;
// The bricks' colours at the two ends of their gradient, which light the floor from the sides.
uniform vec3 leftLight;
uniform vec3 rightLight;
uniform float additive;

const float TABLE_CORNER = 1.3;
const float WALL_CORNER = 0.55;
const float DOT_SPACING = 2.0;

float outsideTable(vec2 point) {
  vec2 halfSize = vec2(table.x, 0.5 * (table.z - table.y));
  return roundedBox(point - vec2(0.0, table.y + halfSize.y), halfSize, TABLE_CORNER);
}

// From the middle line of the walls, which form a U; negative towards the field.
float pastWalls(vec2 point) {
  return roundedBox(vec2(point.x, min(point.y, 0.0)), walls.xy + 0.5 * walls.z, WALL_CORNER);
}

// The walls end, rounded, where a ball is lost.
float outsideWalls(vec2 point, float past) {
  return length(vec2(past, max(point.y - walls.y + 0.9, 0.0))) - 0.5 * walls.z;
}

vec4 over(vec4 under, vec3 rgb, float opacity) {
  return mix(under, vec4(rgb, 1.0), opacity);
}

void main() {
  vec2 point = rayAtHeight(0.0);
  vec2 normalized = point / walls.xy;
  float past = pastWalls(point);
  float fromWalls = outsideWalls(point, past);
  float inField = coverage(past) * (1.0 - smoothstep(0.93, 1.05, normalized.y));

  // A spotlight on the bricks, and a slightly darker rim.
  vec2 fromLight = (normalized - vec2(0.0, -0.45)) * vec2(0.7, 0.62);
  float spotlight = max(0.0, 1.0 - dot(fromLight, fromLight));
  vec3 lit = mix(floorColor.rgb, 1.75 * floorColor.rgb + 0.012, additive);
  vec3 shaded = floorColor.rgb * mix(0.975, 0.62, additive);
  vec4 surface = vec4(mix(shaded, lit, inField * (0.25 + 0.75 * spotlight * spotlight)), 1.0) * floorColor.a;

  vec2 fromLeft = normalized - vec2(-0.85, -0.55);
  vec2 fromRight = normalized - vec2(0.9, -0.1);
  float leftShare = exp(-1.5 * dot(fromLeft, fromLeft));
  float rightShare = exp(-1.5 * dot(fromRight, fromRight));
  vec3 ambient = leftShare * (leftLight - 1.0 + additive) + rightShare * (rightLight - 1.0 + additive);
  surface.rgb += mix(0.035, 0.15, additive) * inField * floorColor.a * ambient;

#ifdef HIGH_QUALITY
  // The floor is polished: it mirrors the rails, and a softbox lies across it.
  vec2 mirrored = rayAtHeight(-1.6 * walls.w);
  float fromMirrored = outsideWalls(mirrored, pastWalls(mirrored)) + 0.5 * walls.z;
  surface = over(surface, wallColor.rgb, wallColor.a * floorColor.a * 0.09 * additive * inField * exp(-60.0 * fromMirrored * fromMirrored));
  float slant = normalized.x + 0.75 * normalized.y;
  float softbox = smoothstep(-0.75, -0.05, slant) * (1.0 - smoothstep(-0.05, 0.12, slant));
  surface.rgb += 0.02 * additive * floorColor.a * softbox * (1.0 - smoothstep(-0.4, 1.1, normalized.y));
  // Dithering, against bands in the dark gradients.
  surface.rgb += floorColor.a * (fract(52.98 * fract(dot(point * pixelsPerUnit(), vec2(0.06711, 0.00584)))) - 0.5) / 255.0;
#endif

  vec2 fromDot = (fract(point / DOT_SPACING + 0.5) - 0.5) * DOT_SPACING;
  float dotRadius = max(0.05, 0.7 * pixelRatio / pixelsPerUnit());
  surface = over(surface, contrastColor, 0.13 * inField * coverage(length(fromDot) - dotRadius) * step(0.5, fromWalls));
  float glow = 1.0 / (1.0 + 2.4 * max(fromWalls, 0.0));
  surface = over(surface, wallColor.rgb, wallColor.a * 0.2 * additive * glow * glow);

  float outsideGroove = roundedBox(point - vec2(0.0, groove.x), vec2(walls.x - 0.6, groove.y), groove.y);
  surface = over(surface, contrastColor, 0.06 * sign(groove.y) * coverage(outsideGroove));

  float outsideTop = outsideTable(point);
  surface = over(surface, contrastColor, 0.12 * floorColor.a * (1.0 - coverage(outsideTop + 1.2 * pixelRatio / pixelsPerUnit())));
  // A view ray that misses the edge passes closest at the underside, or beside a near corner.
  vec2 descent = rayAtHeight(-table.w) - point + 1e-6;
  vec2 corner = vec2(sign(point.x) * (table.x - TABLE_CORNER), table.z - TABLE_CORNER);
  float beside = clamp(dot(corner - point, descent) / dot(descent, descent), 0.0, 1.0);
  float outsideEdge = min(outsideTable(point + descent), outsideTable(point + descent * beside));
  vec4 edge = vec4(mix(floorColor.rgb * 0.8, floorColor.rgb * 0.75 + 0.02, additive), 1.0) * floorColor.a;
  color = mix(edge * coverage(outsideEdge), surface, coverage(outsideTop));

  // The view ray meets a wall's side if it is at or across the wall when it reaches the floor.
  vec2 high = rayAtHeight(walls.w);
  float pastHigh = pastWalls(high);
  float outsideRail = outsideWalls(high, pastHigh);
  float outsideSide = past * pastHigh < 0.0 ? outsideWalls(point, 0.0) : fromWalls;
  float up = clamp(past / (past - pastHigh + 1e-6), 0.0, 1.0);
  color = over(color, wallColor.rgb, wallColor.a * mix(0.0, 0.16, up * up) * coverage(outsideSide));
  // On a dark floor the rail is a tube of light, with a halo and a white core.
  float fromAxis = outsideRail / walls.z + 0.5;
  color = over(color, wallColor.rgb, wallColor.a * 0.5 * additive * color.a * exp(-2.2 * fromAxis));
  color = over(color, wallColor.rgb, wallColor.a * coverage(outsideRail + 0.33 * walls.z));
  color = over(color, vec3(1.0), wallColor.a * 0.6 * additive * coverage(outsideRail + 0.45 * walls.z));
}
