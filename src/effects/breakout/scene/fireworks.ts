import { seededRandom, type Random } from '../../../geometry/random.js';
import type { Rgba } from '../../../params/param.js';
import { HALF_FIELD, type Happening } from '../sim/field.js';
import type { Brickwork } from './brickwork.js';
import { Particles, type Particle } from './particles.js';
import { FLAME } from './theme.js';

/** Points that come this soon and this near add up in one number. */
const TALLY_SECONDS = 0.3;
const TALLY_REACH = 5;
const SHARDS_PER_STEP = 22;

/** Turns what happens in the game into shards, flashes and numbers. */
export class Fireworks {
  readonly particles = new Particles();
  /** Its own series, so that the look never changes the game. */
  private random: Random = seededRandom(0);
  private tally?: Particle;
  private shardBudget = SHARDS_PER_STEP;

  reset(seed: number): void {
    this.random = seededRandom(seed + 1);
    this.particles.clear();
  }

  step(): void {
    this.shardBudget = SHARDS_PER_STEP;
    this.particles.step();
  }

  show(happening: Happening, x: number, z: number, value: number, brickwork: Brickwork): void {
    const { particles } = this;
    const { theme, shape } = brickwork;
    const brickSize = Math.min(0.8, Math.sqrt(shape.halfWidth * shape.halfDepth));
    switch (happening) {
      case 'break':
        // One flash for a whole blast.
        if (this.shardBudget === SHARDS_PER_STEP)
          particles.spawn('flash', x, z, 2.6, brickwork.colorOf(value), 0.28);
        return this.burst(
          x,
          z,
          Math.min(8, 1 + 11 * brickSize),
          brickSize,
          brickwork.colorOf(value),
        );
      case 'chip':
        particles.spawn('flash', x, z, 1.6, theme.ink, 0.18);
        return this.burst(x, z, 3, brickSize / 2, brickwork.colorOf(value));
      case 'mend':
        return void particles.spawn('ring', x, z, 1.3, brickwork.colorOf(value), 0.4);
      case 'explode':
        return void particles.spawn('ring', x, z, 2.8, FLAME, 0.35);
      case 'strike':
        return void particles.spawn('bolt', x, z, 0.45, theme.ink, 0.35);
      case 'bounce':
        return void particles.spawn('flash', x, z, 1.8, theme.aura, 0.25);
      case 'paddle':
      case 'catch':
        return void particles.spawn(
          'ring',
          x,
          z,
          happening === 'catch' ? 3 : 1.5,
          theme.paddle,
          0.4,
        );
      case 'lose':
        particles.spawn('ring', x, z, 2.2, theme.ball, 0.5);
        return this.burst(x, z, 10, 0.3, theme.ball);
      case 'points':
        // The paddle's few points would put a number where the eye must follow the ball.
        if (z < brickwork.wall.grid.near || value > 10) this.count(x, z, value, theme.ink);
    }
  }

  /** Confetti over the whole field. */
  celebrate({ theme }: Brickwork): void {
    const { random } = this;
    for (let piece = 0; piece < 110; piece++) {
      const [x, z] = [(1.5 * random() - 0.75) * HALF_FIELD, (random() - 0.6) * HALF_FIELD];
      this.toss(x, z, 0.6, theme.gradient(random()), 1.1 + 0.7 * random()).speedY *= 2;
    }
  }

  private burst(x: number, z: number, count: number, size: number, color: Rgba): void {
    for (let shard = 0; shard < count && this.shardBudget > 0; shard++, this.shardBudget--)
      this.toss(x, z, size, color, 0.45 + 0.4 * this.random());
  }

  private toss(x: number, z: number, size: number, color: Rgba, lifetime: number): Particle {
    const { random } = this;
    const shard = this.particles.spawn(
      'shard',
      x,
      z,
      (0.17 + 0.33 * size) * (0.5 + 0.7 * random()),
      color,
      lifetime,
    );
    shard.speedX = 10 * (random() - 0.5) - 0.12 * x;
    shard.speedY = 4 + 8 * random();
    shard.speedZ = 9 * (random() - 0.25);
    shard.value = 24 * (random() - 0.5);
    return shard;
  }

  private count(x: number, z: number, points: number, color: Rgba): void {
    let { tally } = this;
    const isOpen = tally?.kind === 'number' && tally.isAlive && tally.age < TALLY_SECONDS;
    if (!tally || !isOpen || Math.hypot(tally.x - x, tally.z - z) > TALLY_REACH)
      tally = this.tally = this.particles.spawn('number', x, z, 0, color, 0.85);
    tally.value += points;
    tally.size = 0.16 + 0.11 * Math.log10(tally.value);
  }
}
