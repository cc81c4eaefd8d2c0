import { MathUtils } from 'three';
import type { Bounds } from '../../../../geometry/bounds.js';
import { extentOf, Extent } from '../../../../geometry/extent.js';
import { builtInName, type BuiltInName } from '../../built-in-paths.js';
import { boxSize } from '../../thickness.js';
import { largestPush, pushRadius } from '../line-deformer.js';
import { PathLayout, WAVE_PER_BOX } from '../path-layout.js';
import { splineOutline, unitVector } from '../path/spline.js';
import type { Outline } from '../path/outline.js';
import type { Point, Polyline } from '../polyline.js';
import type { PlacedOutline, RibbonInputs, Style } from '../style.js';
import type { Task } from '../time-slicing.js';
import { distanceToNearest } from './distance-field.js';
import { findRoute } from './route-search.js';
import { flaredWidth, type Route, type RouteFamily } from './route.js';
import { shrinkToFit } from './shrink-to-fit.js';

const { clamp } = MathUtils;

const ARCH = { maxSlope: 1.6, maxArch: 1.5, maxSwerve: 0.7, isWavy: false, maxFlare: 0.55 };
const WAVE = { maxSlope: 1.2, maxArch: 0.8, maxSwerve: 0.6, isWavy: true, maxFlare: 0.4 };
/** Text must run from left to right, at one size. */
const LEGIBLE = { maxSlope: 0.45, maxArch: 0.35, maxSwerve: 0.4, isWavy: true, maxFlare: 0 };
const FAMILIES: Partial<Record<BuiltInName, RouteFamily>> = { swell: WAVE };

/** In band widths: half, and a little more for the curl of a twisted band. */
const EDGE_REACH = 0.53;
const GAP_PER_BOX = 0.012;
const MIN_GAP = 8;
/** On a route the band sways less, which leaves it more of the free space. */
const ROUTE_WAVE = 0.26;
const ROUTE_PUSH = 0.5;
const HALF_TURN_WIDTHS = 3.6;
/** Below these shares of its own width, and of the box's shorter side in length, a band is no hero graphic. */
const MIN_WIDTH = 0.3;
const MIN_SHOWN_LENGTH = 0.25;
/** A thin band is placed as one of this share of the box would be. */
const NOMINAL_PER_BOX = 0.2;
const MIN_GRADIENT_SPAN = 0.6;
/** The band stays where it is while the content's outline moves by less than this share of the box. */
const SMALL_CHANGE = 0.08;
const KNOT_SPACING = 4;
const SHAPE_SAMPLES = 96;

const samplesOf = (line: Polyline): Point[] =>
  Array.from({ length: SHAPE_SAMPLES + 1 }, (_, at) =>
    line.pointAtLength((at * line.length) / SHAPE_SAMPLES, { x: 0, y: 0 }),
  );

function routeOutline({ xs, ys, first, last, step }: Route): Outline {
  const count = Math.ceil((last - first) / KNOT_SPACING);
  const indexOf = (knot: number): number => first + Math.round((knot * (last - first)) / count);
  return splineOutline(
    Array.from({ length: count + 1 }, (_, knot) => {
      const at = indexOf(knot);
      const [back, ahead] = [Math.max(first, at - 1), Math.min(last, at + 1)];
      return {
        x: xs[at],
        y: ys[at],
        tangent: unitVector(xs[ahead] - xs[back], ys[ahead] - ys[back]),
        before: ((at - indexOf(knot - 1)) * step) / 3,
        after: ((indexOf(knot + 1) - at) * step) / 3,
      };
    }),
  );
}

/** Moves a built-in path so that its band keeps clear of the page's content. */
export class Avoidance {
  /** The variables of the present route. */
  private previous?: readonly number[];
  /** Around the obstacles that the present layout was made for. */
  private placedAround = new Extent();

  constructor(private readonly host: RibbonInputs) {}

  private get gap(): number {
    return Math.max(MIN_GAP, GAP_PER_BOX * boxSize(this.host.view));
  }

  /** Whether a band on this centre line comes within `margin` CSS px of an obstacle. */
  touches(
    line: Polyline,
    { thickness, flare }: Pick<Style, 'thickness' | 'flare'>,
    obstacles: readonly Bounds[],
    margin = 0,
  ): boolean {
    return samplesOf(line).some(({ x, y }, at) => {
      const halfWidth = EDGE_REACH * thickness * flaredWidth(flare, at / SHAPE_SAMPLES);
      return distanceToNearest(obstacles, x, y) < halfWidth + margin;
    });
  }

  /** A typed letter or a button that lifts under the pointer is no reason to move. */
  canStay({ line, thickness }: PathLayout, style: Style, obstacles: readonly Bounds[]): boolean {
    const around = extentOf(obstacles);
    const isSimilar = (['left', 'top', 'right', 'bottom'] as const).every(
      (side) =>
        Math.abs(around[side] - this.placedAround[side]) < SMALL_CHANGE * boxSize(this.host.view),
    );
    const margin = this.swayOf(style) + style.glow + this.gap / 3;
    return isSimilar && !this.touches(line, { ...style, thickness }, obstacles, margin);
  }

