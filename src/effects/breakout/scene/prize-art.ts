import type { Rgba } from '../../../params/param.js';
import type { PowerUp } from '../messages.js';
import { DROP_SPEED } from '../sim/drops.js';
import { HALF_FIELD, MISS_Z, STEP_SECONDS } from '../sim/field.js';
import { BOLT_SPEED } from '../sim/lasers.js';
import type { Rally } from '../sim/rally.js';
import type { Framing } from './framing.js';
import { SPRITES } from './sprite-sheet.js';
import type { Sprites } from './sprites.js';
import { BLACK, FLAME, WHITE, type Theme } from './theme.js';

const HARM: Rgba = [0.95, 0.2, 0.27, 1];

export const PRIZE_COLORS: Record<PowerUp | 'points', Rgba> = {
  wide: [0.36, 0.9, 0.55, 1],
  narrow: HARM,
  multiball: [0.42, 0.85, 1, 1],
  sticky: [0.75, 0.92, 0.3, 1],
  laser: [1, 0.82, 0.25, 1],
  fireball: FLAME,
  slow: [0.58, 0.68, 1, 1],
  fast: HARM,
  life: [1, 0.52, 0.7, 1],
  floor: [0.76, 0.6, 1, 1],
  points: [1, 0.88, 0.5, 1],
};

const BADGE_RADIUS = 0.72;
const SMALLEST_BADGE_PIXELS = 12;
const BOLT_LENGTH = 1.8;

/** Draws the power-ups: falling, in force, and at work. */
export class PrizeArt {
  constructor(
    private readonly framing: Framing,
    private readonly sprites: Sprites,
  ) {}

  put(rally: Rally, theme: Theme, blend: number): void {
    const { framing, sprites } = this;
    const lagSeconds = (1 - blend) * STEP_SECONDS;
    if (rally.powers.has('floor')) this.putFloor(rally, theme);
    if (rally.powers.secondsLeft.size) this.putTimers(rally);
    sprites.dip(PRIZE_COLORS.laser);
    for (const bolt of rally.lasers.bolts) {
      const z = bolt.z + BOLT_SPEED * lagSeconds;
      const { x, y, scale } = framing.project(bolt.x, 0.6, z);
      const tail = framing.project(bolt.x, 0.6, z + BOLT_LENGTH);
      const half = 1 + 0.07 * scale;
      sprites.line(x, y, half, tail.x, tail.y, half / 3);
      sprites.put(SPRITES.glow, x, y, 4 * half);
    }
    for (const drop of rally.drops.falling) {
      const name = typeof drop.prize === 'number' ? 'points' : drop.prize;
      const { x, y, scale } = framing.project(drop.x, 0.6, drop.z - DROP_SPEED * lagSeconds);
      const radius = Math.max(Math.min(SMALLEST_BADGE_PIXELS, 1.3 * scale), BADGE_RADIUS * scale);
      sprites.dip(BLACK, 0.35).put(SPRITES.blur, x, y + 0.45 * radius, 1.5 * radius);
      this.putBadge(name, x, y, radius, 0.14 * Math.sin(0.9 * drop.z));
    }
  }

  /** Harmful ones stand on a corner, like a warning sign. */
  private putBadge(
    name: PowerUp | 'points',
    x: number,
    y: number,
    radius: number,
    radians: number,
  ): void {
    const { sprites } = this;
    const color = PRIZE_COLORS[name];
    const isHarmful = color === HARM;
    sprites
      .dip(color)
      .put(SPRITES.tile, x, y, radius, radius, radians + (isHarmful ? Math.PI / 4 : 0));
    sprites
      .dip(isHarmful ? WHITE : BLACK)
      .put(SPRITES[name], x, y, 0.72 * radius, 0.72 * radius, radians);
  }

  private putFloor({ powers, radius }: Rally, theme: Theme): void {
    const { x, y, scale } = this.framing.project(-HALF_FIELD, 0.3, MISS_Z + radius);
    const half = 1 + 0.2 * scale * Math.min(1, 0.2 + 5 * powers.shareLeft('floor'));
    this.sprites.dip(PRIZE_COLORS.floor, 1, theme.shine / 2);
    this.sprites.line(x, y, half, this.framing.width - x, y, half);
  }

  /** A row of small badges in the near left corner, each with a bar that runs down. */
  private putTimers({ powers }: Rally): void {
    const { framing, sprites } = this;
    const corner = framing.project(0.8 - HALF_FIELD, 0, HALF_FIELD);
    const radius = Math.max(Math.min(9, corner.scale), 0.4 * corner.scale);
    // Clear of the `floor` power-up's bar.
    const y = corner.y - 2 * radius - 0.55 * corner.scale;
    let x = corner.x + 1.2 * radius;
    for (const power of powers.secondsLeft.keys()) {
      const barY = y + 1.55 * radius;
      this.putBadge(power, x, y, radius, 0);
      sprites.dip(PRIZE_COLORS[power]);
      sprites.line(
        x - radius,
        barY,
        1.6,
        x + radius * (2 * powers.shareLeft(power) - 1),
        barY,
        1.6,
      );
      x += 2.9 * radius;
    }
  }
}
