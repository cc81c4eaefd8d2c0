import type { PowerUp } from '../messages.js';

/** The attributes that the simulation uses. It reads them again on every step. */
export interface Rules {
  readonly rules: 'modern' | 'classic';
  readonly ballSpeed: number;
  readonly paddleWidth: number;
  readonly lives: number;
  readonly winAfter: number | null;
  readonly level: number;
  readonly powerUps: readonly PowerUp[];
  readonly autoplay: boolean;
  readonly seed: number;
  readonly speed: number;
}
