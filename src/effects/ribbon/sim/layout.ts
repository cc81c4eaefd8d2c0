import type { View } from '../../../bridge/protocol.js';
import { boxSize, fullThickness } from '../thickness.js';
import { flatten, stepAngle } from './flatten.js';
import type { Bounds, Outline } from './outline.js';
import { Polyline } from './polyline.js';
import { hasSharpCorner, soften, turnCosine } from './soften.js';
import { MITER_LIMIT } from './strip.js';
import { taperedWidth, type RibbonSettings, type Style } from './style.js';

type Fit = Style['fit'];

/** From path units to CSS px. */
export interface Placement {
  scaleX: number;
  scaleY: number;
  shiftX: number;
  shiftY: number;
}

/** A `wave` of 1 swings this share of the box each way. */
export const WAVE_PER_BOX = 0.1;
/** However thick the band is, its path gets this share of the box. */
const LEAST_ROOM = 0.2;
/** Keeps a path that is all but a line or a point from covering the box at an absurd scale. */
const LARGEST_SPAN = 1e6;
const LARGEST_SCALE = 1e12;
const SPARE_PER_BOX = 0.02;
const SAMPLES_PER_HALF_TURN = 36;
const MARGIN_ROUNDS = 3;
const NO_MARGINS: Bounds = { left: 0, top: 0, right: 0, bottom: 0 };

function place(frame: Bounds, fit: Fit, view: View, margins: Bounds): Placement {
  if (fit === 'none') return { scaleX: 1, scaleY: 1, shiftX: -frame.left, shiftY: -frame.top };
  const [width, height] = [frame.right - frame.left, frame.bottom - frame.top];
  const roomX = Math.max(view.width - margins.left - margins.right, LEAST_ROOM * view.width);
  const roomY = Math.max(view.height - margins.top - margins.bottom, LEAST_ROOM * view.height);
  const contained = Math.min(roomX / width, roomY / height, LARGEST_SCALE);
  const limited = (scale: number): number =>
    scale * Math.max(width, height) < LARGEST_SPAN && scale < LARGEST_SCALE ? scale : contained;
  const uniform = fit === 'cover' ? limited(Math.max(roomX / width, roomY / height)) : contained;
  const scaleX = fit === 'fill' ? limited(roomX / width) : uniform;
  const scaleY = fit === 'fill' ? limited(roomY / height) : uniform;
  return {
    scaleX,
    scaleY,
    shiftX: (view.width + margins.left - margins.right - scaleX * (frame.left + frame.right)) / 2,
    shiftY: (view.height + margins.top - margins.bottom - scaleY * (frame.top + frame.bottom)) / 2,
  };
}

/**
 * The widest band, in CSS px, that leaves a path legible. The more a path winds about within its
 * bounds, the finer its details.
 */
function legibleThickness(
  { bounds }: Outline,
  { scaleX, scaleY }: Placement,
  length: number,
): number {
  const diagonal = Math.hypot(
    (bounds.right - bounds.left) * scaleX,
    (bounds.bottom - bounds.top) * scaleY,
  );
  if (length === 0) return Infinity;
  return Math.max(1.5, diagonal * (0.004 + 0.45 * Math.min(1, diagonal / length) ** 2));
}

/** CSS px between samples on a straight stretch, at which a twist, a ripple or a push still looks smooth. */
function longestStep(length: number, { twist }: Style, view: View): number {
  const forBends = Math.sqrt(boxSize(view) / view.pixelRatio) / 2;
  return Math.max(1, Math.min(forBends, length / (SAMPLES_PER_HALF_TURN * Math.abs(twist) || 1)));
}

/** An outline as it lies in a box. */
export class Layout {
  readonly line = new Polyline();
  placement: Placement = { scaleX: 1, scaleY: 1, shiftX: 0, shiftY: 0 };
  /** CSS px. */
  thickness = 0;
  /** The most that the line runs, in CSS px, and turns between two samples. */
  step = 1;
  stepRadians = 1;
  /** Sampled before the margins are known, at a scale that they can only shrink. */
  private readonly draft = new Polyline();

