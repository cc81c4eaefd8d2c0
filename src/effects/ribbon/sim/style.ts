import type { Settings } from '../../../bridge/protocol.js';
import type { RibbonProtocol } from '../messages.js';

export type RibbonSettings = Settings<RibbonProtocol>;

/** The attributes whose `auto` depends on what the band carries. */
export interface Style {
  strands: number;
  twist: number;
  wave: number;
  taper: number;
}

const SILK: Style = { strands: 3, twist: 2.5, wave: 0.45, taper: 1 };
const TRAIL: Style = { strands: 1, twist: 2, wave: 0, taper: 1 };
/** Words, pictures and logos must stay legible. */
const FLAT: Style = { strands: 1, twist: 0, wave: 0, taper: 0 };

function automaticStyle({ mode, src, text, texture }: RibbonSettings): Style {
  if (text.trim() || texture) return FLAT;
  if (mode === 'trail') return TRAIL;
  return src ? FLAT : SILK;
}

export function resolveStyle(settings: RibbonSettings): Style {
  const style = { ...automaticStyle(settings) };
  for (const name of Object.keys(style) as (keyof Style)[]) {
    const value = settings[name];
    if (value !== 'auto') style[name] = value;
  }
  return style;
}

/** The share of its width that a band keeps, `inward` of the way from an end to its middle. */
export function taperedWidth(taper: number, inward: number): number {
  return 1 - taper * (1 - inward) ** 2;
}
