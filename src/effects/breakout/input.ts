import type { PointerInput } from '../../bridge/protocol.js';

/** Along x and z, by `KeyboardEvent.code`, so W, A, S and D keep their places on any layout. */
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

/** A mouse acts as its button goes down, even on the move. A finger must stay put, or it is scrolling. */
export function isPress({ phase, touch, tap }: PointerInput): boolean {
  return touch ? tap : phase === 'down';
}
