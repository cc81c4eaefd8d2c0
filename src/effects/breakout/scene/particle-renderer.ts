import type { TableCamera } from './table-camera.js';
import type { Particle, ParticlePool } from './particle-pool.js';
import { SPRITES } from './sprite-sheet.js';
import type { SpriteBatch } from './sprite-batch.js';
import { WHITE, type Theme } from './theme.js';

/** A digit's advance width, as a multiple of its sprite's half-size. */
const DIGIT_ADVANCE = 1.25;
const MIN_NUMBER_PIXELS = 6;

/** The numbers come last, so that no shard hides one. */
export function addParticleSprites(
  { pool, isMoving }: ParticlePool,
  sprites: SpriteBatch,
  camera: TableCamera,
  theme: Theme,
): void {
  if (!isMoving) return;
  for (const particle of pool)
    if (particle.isAlive && particle.kind !== 'number')
      addParticle(particle, sprites, camera, theme);
  for (const particle of pool)
    if (particle.isAlive && particle.kind === 'number') addScorePopup(particle, sprites, camera);
}

function addParticle(
  particle: Particle,
  sprites: SpriteBatch,
  camera: TableCamera,
  theme: Theme,
): void {
  const { kind, color, age } = particle;
  const { x, y, spriteScale: scale } = camera.project(particle.x, particle.y, particle.z);
  const left = 1 - age / particle.lifetime;
  const size = particle.size * scale;
  if (kind === 'shard') {
    const turn = particle.value * (age + 1);
    const shrunk = size * Math.min(1, 2.5 * left);
    // Squeezing it as it turns makes it tumble.
    const facing = Math.sin(1.7 * turn);
    const squeezed = shrunk * (0.6 + 0.3 * facing);
    sprites.setColor(color).add(SPRITES.shard, x, y, shrunk, squeezed, turn);
    sprites.setColor(WHITE, 0.45 + 0.35 * facing).add(SPRITES.facet, x, y, shrunk, squeezed, turn);
  } else if (kind === 'flash') {
    sprites
      .setColor(color, left * (0.45 + 0.6 * theme.additive), theme.additive)
      .add(SPRITES.glow, x, y, size);
  } else if (kind === 'ring') {
    const radius = size * (1 - 0.8 * left ** 3);
    sprites
      .setColor(color, left * left, theme.additive)
      .add(SPRITES.ring, x, y, radius, radius * camera.sine);
  } else {
    sprites.setColor(color, left, theme.additive).line(x, y - 9 * scale, 0, x, y, size * left);
  }
}

function addScorePopup(particle: Particle, sprites: SpriteBatch, camera: TableCamera): void {
  const { value, age, lifetime } = particle;
  const { x, y, spriteScale: scale } = camera.project(particle.x, particle.y / 2, particle.z);
  const size = Math.max(MIN_NUMBER_PIXELS, particle.size * scale) * Math.min(1, 0.6 + 6 * age);
  const digits = Math.floor(Math.log10(value)) + 1;
  const opacity = Math.min(1, 5 * (lifetime - age));
  sprites.setColor(particle.color, opacity);
  for (let place = 0; place <= digits; place++) {
    const sprite = place === digits ? SPRITES.plus : Math.floor(value / 10 ** place) % 10;
    sprites.add(sprite, x + (digits / 2 - place) * DIGIT_ADVANCE * size, y, size);
  }
}
