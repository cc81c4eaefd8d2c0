import type { Settings, View } from '../../../bridge/protocol.js';
import type { RibbonProtocol } from '../messages.js';
import type { Bounds } from './outline.js';
import { cropFor, HERO, shapeNamed, type Shape } from './shapes.js';

export type RibbonSettings = Settings<RibbonProtocol>;

/** The attributes whose `auto` depends on what the band carries. */
interface Look {
  strands: number;
  twist: number;
  wave: number;
  taper: number;
  fade: number;
}

export interface Style extends Look {
  fit: Exclude<RibbonSettings['fit'], 'auto'>;
  /** The part of a built-in shape that fills the box. */
  crop?: Bounds;
}

/** Words, pictures and logos must stay legible. */
const FLAT: Look = { strands: 1, twist: 0, wave: 0, taper: 0, fade: 0 };
const SILK: Look = { ...FLAT, strands: 3, twist: 2, wave: 0.2, taper: 1 };
const CROPPED_SILK: Look = { ...SILK, twist: 2.6, wave: 0.45, taper: 0 };
const TRAIL: Look = { ...FLAT, twist: 2, taper: 1, fade: 0.45 };

function isPrinted({ text, texture }: RibbonSettings): boolean {
  return text.trim() !== '' || texture !== '';
}

function builtInShape(settings: RibbonSettings): Shape | undefined {
  const { src, path, twist, progress } = settings;
  if (src) return undefined;
  if (path.trim() !== '' && path !== HERO.data) return shapeNamed(path);
  // Only plain silk is shown in close-up. Anything else on the default path shows all of it.
  return isPrinted(settings) || twist === 0 || progress !== null ? undefined : HERO;
}

function automaticLook(settings: RibbonSettings, isCropped: boolean): Look {
  if (settings.mode === 'trail') return isPrinted(settings) ? { ...TRAIL, twist: 0 } : TRAIL;
  if (settings.src || isPrinted(settings)) return FLAT;
  return isCropped ? CROPPED_SILK : SILK;
}

export function resolveStyle(settings: RibbonSettings, view: View): Style {
  const shape = settings.fit === 'auto' ? builtInShape(settings) : undefined;
  const crop = shape && cropFor(shape, view);
  const look = { ...automaticLook(settings, !!crop) };
  for (const name of Object.keys(look) as (keyof Look)[]) {
    const value = settings[name];
    if (value !== 'auto') look[name] = value;
  }
  const automaticFit = crop ? 'fill' : 'contain';
  return { ...look, crop, fit: settings.fit === 'auto' ? automaticFit : settings.fit };
}

/** The share of its width that a band keeps, `inward` of the way from an end to its middle. */
export function taperedWidth(taper: number, inward: number): number {
  return 1 - taper * (1 - inward) ** 2;
}
