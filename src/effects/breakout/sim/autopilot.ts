import { MathUtils } from 'three';
import type { Ball } from './ball.js';
import { DROP_SPEED } from './power-up-drops.js';
import { HALF_FIELD } from './constants.js';
import { PADDLE_SPEED } from './paddle.js';
import type { Playfield } from './playfield.js';

const { clamp } = MathUtils;

/** The time constant with which the paddle eases to its target, so that it moves like a hand. */
const SETTLE_SECONDS = 0.05;
/** Of the paddle's width, from its centre. It keeps the ball away from the very ends. */
const MAX_OFFSET_FRACTION = 0.4;

/** Where a ball will reach `z`, if only the side walls are in its way. */
export function landingX(
  ball: Pick<Ball, 'x' | 'z' | 'directionX' | 'directionZ'>,
  z: number,
  radius: number,
): number {
  const reach = HALF_FIELD - radius;
  const straight = ball.x + (ball.directionX * Math.max(0, z - ball.z)) / ball.directionZ;
  // Reflections fold the straight line into a triangle wave with a period of four reaches.
  const phase = (((straight + reach) % (4 * reach)) + 4 * reach) % (4 * reach);
  return reach - Math.abs(phase - 2 * reach);
}

/** Plays with the same controls as the keys. */
export class Autopilot {
  private heading?: number;

  steer(playfield: Playfield): void {
    const { paddle } = playfield;
    const targetSpeed = (this.targetX(playfield) - paddle.x) / SETTLE_SECONDS;
    paddle.steerX = clamp(targetSpeed / PADDLE_SPEED, -1, 1);
    paddle.steerZ = 0;
    paddle.targetX = paddle.targetZ = undefined;
  }

  private targetX(playfield: Playfield): number {
    const { paddle, balls, servingZ } = playfield;
    let urgent: Ball | undefined;
    let seconds = Infinity;
    for (const ball of balls) {
      const arrival = (servingZ - ball.z) / (ball.directionZ * playfield.speed);
      if (ball.directionZ <= 0 || ball.z > paddle.z || arrival >= seconds) continue;
      urgent = ball;
      seconds = arrival;
    }
    if (!urgent) {
      this.heading = undefined;
      return this.prizeX(playfield, 0, 1.2) ?? (balls.at(0)?.x ?? 0) / 2;
    }
    const landing = landingX(urgent, servingZ, playfield.radius);
    this.heading ??= this.chooseHeading(playfield, landing);
    const maxOffset = MAX_OFFSET_FRACTION * paddle.width;
    const offset = clamp(paddle.offsetFor(this.heading), -maxOffset, maxOffset);
    return this.prizeX(playfield, landing, seconds) ?? landing - offset;
  }

  /** Aims at a brick near a random position, so that the ball's path does not repeat. */
  private chooseHeading({ wall, paddle, random }: Playfield, fromX: number): number {
    const cell = wall.nearest((2 * random() - 1) * HALF_FIELD, wall.near);
    if (cell < 0) return 0;
    const straight = Math.atan2(wall.x(cell) - fromX, paddle.z - wall.z(cell));
    return straight + (random() - 0.5) * 0.3;
  }

  /** A drop that it can catch and still be at `dueX` in time. */
  private prizeX(
    { drops, paddle }: Playfield,
    dueX: number,
    dueSeconds: number,
  ): number | undefined {
    for (const { x, z, prize } of drops.falling) {
      const seconds = (paddle.z - z) / DROP_SPEED;
      const isInTime = seconds + Math.abs(x - dueX) / PADDLE_SPEED + 0.15 < dueSeconds;
      if (seconds > 0 && isInTime && prize !== 'narrow' && prize !== 'fast') return x;
    }
    return undefined;
  }
}
