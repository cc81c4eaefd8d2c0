import { MathUtils } from 'three';
import type { Bounds } from '../../../../geometry/bounds.js';
import type { Task } from '../time-slicing.js';
import { DistanceField, distanceToNearest } from './distance-field.js';
import { maximize, refine, type Optimum } from './maximize.js';
import { Route, ROUTE_VARIABLES, type RouteFamily } from './route.js';

const { clamp } = MathUtils;

const SAMPLES = 900;
const FINALISTS = 10;
const SEARCH_DETAIL = 36;
const FINAL_DETAIL = 150;
const WORST = -1e3;
/** How much better, in log units, another route must be before the band leaves its present one. */
const HYSTERESIS = 0.12;
/** The radius of the tightest bend, in band widths. */
const MIN_RADIUS = 1.1;
/** Radians that a graceful sweep turns inside the box. */
const IDEAL_TURN = 1.25;
/** The share of the box beyond which a larger band is no better. */
const AMPLE_COVERAGE = 0.48;

/** Lengths are in CSS px. */
export interface RouteRequest {
  width: number;
  height: number;
  obstacles: readonly Bounds[];
  family: RouteFamily;
  /** The band's width where there is room for it. */
  thickness: number;
  /** A thinner band is placed as if it were this wide, so that it runs through open space. */
  nominalThickness: number;
  /** In band widths: how far its edge lies from its centre line, and how far it sways. */
  edgeReach: number;
  swayReach: number;
  gap: number;
  /** It carries text, which the box's edge must not cut lengthwise. */
  mustShowWhole: boolean;
}

export interface FoundRoute extends Optimum {
  route: Route;
  /** The widest that the band can be on it. */
  thickness: number;
  /** How much of its centre line lies inside the box. */
  shownLength: number;
}

/** The widest band that keeps its gap all along a route. */
function widestBand(
  route: Route,
  { edgeReach, swayReach, gap }: RouteRequest,
  distanceAt: (x: number, y: number) => number,
): number {
  let widest = Infinity;
  for (let at = route.first; at <= route.last; at++) {
    const room = distanceAt(route.xs[at], route.ys[at]) - gap;
    widest = Math.min(widest, room / (edgeReach * route.widthAt(at) + swayReach));
  }
  return widest;
}

/** In log units: a large, wide band that shows whole and makes one generous turn scores highest. */
function scoreOf(route: Route, request: RouteRequest, field: DistanceField): number {
  const { first, last, step, headings, xs, ys } = route;
  const widest = widestBand(route, request, (x, y) => field.at(x, y));
  if (widest < 1) return WORST / 2 + widest;
  const nominal = Math.min(widest, request.nominalThickness);
  const thickness = Math.min(widest, request.thickness);
  let area = 0;
  let wholeArea = 0;
  let topArea = 0;
  let turn = 0;
  let clockwiseTurn = 0;
  let length = 0;
  let mostShown = 0;
  let deepestFall = 0;
  let dip = 0;
  let grazing = 0;
  let tightness = 0;
  let bendingEnergy = 0;
  for (let at = first + 1; at < last; at++) {
    const share = route.widthAt(at);
    // A narrow band needs a margin too, or it would hug the box's edge.
    const width = 0.5 * (thickness + nominal) * share;
    const shown = clamp(0.5 + route.insetAt(at) / width, 0, 1);
    const bend = Math.abs(headings[at + 1] - headings[at]);
    const piece = step * nominal * share * shown;
    area += piece;
    wholeArea += piece * shown * shown;
    if (ys[at] < width) topArea += piece;
    turn += bend * shown;
    clockwiseTurn += (headings[at + 1] - headings[at]) * shown;
    length += step * shown;
    // How far the band leaves the box before it comes back.
    mostShown = Math.max(mostShown, shown);
    deepestFall = Math.max(deepestFall, mostShown - shown);
    dip = Math.max(dip, deepestFall - (mostShown - shown));
    // An edge that runs along the box's edge leaves a sliver of background between them.
    const crossing = Math.abs(route.insetAt(at + 1) - route.insetAt(at)) / step;
    const offEdge = Math.abs(route.insetAt(at) / width - 0.5);
    grazing += step * Math.max(0, 1 - 4 * offEdge) * Math.max(0, 1 - 3 * crossing);
    bendingEnergy += (bend * bend * shown) / step;
    tightness = Math.max(tightness, (bend / step) * nominal * share * MIN_RADIUS);
  }
  if (area === 0) return WORST / 2;
  const coverage = area / (route.width * route.height);
  // A band that rises to the right reads as upbeat, and a level or upright one as a divider.
  const rise = Math.sin(2 * Math.atan2(ys[first] - ys[last], xs[last] - xs[first]));
  return (
    Math.log(coverage / (1 + (coverage / AMPLE_COVERAGE) ** 2)) +
    0.9 * Math.log(nominal) +
    0.45 * Math.log(length) -
    // A curve that hangs reads as cloth, and one that arches as a hose.
    0.22 * Math.max(0, clockwiseTurn) +
    (request.mustShowWhole ? 4 : 1.1) * (wholeArea / area) -
    // Most pages have a header there.
    0.35 * (topArea / area) -
    0.4 * (turn - IDEAL_TURN) ** 2 -
    0.12 * bendingEnergy * Math.sqrt(route.width * route.height) -
    3 * Math.max(0, tightness - 1) -
    2 * Math.max(0, dip - 0.3) -
    0.4 * (grazing / length) -
    0.2 * route.flare ** 2 +
    0.14 * Math.abs(rise) +
    0.06 * rise
  );
}

/** `previous` are the variables of the route that the band is on. */
export function* findRoute(request: RouteRequest, previous?: readonly number[]): Task<FoundRoute> {
  const { width, height, obstacles, edgeReach, swayReach } = request;
  const margin = request.thickness * edgeReach + request.nominalThickness * swayReach + request.gap;
  const route = new Route(request.family, width, height, margin);
  const area = { left: -margin, top: -margin, right: width + margin, bottom: height + margin };
  const field = new DistanceField(obstacles, area);
  const objective = (variables: readonly number[]): number =>
    route.trace(variables, SEARCH_DETAIL) ? scoreOf(route, request, field) : WORST;

  const best = yield* maximize(objective, ROUTE_VARIABLES, SAMPLES, FINALISTS);
  const nearby = previous && refine(objective, previous);
  const chosen = nearby && nearby.score + HYSTERESIS > best.score ? nearby : best;
  const thickness = route.trace(chosen.variables, FINAL_DETAIL)
    ? widestBand(route, request, (x, y) => distanceToNearest(obstacles, x, y))
    : 0;
  let shownLength = 0;
  for (let at = route.first; at <= route.last; at++)
    if (route.insetAt(at) > 0) shownLength += route.step;
  return { ...chosen, route, thickness, shownLength };
}
