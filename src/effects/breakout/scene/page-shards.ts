import { MathUtils } from 'three';
import { seededRandom, type Random } from '../../../geometry/random.js';
import type { PageBrick } from '../messages.js';
import { STEP_SECONDS } from '../sim/constants.js';

const { clamp, lerp } = MathUtils;

const CAPACITY = 700;
/** A shard is about as large as a letter, within these limits. Lengths are in CSS px. */
const MIN_SIDE = 11;
const MAX_SIDE = 26;
const MAX_PER_AXIS = 7;
/** How far an inner corner strays from the grid, as a fraction of a shard. */
const JITTER = 0.36;
const GRAVITY = 900;
const BURST_SPEED = 170;
const MAX_SPIN = 7;

/** A four-sided fragment of a brick. */
export class Shard {
  brick!: PageBrick;
  /** Where its centre was on the page. */
  homeX = 0;
  homeY = 0;
  /** The x and y of each corner from that centre. */
  readonly corners = new Float32Array(8);
  speedX = 0;
  speedY = 0;
  spin = 0;
  age = 0;
  lifetime = 0;

  x(age: number): number {
    return this.homeX + this.speedX * age;
  }

  y(age: number): number {
    return this.homeY + (this.speedY + (GRAVITY * age) / 2) * age;
  }
}

/** A ring buffer of shards, which fall down the screen. */
export class PageShards {
  readonly pool = Array.from({ length: CAPACITY }, () => new Shard());
  isMoving = false;
  private next = 0;
  private random: Random = seededRandom(0);

  reset(seed: number): void {
    this.random = seededRandom(seed + 2);
    for (const shard of this.pool) shard.lifetime = 0;
    this.isMoving = false;
  }

  step(): void {
    if (!this.isMoving) return;
    this.isMoving = false;
    for (const shard of this.pool) {
      shard.age += STEP_SECONDS;
      this.isMoving ||= shard.age < shard.lifetime;
    }
  }

  /** Cuts a brick along an uneven grid, and throws the shards away from a point. */
  shatter(brick: PageBrick, fromX: number, fromY: number): void {
    const { random } = this;
    const { left, top, right, bottom } = brick;
    const side = clamp(0.5 * (bottom - top), MIN_SIDE, MAX_SIDE);
    const count = (length: number): number => clamp(Math.floor(length / side), 1, MAX_PER_AXIS);
    const [columns, rows] = [count(right - left), count(bottom - top)];
    const place = (index: number, last: number): number =>
      (index + (index % last ? JITTER * (2 * random() - 1) : 0)) / last;
    const points = Array.from({ length: (columns + 1) * (rows + 1) }, (_, index) => [
      lerp(left, right, place(index % (columns + 1), columns)),
      lerp(top, bottom, place(Math.floor(index / (columns + 1)), rows)),
    ]);
    for (let cell = 0; cell < columns * rows; cell++) {
      const first = cell + Math.floor(cell / columns);
      const corners = [0, 1, columns + 1, columns + 2].map((offset) => points[first + offset]);
      this.spawn(brick, corners, fromX, fromY);
    }
    this.isMoving = true;
  }

  private spawn(brick: PageBrick, corners: number[][], fromX: number, fromY: number): void {
    const { random } = this;
    const shard = this.pool[this.next];
    this.next = (this.next + 1) % CAPACITY;
    shard.brick = brick;
    shard.homeX = (corners[0][0] + corners[3][0]) / 2;
    shard.homeY = (corners[0][1] + corners[3][1]) / 2;
    shard.corners.set(corners.flatMap(([x, y]) => [x - shard.homeX, y - shard.homeY]));
    const away = Math.atan2(shard.homeY - fromY, shard.homeX - fromX) + 1.6 * (random() - 0.5);
    const speed = BURST_SPEED * (0.3 + random());
    shard.speedX = speed * Math.cos(away);
    shard.speedY = speed * Math.sin(away) - BURST_SPEED * 0.6;
    shard.spin = MAX_SPIN * (2 * random() - 1);
    shard.age = 0;
    shard.lifetime = 0.7 + 0.45 * random();
  }
}
