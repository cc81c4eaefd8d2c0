import { MathUtils } from 'three';

/** As in gathered-stars.vert.glsl. */
const IMPULSES = 16;
const HEALING_SECONDS = 1.3;
const INTERVAL_SECONDS = HEALING_SECONDS / IMPULSES;
/** The fraction of its life in which an impulse grows. */
const ATTACK = 0.1;

/** The pointer's last places. Each pushes stars away and fades, so the stars need no state. */
export class PointerWake {
  /** For each impulse: x and y in CSS px, and its strength from 0 to 1. */
  readonly impulses = new Float32Array(3 * IMPULSES);
  private readonly ages = new Float32Array(IMPULSES).fill(Infinity);
  private newest = 0;

  get isActive(): boolean {
    return this.ages[this.newest] < HEALING_SECONDS;
  }

  step(seconds: number, pointer?: readonly number[]): void {
    const { ages, impulses } = this;
    if (pointer && ages[this.newest] >= INTERVAL_SECONDS) {
      this.newest = (this.newest + 1) % IMPULSES;
      ages[this.newest] = 0;
      impulses.set(pointer, 3 * this.newest);
    }
    for (let at = 0; at < IMPULSES; at++) {
      const life = (ages[at] += seconds) / HEALING_SECONDS;
      impulses[3 * at + 2] = MathUtils.smoothstep(life, 0, ATTACK) * Math.max(0, 1 - life) ** 2;
    }
  }
}
