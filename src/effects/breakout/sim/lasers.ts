import { HALF_FIELD, STEP_SECONDS } from './field.js';
import type { Rally } from './rally.js';
import { Sweep } from './sweep.js';

export const BOLT_SPEED = 48;
const BOLT_RADIUS = 0.05;
const RELOAD_SECONDS = 0.3;
/** From each end of the paddle. */
export const CANNON_INSET = 0.45;

/** The paddle's cannons. They fire by themselves, in turn, so that one thumb is enough. */
export class Lasers {
  readonly bolts: { readonly x: number; z: number }[] = [];
  private readonly sweep = new Sweep();
  private reloadSeconds = 0;
  private side = 1;

  constructor(private readonly rally: Rally) {}

  step(): void {
    const { bolts, sweep } = this;
    const { wall, powers, blastRadius } = this.rally;
    this.reloadSeconds -= STEP_SECONDS;
    if (powers.has('laser') && this.reloadSeconds <= 0) this.fire();
    for (let at = bolts.length - 1; at >= 0; at--) {
      const bolt = bolts[at];
      sweep.begin(bolt.x, bolt.z, 0, -BOLT_SPEED * STEP_SECONDS, BOLT_RADIUS);
      const cell = wall.firstMet(sweep);
      bolt.z += sweep.moveZ;
      if (cell >= 0) wall.hit(cell, blastRadius / 2);
      if (cell >= 0 || bolt.z < -HALF_FIELD) bolts.splice(at, 1);
    }
  }

  private fire(): void {
    const { paddle, announce } = this.rally;
    this.reloadSeconds = RELOAD_SECONDS;
    this.side = -this.side;
    const x = paddle.x + this.side * (paddle.width / 2 - CANNON_INSET);
    this.bolts.push({ x, z: paddle.z });
    announce('shoot', x, paddle.z, 0);
  }
}
