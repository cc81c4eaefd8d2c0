import type { Values, View } from '../../bridge/protocol.js';
import type { RibbonProtocol } from './messages.js';

type Sizing = Pick<Values<RibbonProtocol>, 'thickness' | 'weight' | 'mode' | 'through'>;

const THICKNESS_PER_BOX = { trail: 0.045, textured: 0.1, plain: 0.35 };

/**
 * A reference length for a box of any shape, in CSS px: the height of a tall box, or the geometric
 * mean of a wide box's sides. It is at most 1.8 times the shorter side.
 */
export function boxSize({ width, height }: View): number {
  return Math.min(Math.sqrt(Math.max(width, height) * height), 1.8 * Math.min(width, height));
}

/** A thread's box may be of any height, so only its width counts. */
export function threadThickness({ thickness, weight }: Sizing, { width }: View): number {
  return thickness === 'auto' ? weight * Math.min(104, 22 + 0.05 * width) : thickness;
}

/**
 * The thickness in CSS px, before it is reduced for a detailed path. The page also uses it to
 * choose the resolution of the text and the texture.
 */
export function baseThickness(sizing: Sizing, view: View, hasTextOrTexture: boolean): number {
  const { thickness, weight, mode, through } = sizing;
  if (through && mode === 'path') return threadThickness(sizing, view);
  const kind = mode === 'trail' ? mode : hasTextOrTexture ? 'textured' : 'plain';
  return thickness === 'auto' ? weight * THICKNESS_PER_BOX[kind] * boxSize(view) : thickness;
}