  arrange(outline: Outline, settings: RibbonSettings, style: Style, view: View): void {
    const { weight, text, join, cap } = settings;
    const { fit, crop: viewBox = outline.viewBox } = style;
    const frame = viewBox ?? (fit === 'none' ? NO_MARGINS : outline.bounds);
    const drafted = place(frame, fit, view, NO_MARGINS);
    const isAuto = settings.thickness === 'auto';
    this.thickness = fullThickness(settings, view);
    this.stepRadians = stepAngle((this.thickness / 2) * view.pixelRatio, outline.segments);
    this.step = longestStep(outline.length * drafted.scaleX, style, view);
    flatten(outline, drafted.scaleX, drafted.scaleY, this.stepRadians, this.step, this.draft);
    if (join === 'round' && cap === 'round') this.draft.closeLoops();
    if (isAuto && !text.trim() && !style.crop) {
      const legible = weight * legibleThickness(outline, drafted, this.draft.length);
      this.thickness = Math.min(this.thickness, legible);
    }

    // A plain stroke of a given thickness lies exactly where an <img> of the file would put it.
    const isExact = viewBox && !isAuto && style.wave === 0;
    let placement = drafted;
    if (fit === 'contain' && !isExact) {
      const rounds = style.taper || viewBox ? MARGIN_ROUNDS : 1;
      for (let round = 0; round < rounds; round++) {
        const margins = this.overhang(frame, drafted, placement, settings, style, view);
        placement = place(frame, fit, view, margins);
      }
    }
    const { scaleX, scaleY, shiftX, shiftY } = (this.placement = placement);
    this.line.copy(this.draft, scaleX / drafted.scaleX, scaleY / drafted.scaleY, shiftX, shiftY);

    // Cloth bends where a stroke has a corner.
    const isCloth = style.twist !== 0 || style.strands > 1;
    if (isCloth && join === 'round' && hasSharpCorner(this.line)) {
      this.draft.copy(this.line);
      soften(this.draft, this.thickness, this.step, this.line);
    }
  }

  /** How far, in CSS px, the band sticks out of each side of its frame. */
  private overhang(
    frame: Bounds,
    { scaleX: draftScale }: Placement,
    { scaleX: scale }: Placement,
    { thickness, cap, join }: RibbonSettings,
    { wave, taper }: Style,
    view: View,
  ): Bounds {
    const { xs, ys, distances, runs } = this.draft;
    const spare = thickness === 'auto' ? SPARE_PER_BOX * boxSize(view) : 0;
    const swing = wave * WAVE_PER_BOX * boxSize(view) + spare;
    const half = (this.thickness / 2) * (cap === 'square' ? Math.SQRT2 : 1);
    const margins = { ...NO_MARGINS };
    for (const run of runs) {
      const middle = this.draft.lengthOf(run) / 2;
      for (let at = run.first; at <= run.last; at++) {
        const inward = 1 - Math.abs((distances[at] - distances[run.first]) / middle - 1);
        const isMitered = join === 'miter' && at < run.last && (run.closed || at > run.first);
        const miter = isMitered
          ? Math.sqrt(2 / (1 + turnCosine(this.draft, run.first, run.last, at)))
          : 1;
        const reach =
          swing +
          half *
            (miter <= MITER_LIMIT ? miter : 1) *
            (taper && middle && !run.closed ? taperedWidth(taper, inward) : 1);
        const x = xs[at] / draftScale;
        const y = ys[at] / draftScale;
        // What lies outside a viewBox is cropped, and gets no room.
        margins.left = Math.max(margins.left, reach - Math.max(0, x - frame.left) * scale);
        margins.right = Math.max(margins.right, reach - Math.max(0, frame.right - x) * scale);
        margins.top = Math.max(margins.top, reach - Math.max(0, y - frame.top) * scale);
        margins.bottom = Math.max(margins.bottom, reach - Math.max(0, frame.bottom - y) * scale);
      }
    }
    return margins;
  }
}
