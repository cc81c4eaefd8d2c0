import type { PowerUp, Sound } from '../messages.js';

export const STEP_SECONDS = 1 / 120;
/** The field is a square about the origin: x runs right, and z towards the player. */
export const HALF_FIELD = 16;
export const MISS_Z = 15.5;

/** The attributes that the simulation reads, afresh on every step. */
export interface Rules {
  readonly rules: 'modern' | 'classic';
  readonly ballSpeed: number;
  readonly paddleWidth: number;
  readonly lives: number;
  readonly level: number;
  readonly powerUps: readonly PowerUp[];
  readonly autoplay: boolean;
  readonly seed: number;
  readonly speed: number;
}

/** `mend` is a brick that has healed or grown; `strike` is the bolt that ends a stalemate. */
export type Happening = Sound | 'mend' | 'strike' | 'lose' | 'points';

/** Tells of something at a place. `value` is the points for `points`, and the cell for a brick. */
export type Announce = (happening: Happening, x: number, z: number, value: number) => void;
