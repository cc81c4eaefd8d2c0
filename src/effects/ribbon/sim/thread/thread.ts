import type { Anchor } from '../../messages.js';
import { threadThickness } from '../../thickness.js';
import type { Outline } from '../path/outline.js';
import { splineOutline } from '../path/spline.js';
import { cubicAt } from '../path/subpath.js';
import { resolveStyle, type PlacedOutline, type RibbonInputs } from '../style.js';
import { YIELD_INTERVAL, type Task } from '../time-slicing.js';
import { threadKnots } from './thread-curve.js';

/** In band widths, and in CSS px for a thin band. */
const HALF_TURN_WIDTHS = 7;
const MIN_HALF_TURN_LENGTH = 160;
const SIZE_WIDTHS = 8;
const MIN_SIZE = 400;
/** CSS px of thread that the colours span, so that each screen shows several of them. */
const GRADIENT_LENGTH = 4200;
/** The share of the box that an `auto` band may cover. Through close elements it would be one solid mass. */
const MAX_COVERAGE = 0.3;
const SAMPLES_PER_SEGMENT = 16;
/** Along a level stretch, the tip runs this many px for each px of scrolling. */
const MAX_TIP_SPEED = 5;

/** The index of the first of some rising numbers that is above `value`. */
function upperBound(numbers: readonly number[], value: number): number {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] > value) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The path of `through`, and where its tip is for a scroll position. */
export class Thread {
  /** `fractions` and `heights` hold, for each sample, its share of the length, and the share of the box's height at which the tip is there. */
  private constructor(
    readonly placed: PlacedOutline,
    private readonly fractions: readonly number[],
    private readonly heights: readonly number[],
  ) {}

  static *through(host: RibbonInputs, anchors: readonly Anchor[]): Task<Thread> {
    const { settings, content, view } = host;
    const fullThickness = threadThickness(settings, view);
    const size = Math.max(MIN_SIZE, SIZE_WIDTHS * fullThickness);
    const points = anchors.map(([x, y]) => ({ x, y }));
    const knots = threadKnots(points, view, fullThickness + 0.1 * size);
    yield;
    const outline = splineOutline(knots);
    const room = (MAX_COVERAGE * view.width * view.height) / outline.length;
    const thickness =
      settings.thickness === 'auto'
        ? Math.min(fullThickness, settings.weight * room)
        : fullThickness;
    const isFlat = !!(content.textTexture ?? content.texture);
    const halfTurns = outline.length / Math.max(MIN_HALF_TURN_LENGTH, HALF_TURN_WIDTHS * thickness);
    const auto = {
      strands: 1,
      twist: isFlat ? 0 : Math.max(1, halfTurns),
      // A wave would take the band off its anchors, and rebuild all of it in every frame.
      wave: 0,
      taper: 0,
      fade: 0,
    };
    const placed: PlacedOutline = {
      outline,
      style: {
        ...resolveStyle(host, outline, auto),
        size,
        thickness,
        crop: { left: 0, top: 0, right: view.width, bottom: view.height },
        fit: 'fill',
        hasEnds: false,
        hasPointedTip: !isFlat,
        gradientSpan: Math.min(1, GRADIENT_LENGTH / outline.length),
      },
    };
    const { distances, ys } = yield* sample(outline);
    const fractions = distances.map((distance) => distance / distances[distances.length - 1]);
    const heights = risingHeights(distances, ys).map((y) => y / view.height);
    return new Thread(placed, fractions, heights);
  }

  /** The share of the length that is drawn when the tip is at a share of the box's height. */
  fractionAt(height: number): number {
    const { heights, fractions } = this;
    const after = upperBound(heights, height);
    if (height >= 1 || after === heights.length) return 1;
    if (height <= 0 || after === 0) return 0;
    const share = (height - heights[after - 1]) / (heights[after] - heights[after - 1]);
    return fractions[after - 1] + share * (fractions[after] - fractions[after - 1]);
  }

  /** How many anchors lie within a share of the length. */
  countPassed(fraction: number): number {
    const segments = Math.floor((upperBound(this.fractions, fraction) - 1) / SAMPLES_PER_SEGMENT);
    return Math.min(segments, this.placed.outline.segments - 1);
  }
}

function* sample({ subpaths: [{ points }] }: Outline): Task<{ distances: number[]; ys: number[] }> {
  const distances = [0];
  const ys = [points[1]];
  let lastX = points[0];
  for (let at = 0; at + 2 < points.length; at += 6) {
    if (at % (6 * YIELD_INTERVAL) === 0) yield;
    for (let step = 1; step <= SAMPLES_PER_SEGMENT; step++) {
      const x = cubicAt(points, at, step / SAMPLES_PER_SEGMENT);
      const y = cubicAt(points, at + 1, step / SAMPLES_PER_SEGMENT);
      const last = ys.length - 1;
      distances.push(distances[last] + Math.hypot(x - lastX, y - ys[last]));
      ys.push(y);
      lastX = x;
    }
  }
  return { distances, ys };
}

/**
 * Changes the heights as little as it takes to make them rise all along the curve. One pass can only
 * raise them and the other only lower them, so their mean centres a level stretch on its own height.
 */
function risingHeights(distances: readonly number[], ys: readonly number[]): number[] {
  const [raised, lowered] = [[...ys], [...ys]];
  const riseBefore = (at: number): number => (distances[at] - distances[at - 1]) / MAX_TIP_SPEED;
  for (let at = 1; at < ys.length; at++)
    raised[at] = Math.max(ys[at], raised[at - 1] + riseBefore(at));
  for (let at = ys.length - 1; at > 0; at--)
    lowered[at - 1] = Math.min(ys[at - 1], lowered[at] - riseBefore(at));
  return raised.map((y, at) => (y + lowered[at]) / 2);
}
