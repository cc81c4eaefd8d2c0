// Half the width, the far and near ends, and the thickness.
uniform vec4 table;
// Half the field's width and depth, then the walls' thickness and height.
uniform vec4 walls;
// The z and the radius of the groove for a thumb.
uniform vec2 groove;
uniform vec4 floorPaint;
uniform vec4 wallPaint;
uniform vec3 ink;
uniform float shine;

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

vec4 over(vec4 under, vec3 paint, float opacity) {
  return mix(under, vec4(paint, 1.0), opacity);
}

void main() {
  vec2 point = sightAt(0.0);
  vec2 share = point / walls.xy;
  float past = pastWalls(point);
  float fromWalls = outsideWalls(point, past);
  float inField = covered(past) * (1.0 - smoothstep(0.93, 1.05, share.y));

  // A pool of light on the bricks, and a rim that is a little darker.
  vec2 fromLamp = (share - vec2(0.0, -0.45)) * vec2(0.7, 0.62);
  float pool = max(0.0, 1.0 - dot(fromLamp, fromLamp));
  vec3 lit = mix(floorPaint.rgb, 1.75 * floorPaint.rgb + 0.012, shine);
  vec3 shaded = floorPaint.rgb * mix(0.955, 0.62, shine);
  vec4 surface = vec4(mix(shaded, lit, inField * (0.25 + 0.75 * pool * pool)), 1.0) * floorPaint.a;

  vec2 fromDot = (fract(point / DOT_SPACING + 0.5) - 0.5) * DOT_SPACING;
  float dotRadius = max(0.05, 0.7 * pixelRatio / sharpness());
  surface = over(surface, ink, 0.13 * inField * covered(length(fromDot) - dotRadius) * step(0.5, fromWalls));
  float glow = 1.0 / (1.0 + 1.6 * max(fromWalls, 0.0));
  surface = over(surface, wallPaint.rgb, wallPaint.a * 0.3 * shine * glow * glow);

  float outsideGroove = roundedBox(point - vec2(0.0, groove.x), vec2(walls.x - 0.6, groove.y), groove.y);
  surface = over(surface, ink, 0.06 * sign(groove.y) * covered(outsideGroove));

  float outsideTop = outsideTable(point);
  surface = over(surface, ink, 0.12 * floorPaint.a * (1.0 - covered(outsideTop + 1.2 * pixelRatio / sharpness())));
  // A line of sight that misses the edge passes closest at the underside, or beside a near corner.
  vec2 descent = sightAt(-table.w) - point + 1e-6;
  vec2 corner = vec2(sign(point.x) * (table.x - TABLE_CORNER), table.z - TABLE_CORNER);
  float beside = clamp(dot(corner - point, descent) / dot(descent, descent), 0.0, 1.0);
  float outsideEdge = min(outsideTable(point + descent), outsideTable(point + descent * beside));
  vec4 edge = vec4(mix(floorPaint.rgb * 0.8, floorPaint.rgb * 0.75 + 0.02, shine), 1.0) * floorPaint.a;
  color = mix(edge * covered(outsideEdge), surface, covered(outsideTop));

  // The line of sight meets a wall's side if it is at or across the wall when it reaches the floor.
  vec2 high = sightAt(walls.w);
  float pastHigh = pastWalls(high);
  float outsideRail = outsideWalls(high, pastHigh);
  float outsideSide = past * pastHigh < 0.0 ? outsideWalls(point, 0.0) : fromWalls;
  float up = clamp(past / (past - pastHigh + 1e-6), 0.0, 1.0);
  color = over(color, wallPaint.rgb, wallPaint.a * mix(0.03, 0.3, up * up) * covered(outsideSide));
  color = over(color, wallPaint.rgb, wallPaint.a * 0.25 * covered(outsideRail));
  color = over(color, wallPaint.rgb, wallPaint.a * covered(outsideRail + 0.3 * walls.z));
}
