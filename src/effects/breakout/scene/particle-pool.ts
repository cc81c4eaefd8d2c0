import type { Rgba } from '../../../params/param.js';
import { HALF_FIELD, STEP_SECONDS } from '../sim/constants.js';
import { WHITE } from './theme.js';

const CAPACITY = 220;
const GRAVITY = 42;
const RESTITUTION = 0.4;

export type ParticleKind = 'shard' | 'flash' | 'ring' | 'bolt' | 'number';

export class Particle {
  kind: ParticleKind = 'shard';
  x = 0;
  y = 0;
  z = 0;
  speedX = 0;
  speedY = 0;
  speedZ = 0;
  /** In units; a radius for what is round. */
  size = 0;
  /** A number's points, or a shard's spin in radians a second. */
  value = 0;
  color = WHITE;
  age = 0;
  lifetime = 0;

  get isAlive(): boolean {
    return this.age < this.lifetime;
  }
}

/** A ring buffer of particles, in which a new one replaces the oldest. */
export class ParticlePool {
  readonly pool = Array.from({ length: CAPACITY }, () => new Particle());
  private next = 0;
  private secondsLeft = 0;

  get isMoving(): boolean {
    return this.secondsLeft > 0;
  }

  spawn(
    kind: ParticleKind,
    x: number,
    z: number,
    size: number,
    color: Rgba,
    lifetime: number,
  ): Particle {
    const particle = this.pool[this.next];
    this.next = (this.next + 1) % CAPACITY;
    particle.kind = kind;
    particle.x = x;
    particle.y = 0.7;
    particle.z = z;
    particle.size = size;
    particle.color = color;
    particle.age = particle.speedX = particle.speedY = particle.speedZ = particle.value = 0;
    this.keepAlive(particle, lifetime);
    return particle;
  }

  keepAlive(particle: Particle, seconds: number): void {
    particle.lifetime = particle.age + seconds;
    this.secondsLeft = Math.max(this.secondsLeft, seconds + STEP_SECONDS);
  }

  clear(): void {
    for (const particle of this.pool) particle.lifetime = 0;
    this.secondsLeft = this.next = 0;
  }

  step(): void {
    if (!this.isMoving) return;
    this.secondsLeft -= STEP_SECONDS;
    for (const particle of this.pool) {
      if (!particle.isAlive) continue;
      particle.age += STEP_SECONDS;
      if (particle.kind !== 'shard') continue;
      particle.speedY -= GRAVITY * STEP_SECONDS;
      particle.x += particle.speedX * STEP_SECONDS;
      particle.y += particle.speedY * STEP_SECONDS;
      particle.z += particle.speedZ * STEP_SECONDS;
      if (Math.abs(particle.x) > HALF_FIELD && particle.x * particle.speedX > 0)
        particle.speedX *= -RESTITUTION;
      if (particle.y < 0) particle.speedY = RESTITUTION * Math.abs(particle.speedY);
    }
  }
}
