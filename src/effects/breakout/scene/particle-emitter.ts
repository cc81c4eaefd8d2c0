import { MathUtils } from 'three';
import { seededRandom, type Random } from '../../../geometry/random.js';
import type { Rgba } from '../../../params/param.js';
import { HALF_FIELD } from '../sim/constants.js';
import type { SimEvent } from '../sim/sim-events.js';
import type { BrickRenderer } from './brick-renderer.js';
import { ParticlePool, type Particle } from './particle-pool.js';
import { FLAME, type Theme } from './theme.js';

/** Points that are scored while a popup shows are added to it, and it stays this much longer. */
const POPUP_SECONDS = 0.7;
/** No level has bricks this close to the far wall, so a popup is legible there. */
const POPUP_Z = -14.8;
const SHARDS_PER_STEP = 22;

/** Spawns shards, flashes, rings and score popups for the simulation's events. */
export class ParticleEmitter {
  readonly particles = new ParticlePool();
  /** A separate random sequence, so that visual effects never change the gameplay. */
  private random: Random = seededRandom(0);
  private scorePopup?: Particle;
  private shardBudget = SHARDS_PER_STEP;

  reset(seed: number): void {
    this.random = seededRandom(seed + 1);
    this.particles.clear();
  }

  step(): void {
    this.shardBudget = SHARDS_PER_STEP;
    this.particles.step();
  }

  onBrickEvent(
    simEvent: SimEvent,
    x: number,
    z: number,
    value: number,
    brickRenderer: BrickRenderer,
  ): void {
    const { particles } = this;
    const { theme, shape } = brickRenderer;
    const brickSize = Math.min(0.8, Math.sqrt(shape.halfWidth * shape.halfDepth));
    switch (simEvent) {
      case 'break':
        // One flash for a whole blast.
        if (this.shardBudget === SHARDS_PER_STEP)
          particles.spawn('flash', x, z, 2.6, brickRenderer.colorOf(value), 0.28);
        return this.burst(
          x,
          z,
          Math.min(16, 1 + 22 * brickSize),
          brickSize,
          brickRenderer.colorOf(value),
        );
      case 'chip':
        particles.spawn('flash', x, z, 1.6, theme.contrastColor, 0.18);
        return this.burst(x, z, 3, brickSize / 2, brickRenderer.colorOf(value));
      case 'restore':
        return void particles.spawn('ring', x, z, 1.3, brickRenderer.colorOf(value), 0.4);
      case 'explode':
        return void particles.spawn('ring', x, z, 2.8, FLAME, 0.35);
      case 'points':
        // A popup for a paddle hit would distract from the ball.
        if (z < brickRenderer.wall.near || value > 10) this.count(x, value, theme.contrastColor);
    }
  }

  onSimEvent(simEvent: SimEvent, x: number, z: number, theme: Theme): void {
    const { particles } = this;
    switch (simEvent) {
      case 'strike':
        return void particles.spawn('bolt', x, z, 0.45, theme.contrastColor, 0.35);
      case 'bounce':
        return void particles.spawn('flash', x, z, 1.8, theme.ballGlow, 0.25);
      case 'paddle':
      case 'catch':
        return void particles.spawn(
          'ring',
          x,
          z,
          simEvent === 'catch' ? 3 : 1.5,
          theme.paddle,
          0.4,
        );
      case 'lose':
        particles.spawn('ring', x, z, 2.2, theme.ball, 0.5);
        return this.burst(x, z, 10, 0.3, theme.ball);
    }
  }

  /** Confetti over the whole field. */
  emitConfetti(theme: Theme): void {
    const { random } = this;
    for (let piece = 0; piece < 110; piece++) {
      const [x, z] = [(1.5 * random() - 0.75) * HALF_FIELD, (random() - 0.6) * HALF_FIELD];
      this.spawnShard(x, z, 0.6, theme.gradient(random()), 1.1 + 0.7 * random()).speedY *= 2;
    }
  }

  private burst(x: number, z: number, count: number, size: number, color: Rgba): void {
    for (let shard = 0; shard < count && this.shardBudget > 0; shard++, this.shardBudget--)
      this.spawnShard(x, z, size, color, 0.7 + 1.1 * this.random() ** 2);
  }

  private spawnShard(x: number, z: number, size: number, color: Rgba, lifetime: number): Particle {
    const { random } = this;
    const shard = this.particles.spawn(
      'shard',
      x,
      z,
      (0.17 + 0.33 * size) * (0.3 + 0.85 * random() ** 3),
      color,
      lifetime,
    );
    shard.speedX = 10 * (random() - 0.5) - 0.12 * x;
    shard.speedY = 4 + 8 * random();
    shard.speedZ = 9 * (random() - 0.25);
    shard.value = 24 * (random() - 0.5);
    return shard;
  }

  private count(x: number, points: number, color: Rgba): void {
    let { scorePopup } = this;
    if (scorePopup?.kind !== 'number' || !scorePopup.isAlive) {
      const inside = MathUtils.clamp(x, 2 - HALF_FIELD, HALF_FIELD - 2);
      scorePopup = this.scorePopup = this.particles.spawn('number', inside, POPUP_Z, 0, color, 0);
    }
    this.particles.keepAlive(scorePopup, POPUP_SECONDS);
    scorePopup.value += points;
    scorePopup.size = 0.2 + 0.07 * Math.log10(scorePopup.value);
  }
}
