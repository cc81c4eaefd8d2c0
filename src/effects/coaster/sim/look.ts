import { MathUtils } from 'three';
import type { KeyInput, PointerInput } from '../../../bridge/protocol.js';
import { STEP_SECONDS } from './train.js';

const FOLLOW_SECONDS = 0.08;
const RETURN_SECONDS = 0.4;
const KEY_RADIANS_PER_SECOND = 1.4;
/** A drag across the box's longer side turns the head this far. */
const RADIANS_PER_BOX = 3;
const STEEPEST_RADIANS = 1.1;
const AT_REST_RADIANS = 1e-3;

/** How far the visitor has turned the camera: right and up are positive. */
export class Look {
  /** The view stays where it was dragged, rather than easing back. */
  stays = false;
  private readonly goal = { yaw: 0, pitch: 0 };
  private readonly now = { yaw: 0, pitch: 0 };
  private readonly before = { yaw: 0, pitch: 0 };
  private readonly keys = new Set<string>();
  private grip?: PointerInput;

  get isActive(): boolean {
    const { yaw, pitch } = this.goal;
    const lag = Math.abs(yaw - this.before.yaw) + Math.abs(pitch - this.before.pitch);
    return this.isHeld || lag > 0 || (!this.stays && (yaw !== 0 || pitch !== 0));
  }

  private get isHeld(): boolean {
    return this.grip !== undefined || this.keys.size > 0;
  }

  angle(axis: 'yaw' | 'pitch', blend: number): number {
    return MathUtils.lerp(this.before[axis], this.now[axis], blend);
  }

  /** The scene follows the pointer, so the head turns the other way. */
  pointer(input: PointerInput, boxSide: number): void {
    const { grip } = this;
    if (input.phase === 'down') this.grip ??= input;
    if (input.id !== grip?.id || input.phase === 'leave') return;
    const radiansPerPixel = RADIANS_PER_BOX / boxSide;
    this.turn((grip.x - input.x) * radiansPerPixel, (input.y - grip.y) * radiansPerPixel);
    this.grip = input.phase === 'move' ? input : undefined;
  }

  key({ code, down }: KeyInput): void {
    if (down) this.keys.add(code);
    else this.keys.delete(code);
  }

  step(): void {
    const { goal, now, keys } = this;
    const held = (code: string): number =>
      keys.has(code) ? KEY_RADIANS_PER_SECOND * STEP_SECONDS : 0;
    this.turn(held('ArrowRight') - held('ArrowLeft'), held('ArrowUp') - held('ArrowDown'));
    const isReturning = !this.isHeld && !this.stays;
    if (isReturning) goal.yaw = goal.pitch = 0;
    Object.assign(this.before, now);
    const keeps = Math.exp(-STEP_SECONDS / (isReturning ? RETURN_SECONDS : FOLLOW_SECONDS));
    for (const axis of ['yaw', 'pitch'] as const) {
      const lag = (now[axis] - goal[axis]) * keeps;
      now[axis] = goal[axis] + (Math.abs(lag) < AT_REST_RADIANS ? 0 : lag);
    }
  }

  reset(): void {
    for (const angles of [this.goal, this.now, this.before]) angles.yaw = angles.pitch = 0;
  }

  private turn(yaw: number, pitch: number): void {
    this.goal.yaw += yaw;
    this.goal.pitch = MathUtils.clamp(this.goal.pitch + pitch, -STEEPEST_RADIANS, STEEPEST_RADIANS);
  }
}
