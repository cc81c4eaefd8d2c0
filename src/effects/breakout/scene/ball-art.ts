import type { Ball } from '../sim/ball.js';
import { HALF_FIELD } from '../sim/field.js';
import type { Rally } from '../sim/rally.js';
import type { Framing } from './framing.js';
import { SPRITES } from './sprite-sheet.js';
import type { Sprites } from './sprites.js';
import { BLACK, FLAME, WHITE, type Theme } from './theme.js';

const TRAIL_STEPS = 18;
const HOVER_HEIGHT = 0.5;
/** On a phone, a ball of true size would be a speck. */
const SMALLEST_RADIUS_PIXELS = 5.5;
const AIM_DOTS = 6;
const AIM_DOT_SPACING = 0.85;

/** Draws the balls, over everything else. */
export class BallArt {
  /** The x and z of each ball's last steps, newest first. */
  private readonly trails = new WeakMap<Ball, Float32Array>();

  constructor(
    private readonly framing: Framing,
    private readonly sprites: Sprites,
  ) {}

  step({ balls }: Rally): void {
    for (const ball of balls) {
      let trail = this.trails.get(ball);
      const isNew = !trail;
      if (!trail) this.trails.set(ball, (trail = new Float32Array(2 * TRAIL_STEPS)));
      trail.copyWithin(2, 0);
      for (let at = isNew || ball.isHeld ? trail.length - 2 : 0; at >= 0; at -= 2) {
        trail[at] = ball.previousX;
        trail[at + 1] = ball.previousZ;
      }
    }
  }

  put(rally: Rally, theme: Theme, blend: number): void {
    const { framing, sprites } = this;
    const isBurning = rally.powers.has('fireball');
    const aura = isBurning ? FLAME : theme.aura;
    for (const ball of rally.balls) {
      const fieldX = ball.previousX + (ball.x - ball.previousX) * blend;
      const fieldZ = ball.previousZ + (ball.z - ball.previousZ) * blend;
      if (ball.isHeld) this.putAim(ball, fieldX, fieldZ, theme);
      const { x, y, scale } = framing.project(fieldX, HOVER_HEIGHT, fieldZ);
      const smallest = Math.min(SMALLEST_RADIUS_PIXELS, 0.6 * scale);
      const radius = Math.max(smallest, rally.radius * scale, 0.37 * scale);
      const shadowY = y + HOVER_HEIGHT * scale * framing.cosine + 0.3 * radius;
      sprites.dip(BLACK, 0.35).put(SPRITES.blur, x, shadowY, 1.6 * radius, 1.3 * radius);
      if (!ball.isHeld) this.putTrail(ball, x, y, radius * (isBurning ? 1.7 : 1.05), aura, theme);
      sprites.dip(aura, 0.2 + 0.8 * theme.shine, theme.shine);
      sprites.put(SPRITES.glow, x, y, radius * (isBurning ? 6.5 : 4.6));
      // A rim parts it from bricks of its own colour.
      sprites.dip(isBurning ? FLAME : theme.ground === 'dark' ? aura : WHITE, 0.9);
      sprites.put(SPRITES.disc, x, y, radius * (isBurning ? 1.4 : 1.14));
      sprites.dip(theme.ball).put(SPRITES.disc, x, y, radius);
      sprites.dip(WHITE, 0.7).put(SPRITES.blur, x - 0.3 * radius, y - 0.35 * radius, 0.5 * radius);
    }
  }

  private putTrail(
    ball: Ball,
    x: number,
    y: number,
    radius: number,
    color: Theme['aura'],
    theme: Theme,
  ): void {
    const trail = this.trails.get(ball);
    let fromX = x;
    let fromY = y;
    for (let step = 0; trail && step < TRAIL_STEPS; step++) {
      const to = this.framing.project(trail[2 * step], HOVER_HEIGHT, trail[2 * step + 1]);
      const left = 1 - step / TRAIL_STEPS;
      this.sprites.dip(color, left * (0.4 + 0.45 * theme.shine), theme.shine);
      this.sprites.line(fromX, fromY, radius * left, to.x, to.y, radius * (left - 1 / TRAIL_STEPS));
      fromX = to.x;
      fromY = to.y;
    }
  }

  private putAim(ball: Ball, fromX: number, fromZ: number, theme: Theme): void {
    for (let dot = 1; dot <= AIM_DOTS; dot++) {
      const distance = 0.3 + dot * AIM_DOT_SPACING;
      const fieldX = fromX + ball.directionX * distance;
      if (Math.abs(fieldX) > HALF_FIELD) return;
      const { x, y, scale } = this.framing.project(
        fieldX,
        HOVER_HEIGHT,
        fromZ + ball.directionZ * distance,
      );
      this.sprites.dip(theme.ink, 0.7 * (1 - dot / (AIM_DOTS + 1)));
      this.sprites.put(SPRITES.disc, x, y, 0.6 + 0.07 * scale);
    }
  }
}
