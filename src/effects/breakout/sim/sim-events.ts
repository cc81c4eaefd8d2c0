import type { Sound } from '../messages.js';

/** `restore` is a brick that has healed or grown; `strike` is the lightning that ends a stalemate. */
export type SimEvent = Sound | 'restore' | 'strike' | 'lose' | 'points';

/**
 * Reports an event at a position. `value` is the amount for `points`, and the cell index for a
 * brick's event.
 */
export type EmitSimEvent = (simEvent: SimEvent, x: number, z: number, value: number) => void;
