import { MathUtils } from 'three';
import type { Ball } from './ball.js';
import { DROP_SPEED } from './drops.js';
import { HALF_FIELD } from './field.js';
import { PADDLE_SPEED } from './paddle.js';
import type { Rally } from './rally.js';

const { clamp } = MathUtils;

/** Eases into its place over this time, as a hand would. */
const SETTLE_SECONDS = 0.05;
/** It keeps the ball off the paddle's very ends. */
const BOLDEST_SHARE = 0.4;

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

  steer(rally: Rally): void {
    const { paddle } = rally;
    const wantedSpeed = (this.wantedX(rally) - paddle.x) / SETTLE_SECONDS;
    paddle.steerX = clamp(wantedSpeed / PADDLE_SPEED, -1, 1);
    paddle.steerZ = 0;
    paddle.targetX = paddle.targetZ = undefined;
  }

  private wantedX(rally: Rally): number {
    const { paddle, balls, servingZ } = rally;
    let urgent: Ball | undefined;
    let seconds = Infinity;
    for (const ball of balls) {
      const arrival = (servingZ - ball.z) / (ball.directionZ * rally.speed);
      if (ball.directionZ <= 0 || ball.z > paddle.z || arrival >= seconds) continue;
      urgent = ball;
      seconds = arrival;
    }
    if (!urgent) {
      this.heading = undefined;
      return this.prizeX(rally, 0, 1.2) ?? (balls.at(0)?.x ?? 0) / 2;
    }
    const landing = landingX(urgent, servingZ, rally.radius);
    this.heading ??= this.chooseHeading(rally, landing);
    const boldest = BOLDEST_SHARE * paddle.width;
    const offset = clamp(paddle.offsetFor(this.heading), -boldest, boldest);
    return this.prizeX(rally, landing, seconds) ?? landing - offset;
  }

  /** Aims at a brick near a random place, so that no rally repeats the last. */
  private chooseHeading({ wall, paddle, random }: Rally, fromX: number): number {
    const cell = wall.nearest((2 * random() - 1) * HALF_FIELD, wall.grid.near);
    const straight = Math.atan2(wall.grid.x(cell) - fromX, paddle.z - wall.grid.z(cell));
    return straight + (random() - 0.5) * 0.3;
  }

  /** A drop that it can catch and still be at `dueX` in time. */
  private prizeX({ drops, paddle }: Rally, dueX: number, dueSeconds: number): number | undefined {
    for (const { x, z, prize } of drops.falling) {
      const seconds = (paddle.z - z) / DROP_SPEED;
      const isInTime = seconds + Math.abs(x - dueX) / PADDLE_SPEED + 0.15 < dueSeconds;
      if (seconds > 0 && isInTime && prize !== 'narrow' && prize !== 'fast') return x;
    }
    return undefined;
  }
}
