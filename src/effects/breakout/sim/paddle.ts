import { MathUtils } from 'three';
import { HALF_FIELD, STEP_SECONDS } from './constants.js';

const { clamp } = MathUtils;

/** Units per second when steered by keys, a gamepad or the autopilot. */
export const PADDLE_SPEED = 30;
export const PADDLE_HALF_DEPTH = 0.25;
export const PADDLE_HOME_Z = 13;
export const PADDLE_FARTHEST_Z = 4;
const NEAREST_Z = 15;
/** Units per second at which a power-up changes the width. */
const RESIZE_SPEED = 24;
const MAX_AIM_RADIANS = (62 * Math.PI) / 180;

export class Paddle {
  x = 0;
  z = PADDLE_HOME_Z;
  previousX = 0;
  previousZ = PADDLE_HOME_Z;
  /** From -1 to 1: the keys, a stick or the autopilot. */
  steerX = 0;
  steerZ = 0;
  /**
   * The pointer's target. The paddle jumps to `targetX`, and moves to `targetZ` at `PADDLE_SPEED`.
   */
  targetX?: number;
  targetZ?: number;

  constructor(public width: number) {}

  step(targetWidth: number, farthestZ: number): void {
    const stride = PADDLE_SPEED * STEP_SECONDS;
    const growth = RESIZE_SPEED * STEP_SECONDS;
    this.previousX = this.x;
    this.previousZ = this.z;
    if (this.steerX || this.steerZ) this.targetX = this.targetZ = undefined;
    this.width += clamp(targetWidth - this.width, -growth, growth);
    this.x = this.withinWalls(this.targetX ?? this.x + this.steerX * stride);
    const moveZ = this.targetZ === undefined ? this.steerZ * stride : this.targetZ - this.z;
    this.z = clamp(this.z + clamp(moveZ, -stride, stride), farthestZ, NEAREST_Z);
  }

  /** Sets the position and width without motion, before the game starts. */
  place(x: number, width: number): void {
    this.width = width;
    this.x = this.previousX = this.withinWalls(x);
  }

  /** The heading, in radians right of straight ahead, of a ball that lands at `x`. */
  aim(x: number): number {
    return clamp((2 * (x - this.x)) / this.width, -1, 1) * MAX_AIM_RADIANS;
  }

  /** Where a ball must land, from the middle, to leave with a heading. */
  offsetFor(headingRadians: number): number {
    return (clamp(headingRadians / MAX_AIM_RADIANS, -1, 1) * this.width) / 2;
  }

  /** Three zones: 60°, 45° and 30° to the paddle. Only the outer one turns a ball back. */
  classicAim(x: number, directionX: number): number {
    const offset = (x - this.x) / this.width;
    if (Math.abs(offset) > 1 / 3) return (Math.sign(offset) * Math.PI) / 3;
    return ((directionX < 0 ? -1 : 1) * Math.PI) / (Math.abs(offset) > 1 / 6 ? 4 : 6);
  }

  private withinWalls(x: number): number {
    const reach = HALF_FIELD - this.width / 2;
    return clamp(x, -reach, reach);
  }
}
