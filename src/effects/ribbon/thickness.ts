import type { Values, View } from '../../bridge/protocol.js';
import type { RibbonProtocol } from './messages.js';

type Sizing = Pick<Values<RibbonProtocol>, 'thickness' | 'weight' | 'mode' | 'text' | 'texture'>;

/** One length for boxes of any shape: an upright one's height, or a wide one's mean side, within reach of its shorter side. */
export function boxSize({ width, height }: Pick<View, 'width' | 'height'>): number {
  return Math.min(Math.sqrt(Math.max(width, height) * height), 1.8 * Math.min(width, height));
}

function shareOfBox({ mode, text, texture }: Sizing): number {
  if (mode === 'trail') return 0.045;
  return text.trim() || texture ? 0.1 : 0.35;
}

/** In CSS px, before an intricate path thins the band. The page sizes text and textures by it. */
export function fullThickness(sizing: Sizing, view: View): number {
  const { thickness, weight } = sizing;
  return thickness === 'auto' ? weight * shareOfBox(sizing) * boxSize(view) : thickness;
}
