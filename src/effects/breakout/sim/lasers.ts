import { HALF_FIELD, STEP_SECONDS } from './constants.js';
import type { PlayfieldState } from './playfield-state.js';
import { SweptCircle } from './swept-circle.js';

export const BOLT_SPEED = 48;
const BOLT_RADIUS = 0.05;
const RELOAD_SECONDS = 0.3;
/** From each end of the paddle. */
export const CANNON_INSET = 0.45;

/** The paddle's cannons. They fire by themselves, in turn, so that one thumb is enough. */
export class Lasers {
  readonly bolts: { readonly x: number; z: number }[] = [];
  private readonly sweep = new SweptCircle();
  private reloadSeconds = 0;
  private side = 1;

  constructor(private readonly playfield: PlayfieldState) {}

  step(): void {
    const { bolts, sweep } = this;
    const { wall, powers } = this.playfield;
    this.reloadSeconds -= STEP_SECONDS;
    if (powers.has('laser') && this.reloadSeconds <= 0) this.fire();
    for (let index = bolts.length - 1; index >= 0; index--) {
      const bolt = bolts[index];
      sweep.begin(bolt.x, bolt.z, 0, -BOLT_SPEED * STEP_SECONDS, BOLT_RADIUS);
      const cell = wall.firstHit(sweep);
      bolt.z += sweep.moveZ;
      if (cell >= 0) wall.hit(cell, wall.blastRadius / 2);
      if (cell >= 0 || bolt.z < -HALF_FIELD) bolts.splice(index, 1);
    }
  }

  private fire(): void {
    const { paddle, emit } = this.playfield;
    this.reloadSeconds = RELOAD_SECONDS;
    this.side = -this.side;
    const x = paddle.x + this.side * (paddle.width / 2 - CANNON_INSET);
    this.bolts.push({ x, z: paddle.z });
    emit('shoot', x, paddle.z, 0);
  }
}
