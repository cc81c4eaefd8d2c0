import type { View } from '../../../bridge/protocol.js';
import type { Bounds } from '../../../geometry/bounds.js';
import { NO_MARGINS, requiredMargins, fitToBox, type FitTransform } from './object-fit.js';
import { flatten, maxStepAngle } from './flatten.js';
import type { Outline } from './path/outline.js';
import { limitOverdraw } from './overdraw.js';
import { Polyline } from './polyline.js';
import { hasTightBend, hasSharpCorner, smoothLine } from './smoothing.js';
import { meanStrandWidth } from './strands.js';
import type { Style, RibbonInputs } from './style.js';

/** A `wave` of 1 swings this fraction of the box each way. */
export const WAVE_PER_BOX = 0.1;
const PADDING_PER_BOX = 0.02;
const SAMPLES_PER_HALF_TURN = 32;
/** The margins and the scale depend on each other, but converge in a few iterations. */
const MARGIN_ITERATIONS = 3;

/**
 * The largest thickness, in CSS px, at which a path of `length` CSS px stays legible. A path that
 * is long for its bounds has fine details.
 */
function legibleThickness(
  { left, top, right, bottom }: Bounds,
  transform: FitTransform,
  length: number,
): number {
  if (length === 0) return Infinity;
  const diagonal = Math.hypot((right - left) * transform.scaleX, (bottom - top) * transform.scaleY);
  return Math.max(1.5, diagonal * (0.004 + 0.45 * Math.min(1, diagonal / length) ** 2));
}

/** CSS px between samples on a straight stretch, at which a twist, a wave or a push looks smooth. */
function longestStep(
  length: number,
  { twist, thickness, strands, size }: Style,
  view: View,
): number {
  // A wide band bends gently, and without a GPU its long, thin triangles are slow to fill, so it
  // gets longer steps. Thin strands are cheap to fill and show every facet, so they get shorter
  // ones.
  const filledWidth = thickness * Math.min(1, 2 * meanStrandWidth(strands));
  const forBends = Math.sqrt(Math.max(size / 4, 3 * filledWidth) / view.pixelRatio);
  return Math.max(1, Math.min(forBends, length / (SAMPLES_PER_HALF_TURN * Math.abs(twist) || 1)));
}

/** An outline, fitted to the box and sampled as a polyline. */
export class PathLayout {
  readonly line = new Polyline();
  transform: FitTransform = { scaleX: 1, scaleY: 1, shiftX: 0, shiftY: 0 };
  /** CSS px. */
  thickness = 0;
  /** The largest distance, in CSS px, and the largest angle between two samples. */
  step = 1;
  stepRadians = 1;
  /** Known only for cloth. */
  hasSharpCorner = false;
  /** The path sampled before the margins are known. They can only reduce its scale. */
  private readonly draft = new Polyline();

  constructor(private readonly host: RibbonInputs) {}

  update(outline: Outline, style: Style): void {
    const { settings, content, view } = this.host;
    const { line, draft } = this;
    const frame =
      style.crop ?? outline.viewBox ?? (style.fit === 'none' ? NO_MARGINS : outline.bounds);
    const draftTransform = fitToBox(frame, style.fit, view);
    const mayThin = settings.thickness === 'auto' && !content.textTexture && !style.crop;
    const thicknessFor = (length: number): number =>
      mayThin
        ? Math.min(
            style.thickness,
            settings.weight * legibleThickness(outline.bounds, draftTransform, length),
          )
        : style.thickness;
    const drawn = limitOverdraw(
      outline,
      draftTransform,
      thicknessFor(outline.length * draftTransform.scaleX),
    );
    // The turns are budgeted for the whole path, since more vertices would not show where it is solid.
    this.stepRadians = maxStepAngle((style.thickness / 2) * view.pixelRatio, outline.segments);
    this.step = longestStep(outline.length * draftTransform.scaleX, style, view);
    const isRound = settings.join === 'round' && settings.cap === 'round';
    // A plain stroke must match the browser's, which has two caps and no join where subpaths touch.
    const isPlainStroke = !(style.isCloth || style.taper || style.fade || outline.source);
    const splitsAtSeams = isPlainStroke && !isRound;
    flatten(
      drawn,
      draftTransform.scaleX,
      draftTransform.scaleY,
      this.stepRadians,
      this.step,
      splitsAtSeams,
      draft,
    );
    if (isRound) draft.closeLoops();

    this.thickness = thicknessFor(draft.length);
    // A plain stroke of a given thickness lies exactly where an <img> of the file would put it.
    const isExact = outline.viewBox && settings.thickness !== 'auto' && !style.wave && !style.glow;
    const needsRoom = style.fit === 'contain' && !isExact;
    this.transform = needsRoom
      ? this.contain(outline, style, draftTransform.scaleX)
      : draftTransform;
    const { scaleX, scaleY, shiftX, shiftY } = this.transform;
    line.copy(
      draft,
      scaleX / draftTransform.scaleX,
      scaleY / draftTransform.scaleY,
      shiftX,
      shiftY,
    );

    // Cloth bends where a stroke has a corner.
    this.hasSharpCorner = style.isCloth && hasSharpCorner(line);
    const mayBeRough = style.isCloth && (!outline.source || outline.source === 'file');
    const needsSmoothing = this.hasSharpCorner
      ? settings.join === 'round'
      : mayBeRough && hasTightBend(line, this.thickness);
    if (needsSmoothing) {
      draft.copy(line);
      smoothLine(draft, this.thickness, this.step, line);
    }
  }

  /** The largest placement at which the whole band, and not just its path, is inside the box. */
  private contain(
    { viewBox, bounds }: Outline,
    { wave, taper, size, glow }: Style,
    draftScale: number,
  ): FitTransform {
    const { settings, view } = this.host;
    const spare = settings.thickness === 'auto' ? PADDING_PER_BOX : 0;
    const padding = (wave * WAVE_PER_BOX + spare) * size + glow;
    const halfWidth = (this.thickness / 2) * (settings.cap === 'square' ? Math.SQRT2 : 1);
    const extent = { halfWidth, taper, isMitered: settings.join === 'miter', padding };
    const frame = viewBox ?? bounds;
    if (!viewBox && !taper && !extent.isMitered) {
      const even = halfWidth + padding;
      return fitToBox(frame, 'contain', view, { left: even, top: even, right: even, bottom: even });
    }
    let transform = fitToBox(frame, 'contain', view);
    for (let round = 0; round < MARGIN_ITERATIONS; round++) {
      transform = fitToBox(
        frame,
        'contain',
        view,
        requiredMargins(this.draft, draftScale, frame, transform.scaleX, extent),
      );
    }
    return transform;
  }
}
