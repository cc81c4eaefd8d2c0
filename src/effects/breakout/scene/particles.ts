import type { Rgba } from '../../../params/param.js';
import { STEP_SECONDS } from '../sim/field.js';
import type { Framing } from './framing.js';
import { SPRITES } from './sprite-sheet.js';
import type { Sprites } from './sprites.js';
import { BLACK, WHITE, type Theme } from './theme.js';

const CAPACITY = 220;
const GRAVITY = 42;
const RESTITUTION = 0.4;
/** A digit's advance, as a share of its sprite's half-size. */
const DIGIT_ADVANCE = 1.28;
const SMALLEST_NUMBER_PIXELS = 7;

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

/** A fixed pool, in which the oldest gives way to the newest. */
export class Particles {
  private readonly pool = Array.from({ length: CAPACITY }, () => new Particle());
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
    this.secondsLeft = Math.max(this.secondsLeft, lifetime + STEP_SECONDS);
    particle.kind = kind;
    particle.x = x;
    particle.y = 0.7;
    particle.z = z;
    particle.size = size;
    particle.color = color;
    particle.lifetime = lifetime;
    particle.age = particle.speedX = particle.speedY = particle.speedZ = particle.value = 0;
    return particle;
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
      if (particle.y < 0) particle.speedY = RESTITUTION * Math.abs(particle.speedY);
    }
  }

  draw(sprites: Sprites, framing: Framing, theme: Theme): void {
    if (!this.isMoving) return;
    for (const particle of this.pool)
      if (particle.isAlive && particle.kind !== 'number')
        drawEffect(particle, sprites, framing, theme);
    for (const particle of this.pool)
      if (particle.isAlive && particle.kind === 'number')
        drawNumber(particle, sprites, framing, theme);
  }
}

function drawEffect(particle: Particle, sprites: Sprites, framing: Framing, theme: Theme): void {
  const { kind, color, age } = particle;
  const { x, y, scale } = framing.project(particle.x, particle.y, particle.z);
  const left = 1 - age / particle.lifetime;
  const size = particle.size * scale;
  if (kind === 'shard') {
    const turn = particle.value * (age + 1);
    const shrunk = size * Math.min(1, 2.5 * left);
    // Squeezing it as it turns makes it tumble.
    sprites
      .dip(color)
      .put(SPRITES.shard, x, y, shrunk, shrunk * (0.65 + 0.35 * Math.sin(1.7 * turn)), turn);
  } else if (kind === 'flash') {
    sprites
      .dip(color, left * (0.45 + 0.6 * theme.shine), theme.shine)
      .put(SPRITES.glow, x, y, size);
  } else if (kind === 'ring') {
    const radius = size * (1 - 0.8 * left ** 3);
    sprites
      .dip(color, left * left, theme.shine)
      .put(SPRITES.ring, x, y, radius, radius * framing.sine);
  } else {
    sprites.dip(color, left, theme.shine).line(x, y - 9 * scale, 0, x, y, size * left);
  }
}

function drawNumber(particle: Particle, sprites: Sprites, framing: Framing, theme: Theme): void {
  const { value, age } = particle;
  const { x, y, scale } = framing.project(particle.x, particle.y, particle.z);
  const left = 1 - age / particle.lifetime;
  const size = Math.max(SMALLEST_NUMBER_PIXELS, particle.size * scale) * Math.min(1, 0.6 + 6 * age);
  const risen = y - size * (4 - 3 * left * left);
  const digits = Math.floor(Math.log10(value)) + 1;
  // The first pass is a shadow, which keeps the number legible over bricks.
  for (let pass = theme.ground === 'dark' ? 0 : 1; pass < 2; pass++) {
    sprites.dip(
      pass ? particle.color : BLACK,
      Math.min(1, 3 * left) ** (pass ? 1 : 4) * (pass ? 1 : 0.6),
    );
    for (let place = 0; place <= digits; place++) {
      const sprite = place === digits ? SPRITES.plus : Math.floor(value / 10 ** place) % 10;
      const offset = (digits / 2 - place) * DIGIT_ADVANCE * size;
      sprites.put(sprite, x + offset, risen + (pass ? 0 : 0.14 * size), size);
    }
  }
}
