import type { Random } from '../../../geometry/random.js';
import type { ActivePowerUps } from './active-power-ups.js';
import type { Ball } from './ball.js';
import type { Paddle } from './paddle.js';
import type { Rules } from './rules.js';
import type { EmitSimEvent } from './sim-events.js';
import type { Wall } from './wall.js';

/** The state that a playfield's systems share: ball physics, lasers, drops and the assist. */
export interface PlayfieldState {
  readonly rules: Rules;
  readonly isClassic: boolean;
  readonly random: Random;
  readonly emit: EmitSimEvent;
  readonly paddle: Paddle;
  readonly wall: Wall;
  readonly balls: readonly Ball[];
  readonly powers: ActivePowerUps;
  /** The radius of every ball, in units. */
  readonly radius: number;
  /** The speed of every ball, in units per second. */
  readonly speed: number;
  /** The z of a ball that rests against the paddle's front. */
  readonly servingZ: number;
  /** Time played on this level. */
  readonly seconds: number;
  /** Attaches a ball to the paddle for a time. */
  hold(ball: Ball, seconds: number): void;
}
