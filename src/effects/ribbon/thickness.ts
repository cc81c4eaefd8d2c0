import type { Values, View } from '../../bridge/protocol.js';
import type { RibbonProtocol } from './messages.js';

type Sizing = Pick<Values<RibbonProtocol>, 'thickness' | 'weight' | 'mode'>;

const SHARES_OF_BOX = { trail: 0.045, printed: 0.1, plain: 0.35 };

/** One length for a box of any shape: a tall one's height or a wide one's mean side, unless it is a strip. */
export function boxSize({ width, height }: View): number {
  return Math.min(Math.sqrt(Math.max(width, height) * height), 1.8 * Math.min(width, height));
}

/**
 * In CSS px, before an intricate path thins the band. `isPrinted` says that it carries text or a
 * texture, which the page sizes by this.
 */
export function fullThickness(
  { thickness, weight, mode }: Sizing,
  view: View,
  isPrinted: boolean,
): number {
  const kind = mode === 'trail' ? mode : isPrinted ? 'printed' : 'plain';
  return thickness === 'auto' ? weight * SHARES_OF_BOX[kind] * boxSize(view) : thickness;
}
