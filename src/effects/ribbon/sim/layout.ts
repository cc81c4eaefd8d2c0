import type { View } from '../../../bridge/protocol.js';
import type { Bounds } from '../../../geometry/bounds.js';
import { boxSize } from '../thickness.js';
import { NO_MARGINS, overhang, place, type Placement } from './fit.js';
import { flatten, stepAngle } from './flatten.js';
import type { Outline } from './outline.js';
import { limitOverdraw } from './overdraw.js';
import { Polyline } from './polyline.js';
import { hasKink, hasSharpCorner, soften } from './soften.js';
import { meanStrandWidth } from './strands.js';
import type { Style, Surroundings } from './style.js';

/** A `wave` of 1 swings this share of the box each way. */
export const WAVE_PER_BOX = 0.1;
const SPARE_PER_BOX = 0.02;
const SAMPLES_PER_HALF_TURN = 32;
/** The margins depend on the scale and the scale on the margins, but both settle quickly. */
const MARGIN_ROUNDS = 3;

/**
 * The widest band, in CSS px, that leaves a path of `length` CSS px legible. The more it winds
 * about within its bounds, the finer its details.
 */
function legibleThickness(
  { left, top, right, bottom }: Bounds,
  placement: Placement,
  length: number,
): number {
  if (length === 0) return Infinity;
  const diagonal = Math.hypot((right - left) * placement.scaleX, (bottom - top) * placement.scaleY);
  return Math.max(1.5, diagonal * (0.004 + 0.45 * Math.min(1, diagonal / length) ** 2));
}

/** CSS px between samples on a straight stretch, at which a twist, a ripple or a push looks smooth. */
function longestStep(length: number, { twist, thickness, strands }: Style, view: View): number {
  // A wide band bends gently, and without a GPU its long, thin triangles are slow to fill.
  // Threads fill next to nothing, and show every facet.
  const bulk = thickness * Math.min(1, 2 * meanStrandWidth(strands));
  const forBends = Math.sqrt(Math.max(boxSize(view) / 4, 3 * bulk) / view.pixelRatio);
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
  /** Known only for cloth. */
  hasSharpCorner = false;
  /** Sampled before the margins are known, at a scale that they can only shrink. */
  private readonly draft = new Polyline();

  constructor(private readonly host: Surroundings) {}

  arrange(outline: Outline, style: Style): void {
    const { settings, content, view } = this.host;
    const { line, draft } = this;
    const frame =
      style.crop ?? outline.viewBox ?? (style.fit === 'none' ? NO_MARGINS : outline.bounds);
    const drafted = place(frame, style.fit, view);
    const mayThin = settings.thickness === 'auto' && !content.lettering && !style.crop;
    const thicknessFor = (length: number): number =>
      mayThin
        ? Math.min(
            style.thickness,
            settings.weight * legibleThickness(outline.bounds, drafted, length),
          )
        : style.thickness;
    const drawn = limitOverdraw(outline, drafted, thicknessFor(outline.length * drafted.scaleX));
    // The turns are budgeted for the whole path, since more ribs would not show where it is solid.
    this.stepRadians = stepAngle((style.thickness / 2) * view.pixelRatio, outline.segments);
    this.step = longestStep(outline.length * drafted.scaleX, style, view);
    const isRound = settings.join === 'round' && settings.cap === 'round';
    // A plain stroke must match the browser's, which has two caps and no join where subpaths touch.
    const isPlainStroke = !(style.isCloth || style.taper || style.fade || outline.source);
    const splitsAtSeams = isPlainStroke && !isRound;
    flatten(
      drawn,
      drafted.scaleX,
      drafted.scaleY,
      this.stepRadians,
      this.step,
      splitsAtSeams,
      draft,
    );
    if (isRound) draft.closeLoops();

    this.thickness = thicknessFor(draft.length);
    // A plain stroke of a given thickness lies exactly where an <img> of the file would put it.
    const isExact = outline.viewBox && settings.thickness !== 'auto' && style.wave === 0;
    const needsRoom = style.fit === 'contain' && !isExact;
    this.placement = needsRoom ? this.contain(outline, style, drafted.scaleX) : drafted;
    const { scaleX, scaleY, shiftX, shiftY } = this.placement;
    line.copy(draft, scaleX / drafted.scaleX, scaleY / drafted.scaleY, shiftX, shiftY);

    // Cloth bends where a stroke has a corner.
    this.hasSharpCorner = style.isCloth && hasSharpCorner(line);
    const mayBeRough = style.isCloth && typeof outline.source !== 'object';
    const needsSoftening = this.hasSharpCorner
      ? settings.join === 'round'
      : mayBeRough && hasKink(line, this.thickness);
    if (needsSoftening) {
      draft.copy(line);
      soften(draft, this.thickness, this.step, line);
    }
  }

  /** The largest placement at which the whole band, and not just its path, is inside the box. */
  private contain(
    { viewBox, bounds }: Outline,
    { wave, taper }: Style,
    draftScale: number,
  ): Placement {
    const { settings, view } = this.host;
    const spare = settings.thickness === 'auto' ? SPARE_PER_BOX : 0;
    const swing = (wave * WAVE_PER_BOX + spare) * boxSize(view);
    const halfWidth = (this.thickness / 2) * (settings.cap === 'square' ? Math.SQRT2 : 1);
    const reach = { halfWidth, taper, isMitered: settings.join === 'miter', swing };
    const frame = viewBox ?? bounds;
    if (!viewBox && !taper && !reach.isMitered) {
      const even = halfWidth + swing;
      return place(frame, 'contain', view, { left: even, top: even, right: even, bottom: even });
    }
    let placement = place(frame, 'contain', view);
    for (let round = 0; round < MARGIN_ROUNDS; round++) {
      placement = place(
        frame,
        'contain',
        view,
        overhang(this.draft, draftScale, frame, placement.scaleX, reach),
      );
    }
    return placement;
  }
}
