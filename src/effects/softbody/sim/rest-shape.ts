import {
  polygonArea,
  distance,
  distanceToPolygon,
  polygonPerimeter,
  type Point,
} from './polygon.js';
import { sampleOutline } from './outline-sampling.js';
import type { Silhouette } from './silhouette.js';

/** A longer rim gets springs that skip particles, so that it is no softer than one of this many. */
const MAX_POINTS_WITHOUT_STRIDE = 32;
/** Two stretches of the rim that are nearer than this are braced against each other. */
const MAX_BRACE_LENGTH = 0.4;

type Link = [from: number, to: number, weight: number];

/** Each weight is that of a string under tension: the rim's radius over the link's length, squared. */
function linksOf(rim: Point[]): Link[] {
  const count = rim.length;
  const spacing = polygonPerimeter(rim) / count;
  const stride = Math.ceil(count / MAX_POINTS_WITHOUT_STRIDE);
  const links: Link[] = [];
  const link = (from: number, to: number): void => {
    const length = Math.max(distance(rim[from], rim[to]), 0.7 * stride * spacing);
    links.push([from, to, (0.5 / length) ** 2]);
  };
  rim.forEach((point, from) => {
    link(from, (from + 1) % count);
    if (stride > 1) link(from, (from + stride) % count);
    let opposite = { to: -1, length: MAX_BRACE_LENGTH };
    rim.forEach((other, to) => {
      const length = distance(point, other);
      const around = spacing * Math.min(Math.abs(to - from), count - Math.abs(to - from));
      if (length < opposite.length && around > 1.9 * Math.max(length, spacing)) {
        opposite = { to, length };
      }
    });
    if (opposite.to >= 0) link(from, opposite.to);
  });
  return links;
}

/** The undeformed shape that copies of a body share: rim particles around a hub, at size 1. */
export class RestShape {
  /** x and y of each rim particle, from the hub. */
  readonly rest: Float64Array;
  /** Where the hub lies in the silhouette: the mean of the rim. */
  readonly hub: Point;
  /** How far inside the rim the hub lies. */
  readonly hubDepth: number;
  readonly area: number;
  readonly thickness: number;
  /** The rim's root-mean-square distance from the hub. */
  readonly radius: number;
  /** How far the drawn edge bulges past the straight lines between particles. */
  readonly bulge: number;
  /** The xx, xy and yy of (Σ rest·restᵀ)⁻¹, which fits a linear map to the rim by least squares. */
  readonly inverseMoments: Float64Array;
  /** Pairs of offsets into `rest`. */
  readonly linkEnds: Uint16Array;
  readonly linkWeights: Float64Array;
  /** The largest sum of weights at one particle, which bounds the fastest ripple. */
  readonly maxLinkWeightSum: number;

  constructor(
    readonly silhouette: Silhouette,
    readonly points: number,
  ) {
    const rim = sampleOutline(silhouette, points);
    const sum = (term: (point: Point) => number): number =>
      rim.reduce((total, point) => total + term(point), 0);
    const [hubX, hubY] = (this.hub = [sum(([x]) => x) / points, sum(([, y]) => y) / points]);
    this.rest = Float64Array.from(rim.flatMap(([x, y]) => [x - hubX, y - hubY]));
    this.hubDepth = Math.max(0, -silhouette.distances.sample(hubX, hubY));
    this.area = polygonArea(rim);
    this.thickness = (2 * this.area) / polygonPerimeter(rim);
    this.bulge = Math.min(
      0.04,
      0.7 * Math.max(...silhouette.outline.map((point) => distanceToPolygon(point, rim))),
    );

    const xx = sum(([x]) => (x - hubX) ** 2);
    const xy = sum(([x, y]) => (x - hubX) * (y - hubY));
    const yy = sum(([, y]) => (y - hubY) ** 2);
    this.inverseMoments = Float64Array.of(yy, -xy, xx).map((entry) => entry / (xx * yy - xy * xy));
    this.radius = Math.sqrt((xx + yy) / points);

    const links = linksOf(rim);
    this.linkEnds = Uint16Array.from(links.flatMap(([from, to]) => [2 * from, 2 * to]));
    this.linkWeights = Float64Array.from(links, ([, , weight]) => weight);
    const weightSums = new Float64Array(points);
    for (const [from, to, weight] of links) {
      weightSums[from] += weight;
      weightSums[to] += weight;
    }
    this.maxLinkWeightSum = Math.max(...weightSums);
  }
}