  /** Returns `usual` itself if that is clear already, and `undefined` if there is no room. */
  *place(usual: PlacedOutline, obstacles: readonly Bounds[]): Task<PlacedOutline | undefined> {
    this.placedAround = extentOf(obstacles);
    const layout = new PathLayout(this.host);
    layout.update(usual.outline, usual.style);
    const style = { ...usual.style, thickness: layout.thickness };
    const { line } = layout;
    const points = samplesOf(line);
    // Between two samples the line may come nearer than at either.
    const slack = line.length / SHAPE_SAMPLES / 2;
    if (!style.thickness || this.isClear(points, style, slack, obstacles)) return usual;
    if (this.host.settings.fit !== 'auto' && style.fit !== 'contain') return undefined;
    if (style.crop) return yield* this.reroute(style, obstacles);

    const { view } = this.host;
    const reachAt = (scale: number): number =>
      this.reachOf(this.scaled(style, scale)) + slack * scale;
    const { scale, shiftX, shiftY } = yield* shrinkToFit(points, reachAt, obstacles, view);
    const moved = points.map(({ x, y }) => ({ x: scale * x + shiftX, y: scale * y + shiftY }));
    const shrunk = this.scaled(style, scale);
    if (!this.isClear(moved, shrunk, slack * scale, obstacles)) return undefined;
    // The part of the path's plane that the box then shows.
    const { transform } = layout;
    const toPathX = (x: number): number =>
      ((x - shiftX) / scale - transform.shiftX) / transform.scaleX;
    const toPathY = (y: number): number =>
      ((y - shiftY) / scale - transform.shiftY) / transform.scaleY;
    const crop = {
      left: toPathX(0),
      top: toPathY(0),
      right: toPathX(view.width),
      bottom: toPathY(view.height),
    };
    return { outline: usual.outline, style: { ...shrunk, crop, fit: 'fill' } };
  }

  /** CSS px by which the wave and the pointer can move the centre line. */
  private swayOf(style: Style): number {
    const push = this.host.settings.push * style.pushScale;
    return style.wave * WAVE_PER_BOX * style.size + largestPush(push, pushRadius(style));
  }

  private reachOf(style: Style): number {
    // A square cap's corner lies further out than the band's edge.
    const corner = this.host.settings.cap === 'square' ? Math.SQRT2 : 1;
    return EDGE_REACH * corner * style.thickness + this.swayOf(style) + style.glow + this.gap;
  }

  /** A `thickness` in px stays as the author set it. */
  private scaled(style: Style, scale: number): Style {
    const isAuto = this.host.settings.thickness === 'auto';
    return {
      ...style,
      thickness: style.thickness * (isAuto ? scale : 1),
      size: style.size * scale,
    };
  }

  private isClear(
    points: Point[],
    style: Style,
    slack: number,
    obstacles: readonly Bounds[],
  ): boolean {
    const reach = this.reachOf(style) + slack;
    return points.every(({ x, y }) => distanceToNearest(obstacles, x, y) >= reach);
  }

  private *reroute(usual: Style, obstacles: readonly Bounds[]): Task<PlacedOutline | undefined> {
    const { settings, content, view } = this.host;
    const { width, height } = view;
    const wave = settings.wave === 'auto' ? Math.min(usual.wave, ROUTE_WAVE) : usual.wave;
    const full = { ...usual, wave, pushScale: ROUTE_PUSH };
    const isPrinted = !!(content.textTexture ?? content.texture);
    const isFixed = settings.thickness !== 'auto';
    // A thin band sways as far as a wide one, so its sway shrinks only with the room.
    const nominal = Math.max(full.thickness, NOMINAL_PER_BOX * full.size);
    const family = isPrinted
      ? LEGIBLE
      : (FAMILIES[builtInName(settings.path) ?? 'default'] ?? ARCH);
    const found = yield* findRoute(
      {
        width,
        height,
        obstacles,
        family: isFixed ? { ...family, maxFlare: 0 } : family,
        thickness: full.thickness,
        // The search only estimates distances, and a fixed width cannot make up for that.
        nominalThickness: Math.max(nominal, isFixed ? 1.1 * full.thickness : 0),
        edgeReach: EDGE_REACH,
        swayReach: isFixed ? 0 : this.swayOf(full) / nominal,
        gap: this.gap + full.glow + (isFixed ? this.swayOf(full) : 0),
        mustShowWhole: isPrinted,
      },
      this.previous,
    );
    this.previous = found.variables;
    const scale = Math.min(1, found.thickness / full.thickness);
    const hasRoom =
      scale >= (isFixed ? 1 : MIN_WIDTH) &&
      found.shownLength >= MIN_SHOWN_LENGTH * Math.min(width, height);
    if (!hasRoom) return undefined;

    const outline = routeOutline(found.route);
    const thickness = full.thickness * scale;
    const size = full.size * (isFixed ? 1 : Math.min(1, found.thickness / nominal));
    const halfTurns = clamp(outline.length / (HALF_TURN_WIDTHS * thickness), 1.5, 3.2);
    return {
      outline,
      style: {
        ...full,
        thickness,
        size,
        twist: settings.twist === 'auto' && full.twist ? halfTurns : full.twist,
        gradientSpan: Math.max(MIN_GRADIENT_SPAN, found.shownLength / outline.length),
        flare: found.route.flare,
        crop: { left: 0, top: 0, right: width, bottom: height },
      },
    };
  }
}
