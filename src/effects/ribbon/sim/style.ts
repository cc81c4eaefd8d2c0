import type { Settings, View } from '../../../bridge/protocol.js';
import type { Bounds } from '../../../geometry/bounds.js';
import type { RibbonProtocol } from '../messages.js';
import { fullThickness } from '../thickness.js';
import { diagonalOf, type Outline } from './outline.js';
import { cropFor, HERO } from './shapes.js';

type RibbonSettings = Settings<RibbonProtocol>;

/** What the page has said. Its fields are always current. */
export interface Surroundings {
  readonly settings: RibbonSettings;
  readonly content: Partial<RibbonProtocol['content']>;
  readonly view: View;
  readonly progress: number | null;
}

/** What can blend from one path's `auto` to another's. */
export interface Figure {
  twist: number;
  wave: number;
  taper: number;
  fade: number;
}

interface Look extends Figure {
  strands: number;
}

/** The attributes whose `auto` depends on what the band carries, resolved. */
export interface Style extends Look {
  fit: Exclude<RibbonSettings['fit'], 'auto'>;
  /** The part of a built-in shape that fills the box. */
  crop?: Bounds;
  /** CSS px, before an intricate path thins the band. */
  thickness: number;
  /** It bends as cloth does, where a plain stroke has corners and overlaps itself. */
  isCloth: boolean;
}

const INTRICATE_SEGMENTS = 1000;
const INTRICATE_DIAGONALS = 30;

/** Words, pictures and logos must stay legible. */
const FLAT: Look = { strands: 1, twist: 0, wave: 0, taper: 0, fade: 0 };
const SILK: Look = { ...FLAT, strands: 3, twist: 2, wave: 0.2, taper: 1 };
const CROPPED_SILK: Look = { ...SILK, twist: 2.6, wave: 0.38, taper: 0 };
const TRAIL: Look = { ...FLAT, twist: 2, taper: 1, fade: 0.45 };

/** The band of such a path is a few px wide, where strands and twist cost much and do not show. */
function isIntricate({ segments, length, bounds }: Outline): boolean {
  return segments > INTRICATE_SEGMENTS && length > INTRICATE_DIAGONALS * diagonalOf(bounds);
}

export function resolveStyle({ settings, content, view }: Surroundings, outline: Outline): Style {
  const { source } = outline;
  const isPrinted = !!(content.lettering ?? content.texture);
  // Only plain silk is shown in close-up. Anything else on the default path shows all of it.
  const isWhole =
    source === HERO && (isPrinted || settings.twist === 0 || settings.progress !== null);
  const isCropped = typeof source === 'object' && settings.fit === 'auto' && !isWhole;
  const crop = isCropped ? cropFor(source, view) : undefined;

  const onPath =
    isPrinted || source === 'file' || isIntricate(outline) ? FLAT : crop ? CROPPED_SILK : SILK;
  const onTrail = isPrinted ? { ...TRAIL, twist: 0 } : TRAIL;
  const look = { ...(settings.mode === 'trail' ? onTrail : onPath) };
  for (const name of Object.keys(look) as (keyof Look)[]) {
    const value = settings[name];
    if (value !== 'auto') look[name] = value;
  }
  const fit = settings.fit !== 'auto' ? settings.fit : crop ? 'fill' : 'contain';
  const isCloth = look.twist !== 0 || look.strands > 1 || !!content.lettering;
  return { ...look, crop, fit, isCloth, thickness: fullThickness(settings, view, isPrinted) };
}
