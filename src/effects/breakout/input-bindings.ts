import type { PointerInput } from '../../bridge/protocol.js';

/**
 * The direction of each key, by `KeyboardEvent.code`, so that W, A, S and D keep their positions on
 * any keyboard layout.
 */
export const STEERING_KEYS: Readonly<Record<string, readonly [x: number, z: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
};

/**
 * A mouse press counts when the button goes down. A touch counts only as a tap, because a moving
 * finger may be scrolling.
 */
export function isPress({ phase, touch, tap }: PointerInput): boolean {
  return touch ? tap : phase === 'down';
}
