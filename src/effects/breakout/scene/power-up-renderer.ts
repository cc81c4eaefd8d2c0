import type { Rgba } from '../../../params/param.js';
import type { PowerUp } from '../messages.js';
import { DROP_SPEED } from '../sim/power-up-drops.js';
import { HALF_FIELD, MISS_Z, STEP_SECONDS } from '../sim/constants.js';
import { BOLT_SPEED } from '../sim/lasers.js';
import type { Playfield } from '../sim/playfield.js';
import type { TableCamera } from './table-camera.js';
import { SPRITES } from './sprite-sheet.js';
import type { SpriteBatch } from './sprite-batch.js';
import { BLACK, FLAME, WHITE, type Theme } from './theme.js';

const HARMFUL_COLOR: Rgba = [0.95, 0.2, 0.27, 1];

export const PRIZE_COLORS: Record<PowerUp | 'points', Rgba> = {
  wide: [0.36, 0.9, 0.55, 1],
  narrow: HARMFUL_COLOR,
  multiball: [0.42, 0.85, 1, 1],
  sticky: [0.75, 0.92, 0.3, 1],
  laser: [1, 0.82, 0.25, 1],
  fireball: FLAME,
  slow: [0.58, 0.68, 1, 1],
  fast: HARMFUL_COLOR,
  life: [1, 0.52, 0.7, 1],
  floor: [0.76, 0.6, 1, 1],
  points: [1, 0.88, 0.5, 1],
};

const BADGE_RADIUS = 0.72;
const MIN_BADGE_PIXELS = 12;
const BOLT_LENGTH = 1.8;

/** Draws falling power-ups, the timers of active ones, laser bolts and the floor barrier. */
export class PowerUpRenderer {
  constructor(
    private readonly camera: TableCamera,
    private readonly sprites: SpriteBatch,
  ) {}

  add(playfield: Playfield, theme: Theme, blend: number): void {
    const { camera, sprites } = this;
    const lagSeconds = (1 - blend) * STEP_SECONDS;
    if (playfield.powers.has('floor')) this.addFloorBarrier(playfield, theme);
    if (playfield.powers.secondsLeft.size) this.addTimers(playfield);
    sprites.setColor(PRIZE_COLORS.laser);
    for (const bolt of playfield.lasers.bolts) {
      const z = bolt.z + BOLT_SPEED * lagSeconds;
      const { x, y, spriteScale: scale } = camera.project(bolt.x, 0.6, z);
      const tail = camera.project(bolt.x, 0.6, z + BOLT_LENGTH);
      const half = 1 + 0.07 * scale;
      sprites.line(x, y, half, tail.x, tail.y, half / 3);
      sprites.add(SPRITES.glow, x, y, 4 * half);
    }
    for (const drop of playfield.drops.falling) {
      const name = typeof drop.prize === 'number' ? 'points' : drop.prize;
      const {
        x,
        y,
        spriteScale: scale,
      } = camera.project(drop.x, 0.6, drop.z - DROP_SPEED * lagSeconds);
      const radius = Math.max(Math.min(MIN_BADGE_PIXELS, 1.3 * scale), BADGE_RADIUS * scale);
      sprites.setColor(BLACK, 0.35).add(SPRITES.blur, x, y + 0.45 * radius, 1.5 * radius);
      this.addBadge(name, x, y, radius, 0.14 * Math.sin(0.9 * drop.z));
    }
  }

  /** A harmful power-up's badge is a diamond, like a warning sign. */
  private addBadge(
    name: PowerUp | 'points',
    x: number,
    y: number,
    radius: number,
    radians: number,
  ): void {
    const { sprites } = this;
    const color = PRIZE_COLORS[name];
    const isHarmful = color === HARMFUL_COLOR;
    sprites
      .setColor(color)
      .add(SPRITES.tile, x, y, radius, radius, radians + (isHarmful ? Math.PI / 4 : 0));
    sprites
      .setColor(isHarmful ? WHITE : BLACK)
      .add(SPRITES[name], x, y, 0.72 * radius, 0.72 * radius, radians);
  }

  private addFloorBarrier({ powers, radius }: Playfield, theme: Theme): void {
    const { x, y, spriteScale: scale } = this.camera.project(-HALF_FIELD, 0.3, MISS_Z + radius);
    const half = 1 + 0.2 * scale * Math.min(1, 0.2 + 5 * powers.fractionLeft('floor'));
    this.sprites.setColor(PRIZE_COLORS.floor, 1, theme.additive / 2);
    this.sprites.line(x, y, half, this.camera.width - x, y, half);
  }

  /** A row of small badges in the near left corner, each with a bar that runs down. */
  private addTimers({ powers }: Playfield): void {
    const { camera, sprites } = this;
    const corner = camera.project(0.8 - HALF_FIELD, 0, HALF_FIELD);
    const radius = Math.max(Math.min(9, corner.spriteScale), 0.4 * corner.spriteScale);
    // Clear of the `floor` power-up's bar.
    const y = corner.y - 2 * radius - 0.55 * corner.spriteScale;
    let x = corner.x + 1.2 * radius;
    for (const power of powers.secondsLeft.keys()) {
      const barY = y + 1.55 * radius;
      this.addBadge(power, x, y, radius, 0);
      sprites.setColor(PRIZE_COLORS[power]);
      sprites.line(
        x - radius,
        barY,
        1.6,
        x + radius * (2 * powers.fractionLeft(power) - 1),
        barY,
        1.6,
      );
      x += 2.9 * radius;
    }
  }
}
