import type { Rgba } from '../../../params/param.js';
import type { FrameInfo } from '../../../stage/effect.js';
import type { Ball } from '../sim/ball.js';
import { HALF_FIELD } from '../sim/constants.js';
import type { Playfield } from '../sim/playfield.js';
import type { FloorGlowBatch } from './floor-glow-batch.js';
import type { TableCamera } from './table-camera.js';
import type { SkinRenderer } from './skin-renderer.js';
import { SPRITES } from './sprite-sheet.js';
import type { SpriteBatch } from './sprite-batch.js';
import { BLACK, contrastColorOn, FLAME, mixColors, WHITE, type Theme } from './theme.js';

const TRAIL_STEPS = 44;
const HOVER_HEIGHT = 0.5;
/** On a phone, a ball at its true size would be too small to follow. */
const MIN_RADIUS_PIXELS = 5.5;
/** An image is drawn this many times as large as the plain ball, so that it can be recognised. */
const SKIN_SCALE = 2.3;
const SPIN_RADIANS_PER_UNIT = 0.3;
/** In units. */
const LIGHT_RADIUS = 7;
const AIM_DOTS = 6;
const AIM_DOT_SPACING = 0.85;

/** The turn in the last step. The ball rolls the way that it travels across. */
function spinOf({ x, z, previousX, previousZ, directionX, isHeld }: Ball): number {
  const distance = isHeld ? 0 : Math.hypot(x - previousX, z - previousZ);
  return (directionX < 0 ? -1 : 1) * distance * SPIN_RADIANS_PER_UNIT;
}

/** Draws the balls, over everything else. */
export class BallRenderer {
  skin?: SkinRenderer;
  /** How far each ball has turned, in radians. */
  private readonly turns = new WeakMap<Ball, number>();
  /** The x and z of each ball's last steps, newest first. */
  private readonly trails = new WeakMap<Ball, Float32Array>();

  constructor(
    private readonly camera: TableCamera,
    private readonly sprites: SpriteBatch,
    private readonly lights: FloorGlowBatch,
  ) {}

  step({ balls }: Playfield): void {
    for (const ball of balls) {
      this.turns.set(ball, ball.isHeld ? 0 : (this.turns.get(ball) ?? 0) + spinOf(ball));
      let trail = this.trails.get(ball);
      const isNew = !trail;
      if (!trail) this.trails.set(ball, (trail = new Float32Array(2 * TRAIL_STEPS)));
      trail.copyWithin(2, 0);
      for (let index = isNew || ball.isHeld ? trail.length - 2 : 0; index >= 0; index -= 2) {
        trail[index] = ball.previousX;
        trail[index + 1] = ball.previousZ;
      }
    }
  }

  add({ blend, quality }: FrameInfo, playfield: Playfield, theme: Theme): void {
    const { camera, sprites } = this;
    const isBurning = playfield.powers.has('fireball');
    const ballGlow = isBurning ? FLAME : theme.ballGlow;
    for (const ball of playfield.balls) {
      const fieldX = ball.previousX + (ball.x - ball.previousX) * blend;
      const fieldZ = ball.previousZ + (ball.z - ball.previousZ) * blend;
      if (ball.isHeld) this.addAimGuide(ball, fieldX, fieldZ, theme);
      const { x, y, spriteScale: scale } = camera.project(fieldX, HOVER_HEIGHT, fieldZ);
      const smallest = Math.min(MIN_RADIUS_PIXELS, 0.6 * scale);
      const radius = Math.max(smallest, playfield.radius * scale, 0.42 * scale);
      const shadowY = y + HOVER_HEIGHT * scale * camera.cosine + 0.3 * radius;
      if (theme.floorTone !== 'dark')
        sprites
          .setColor(mixColors(ballGlow, BLACK, 0.5), 0.3)
          .add(SPRITES.blur, x, shadowY, 1.6 * radius, 1.3 * radius);
      else if (quality === 'high') this.addLight(x, y, scale, ballGlow, playfield.balls.length);
      if (!ball.isHeld)
        this.addTrail(ball, x, y, radius * (isBurning ? 1.7 : 0.95), ballGlow, theme);
      sprites.setColor(ballGlow, 0.1 + 0.6 * theme.additive, theme.additive);
      sprites.add(SPRITES.glow, x, y, radius * (isBurning ? 6.5 : 4.6));
      if (this.skin) {
        const radians = (this.turns.get(ball) ?? 0) - (1 - blend) * spinOf(ball);
        const { aspect } = this.skin;
        const half = (SKIN_SCALE * radius * Math.SQRT2) / Math.hypot(aspect, 1);
        this.skin.add(x, y, half * aspect, half, radians, theme.ball);
        continue;
      }
      if (isBurning) sprites.setColor(FLAME, 0.9).add(SPRITES.disc, x, y, 1.4 * radius);
      if (theme.isOverPage)
        sprites.setColor(contrastColorOn(theme.ball)).add(SPRITES.disc, x, y, radius * 1.25);
      this.addSphere(x, y, radius, theme);
    }
  }

