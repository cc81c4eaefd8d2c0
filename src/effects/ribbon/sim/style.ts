import type { Settings, View } from '../../../bridge/protocol.js';
import type { Bounds } from '../../../geometry/bounds.js';
import type { RibbonProtocol } from '../messages.js';
import { baseThickness, boxSize } from '../thickness.js';
import { diagonalOf, type Outline } from './path/outline.js';
import { cropForView, DEFAULT_CLOSE_UP } from './path/built-in-outlines.js';

type RibbonSettings = Settings<RibbonProtocol>;

/** The part of the effect's host that the simulation reads. Its fields are always current. */
export interface RibbonInputs {
  readonly settings: RibbonSettings;
  readonly content: Partial<RibbonProtocol['content']>;
  readonly view: View;
  readonly progress: number | null;
}

/** The values that a morph interpolates, because their `auto` depends on the path. */
export interface ShapeModifiers {
  twist: number;
  wave: number;
  taper: number;
  fade: number;
}

export interface AutoValues extends ShapeModifiers {
  strands: number;
}

/** The attributes with every `auto` resolved for the current path and content. */
export interface Style extends AutoValues {
  fit: Exclude<RibbonSettings['fit'], 'auto'>;
  /** The part of a built-in shape that fills the box. */
  crop?: Bounds;
  /** CSS px, before an intricate path thins the band. */
  thickness: number;
  /** Whether corners are smoothed and tight bends narrowed. A plain stroke overlaps itself there. */
  isCloth: boolean;
  /** CSS px. The wave and the pointer's push are in proportion to it. */
  size: number;
  pushScale: number;
  /** The share of its width that the band loses towards its start, or if negative towards its end. */
  flare: number;
  /** CSS px by which neon's light reaches past the band's edge. */
  glow: number;
  /** Whether the path's ends lie inside the box. */
  hasEnds: boolean;
  /** Whether a partly drawn band narrows to a point, even without `taper`. */
  hasPointedTip?: boolean;
  /** The share of the path's length that the colours span. */
  gradientSpan: number;
}

/** A path, and how it is shown. */
export interface PlacedOutline {
  outline: Outline;
  style: Style;
}

/** CSS px. A band that is set to this or less is one ribbon, because strands would read as a rope. */
const MAX_SINGLE_THICKNESS = 96;
/** CSS px. */
const MAX_GLOW = 44;
const INTRICATE_SEGMENTS = 1000;
const INTRICATE_DIAGONALS = 30;

/** Words, pictures and logos must stay legible. */
const FLAT: AutoValues = { strands: 1, twist: 0, wave: 0, taper: 0, fade: 0 };
const SILK: AutoValues = { ...FLAT, strands: 3, twist: 2, wave: 0.2, taper: 1 };
const CROPPED_SILK: AutoValues = { ...SILK, twist: 2.6, wave: 0.38, taper: 0 };
const TRAIL: AutoValues = { ...FLAT, twist: 2, taper: 1, fade: 0.45 };

/** The band of such a path is a few px wide, where strands and twist cost much and do not show. */
function isIntricate({ segments, length, bounds }: Outline): boolean {
  return segments > INTRICATE_SEGMENTS && length > INTRICATE_DIAGONALS * diagonalOf(bounds);
}

/** `auto` replaces the values that `auto` would have on this outline. */
export function resolveStyle(
  { settings, content, view }: RibbonInputs,
  outline: Outline,
  auto?: AutoValues,
): Style {
  const { source } = outline;
  const hasTextOrTexture = !!(content.textTexture ?? content.texture);
  // Only plain silk is shown in close-up. Anything else on the default path shows all of it.
  const isWhole =
    source === DEFAULT_CLOSE_UP &&
    (hasTextOrTexture || settings.twist === 0 || settings.progress !== null);
  const isCropped = typeof source === 'object' && settings.fit === 'auto' && !isWhole;
  const crop = isCropped ? cropForView(source, view) : undefined;

  const onPath =
    hasTextOrTexture || source === 'file' || isIntricate(outline)
      ? FLAT
      : crop
        ? CROPPED_SILK
        : SILK;
  const onTrail = hasTextOrTexture ? { ...TRAIL, twist: 0 } : TRAIL;
  const base = auto ?? (settings.mode === 'trail' ? onTrail : onPath);
  const values = { ...base };
  if (settings.thickness !== 'auto' && settings.thickness <= MAX_SINGLE_THICKNESS)
    values.strands = 1;
  const isSingle = (settings.strands === 'auto' ? values.strands : settings.strands) === 1;
  if (isSingle && base === SILK && typeof source === 'object')
    values.twist = source.singleTwist ?? values.twist;
  for (const name of Object.keys(values) as (keyof AutoValues)[]) {
    const value = settings[name];
    if (value !== 'auto') values[name] = value;
  }
  const fit = settings.fit !== 'auto' ? settings.fit : crop ? 'fill' : 'contain';
  const isCloth = values.twist !== 0 || values.strands > 1 || !!content.textTexture;
  const thickness = baseThickness(settings, view, hasTextOrTexture);
  return {
    ...values,
    crop,
    fit,
    isCloth,
    thickness,
    size: boxSize(view),
    pushScale: 1,
    flare: 0,
    gradientSpan: 1,
    glow:
      settings.material === 'neon'
        ? Math.min(MAX_GLOW, 0.045 * boxSize(view), 14 + 0.2 * thickness)
        : 0,
    hasEnds: !crop,
  };
}
