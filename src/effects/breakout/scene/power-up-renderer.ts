import type { Rgba } from '../../../params/param.js';
import type { PowerUp } from '../messages.js';
import { DROP_SPEED } from '../sim/power-up-drops.js';
import { HALF_FIELD, MISS_Z, STEP_SECONDS } from '../sim/constants.js';
import { BOLT_SPEED } from '../sim/lasers.js';
import type { Playfield } from '../sim/playfield.js';
import type { TableCamera } from './table-camera.js';
import { SPRITES } from './sprite-sheet.js';
import type { SpriteBatch } from './sprite-batch.js';
import { BLACK, legibleOn, mixColors, WHITE, type Theme } from './theme.js';

type Prize = PowerUp | 'points';

const HARMFUL_COLOR: Rgba = [1, 0.25, 0.3, 1];
/**
 * Where each helpful prize lies on the bricks' gradient, so that it suits any palette. It falls past
 * the near rows, so it takes the colour of a far one.
 */
const PRIZE_TONES: Partial<Record<Prize, number>> = {
  points: 0,
  multiball: 0,
  laser: 0.05,
  wide: 0.1,
  fireball: 0.15,
  slow: 0.2,
  floor: 0.25,
  sticky: 0.3,
  life: 0.4,
};

const BADGE_RADIUS = 0.72;
const BADGE_HEIGHT = 0.9;
const MIN_BADGE_PIXELS = 13;
const BOLT_LENGTH = 2.6;

function prizeColor(prize: Prize, theme: Theme): Rgba {
  const tone = PRIZE_TONES[prize];
  return tone === undefined ? HARMFUL_COLOR : theme.gradient(tone);
}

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
    if (playfield.powers.secondsLeft.size) this.addTimers(playfield, theme);
    sprites.setColor(mixColors(theme.paddle, WHITE, theme.additive / 2));
    for (const bolt of playfield.lasers.bolts) {
      const z = bolt.z + BOLT_SPEED * lagSeconds;
      const { x, y, spriteScale: scale } = camera.project(bolt.x, 0.6, z);
      const tail = camera.project(bolt.x, 0.6, z + BOLT_LENGTH);
      const half = 1 + 0.07 * scale;
      sprites.line(x, y, half, tail.x, tail.y, half / 3);
      sprites.add(SPRITES.glow, x, y, 4 * half);
    }
    for (const drop of playfield.drops.falling) {
      const prize = typeof drop.prize === 'number' ? 'points' : drop.prize;
      const z = drop.z - DROP_SPEED * lagSeconds;
      const { x, y, spriteScale: scale } = camera.project(drop.x, BADGE_HEIGHT, z);
      const radius = Math.max(Math.min(MIN_BADGE_PIXELS, 1.3 * scale), BADGE_RADIUS * scale);
      this.addBadge(prize, x, y, radius, theme);
    }
  }

  /** A glass bubble with a sign in it. A harmful power-up is a diamond, like a warning sign. */
  private addBadge(prize: Prize, x: number, y: number, radius: number, theme: Theme): void {
    const { sprites } = this;
    const color = prizeColor(prize, theme);
    const isDark = theme.floorTone === 'dark';
    const body = isDark ? mixColors(theme.floor, color, 0.08) : WHITE;
    const tint = legibleOn(body, color);
    const floorY = y + radius * (0.3 + 1.1 * this.camera.cosine);
    sprites
      .setColor(tint, isDark ? 0.3 : 0.22, theme.additive)
      .add(SPRITES.blur, x, floorY, 1.4 * radius, 1.1 * radius);
    if (isDark) sprites.setColor(tint, 0.75, 1).add(SPRITES.glow, x, y, 3 * radius);
    if (color === HARMFUL_COLOR) {
      const half = 0.9 * radius;
      sprites.setColor(body).add(SPRITES.tile, x, y, half, half, Math.PI / 4);
      sprites.setColor(color).add(SPRITES.frame, x, y, half, half, Math.PI / 4);
    } else {
      sprites.setColor(body, 0.95).add(SPRITES.disc, x, y, radius);
      sprites.setColor(tint, isDark ? 1 : 0.3).add(SPRITES.fresnel, x, y, radius);
      sprites.setColor(tint, isDark ? 0.45 : 1).add(SPRITES.ring, x, y, 1.03 * radius);
      // The light that the sphere focuses, opposite the lamp.
      sprites.setColor(tint, theme.additive, theme.additive);
      sprites.add(
        SPRITES.blur,
        x + 0.2 * radius,
        y + 0.52 * radius,
        0.75 * radius,
        0.45 * radius,
        -0.4,
      );
      sprites.setColor(WHITE, 0.7).add(SPRITES.crescent, x, y, 0.95 * radius);
    }
    sprites.setColor(isDark ? mixColors(tint, WHITE, 0.85) : mixColors(tint, BLACK, 0.2));
    sprites.add(SPRITES[prize], x, y, 0.56 * radius);
  }

  private addFloorBarrier({ powers, radius }: Playfield, theme: Theme): void {
    const { x, y, spriteScale: scale } = this.camera.project(-HALF_FIELD, 0.3, MISS_Z + radius);
    const half = 1 + 0.2 * scale * Math.min(1, 0.2 + 5 * powers.fractionLeft('floor'));
    this.sprites.setColor(theme.paddle, 1, theme.additive / 2);
    this.sprites.line(x, y, half, this.camera.width - x, y, half);
  }

  /** A row of small signs along the near edge, each with a bar that runs down. */
  private addTimers({ powers }: Playfield, theme: Theme): void {
    const { camera, sprites } = this;
    const corner = camera.project(0.8 - HALF_FIELD, 0, HALF_FIELD);
    const radius = Math.max(Math.min(7, corner.spriteScale), 0.24 * corner.spriteScale);
    // Over a page, the field ends at the edge of the box.
    const y = Math.min(corner.y - 0.4 * radius, camera.height - 2 * radius);
    let x = corner.x + 1.2 * radius;
    for (const power of powers.secondsLeft.keys()) {
      const color = power in PRIZE_TONES ? theme.paddle : HARMFUL_COLOR;
      const barX = x + 1.7 * radius;
      const length = 3.6 * radius;
      sprites.setColor(color, 0.25).line(barX, y, 1.6, barX + length, y, 1.6);
      sprites
        .setColor(color)
        .line(barX, y, 1.6, barX + length * powers.fractionLeft(power), y, 1.6);
      sprites.add(SPRITES[power], x, y, radius);
      x += 7.6 * radius;
    }
  }
}