  /** A polished sphere, lit from the far left, with the floor's light on its underside. */
  private addSphere(x: number, y: number, radius: number, { ball, ballGlow }: Theme): void {
    const { sprites } = this;
    const bounced = mixColors(ballGlow, WHITE, 0.45);
    sprites.setColor(mixColors(ballGlow, BLACK, 0.35)).add(SPRITES.disc, x, y, radius);
    sprites.setColor(ball).add(SPRITES.diffuse, x, y, radius);
    sprites.setColor(bounced, 0.9).add(SPRITES.crescent, x, y, 1.1 * radius, 1.1 * radius, Math.PI);
    sprites
      .setColor(WHITE, 0.9)
      .add(SPRITES.blur, x - 0.3 * radius, y - 0.4 * radius, 0.42 * radius);
  }

  /** The ball lights the floor and the bricks around it. Many balls share the light, so as not to dazzle. */
  private addLight(x: number, y: number, scale: number, color: Rgba, balls: number): void {
    this.lights.setColor(mixColors(color, WHITE, 0.3), 0.6 / Math.sqrt(balls), 1);
    this.lights.add(x, y, LIGHT_RADIUS * scale, LIGHT_RADIUS * scale * this.camera.sine);
  }

  private addTrail(
    ball: Ball,
    x: number,
    y: number,
    radius: number,
    color: Rgba,
    theme: Theme,
  ): void {
    const trail = this.trails.get(ball);
    let fromX = x;
    let fromY = y;
    for (let step = 0; trail && step < TRAIL_STEPS; step++) {
      const to = this.camera.project(trail[2 * step], HOVER_HEIGHT, trail[2 * step + 1]);
      const left = 1 - step / TRAIL_STEPS;
      // It runs from the ball's colour through those of the bricks.
      const tint = mixColors(theme.gradient(left), color, theme.bricks.length > 1 ? left ** 3 : 1);
      this.sprites.setColor(tint, left * (0.55 + 0.4 * theme.additive), theme.additive);
      this.sprites.line(fromX, fromY, radius * left, to.x, to.y, radius * (left - 1 / TRAIL_STEPS));
      fromX = to.x;
      fromY = to.y;
    }
  }

  private addAimGuide(ball: Ball, fromX: number, fromZ: number, theme: Theme): void {
    for (let dot = 1; dot <= AIM_DOTS; dot++) {
      const distance = 0.3 + dot * AIM_DOT_SPACING;
      const fieldX = fromX + ball.directionX * distance;
      if (Math.abs(fieldX) > HALF_FIELD) return;
      const {
        x,
        y,
        spriteScale: scale,
      } = this.camera.project(fieldX, HOVER_HEIGHT, fromZ + ball.directionZ * distance);
      this.sprites.setColor(theme.contrastColor, 0.7 * (1 - dot / (AIM_DOTS + 1)));
      this.sprites.add(SPRITES.disc, x, y, 0.6 + 0.07 * scale);
    }
  }
}
