import { MathUtils } from 'three';
import type { KeyInput, PointerInput } from '../../../../bridge/protocol.js';
import { STEP_SECONDS } from '../train.js';

const FOLLOW_SECONDS = 0.08;
const RETURN_SECONDS = 0.4;
const KEY_RADIANS_PER_SECOND = 1.4;
/** A drag across the box's longer side turns the camera this far. */
const RADIANS_PER_BOX = 3;
const MAX_PITCH_RADIANS = 1.1;
const AT_REST_RADIANS = 1e-3;

/** How far the visitor has turned the camera: right and up are positive. */
export class LookControls {
  /** If false, the view eases back once it is released. */
  keepsAngle = false;
  private readonly target = { yaw: 0, pitch: 0 };
  private readonly current = { yaw: 0, pitch: 0 };
  private readonly previous = { yaw: 0, pitch: 0 };
  private readonly keys = new Set<string>();
  private drag?: PointerInput;

  get isActive(): boolean {
    const { yaw, pitch } = this.target;
    const lag = Math.abs(yaw - this.previous.yaw) + Math.abs(pitch - this.previous.pitch);
    return this.isHeld || lag > 0 || (!this.keepsAngle && (yaw !== 0 || pitch !== 0));
  }

  private get isHeld(): boolean {
    return this.drag !== undefined || this.keys.size > 0;
  }

  angle(axis: 'yaw' | 'pitch', blend: number): number {
    return MathUtils.lerp(this.previous[axis], this.current[axis], blend);
  }

  /** The scene follows the pointer, so the camera turns the other way. */
  pointer(input: PointerInput, boxSide: number): void {
    const { drag } = this;
    if (input.phase === 'down') this.drag ??= input;
    if (input.id !== drag?.id || input.phase === 'leave') return;
    const radiansPerPixel = RADIANS_PER_BOX / boxSide;
    this.turn((drag.x - input.x) * radiansPerPixel, (input.y - drag.y) * radiansPerPixel);
    this.drag = input.phase === 'move' ? input : undefined;
  }

  key({ code, down }: KeyInput): void {
    if (down) this.keys.add(code);
    else this.keys.delete(code);
  }

  step(): void {
    const { target, current, keys } = this;
    const held = (code: string): number =>
      keys.has(code) ? KEY_RADIANS_PER_SECOND * STEP_SECONDS : 0;
    this.turn(held('ArrowRight') - held('ArrowLeft'), held('ArrowUp') - held('ArrowDown'));
    const isReturning = !this.isHeld && !this.keepsAngle;
    if (isReturning) target.yaw = target.pitch = 0;
    Object.assign(this.previous, current);
    const decay = Math.exp(-STEP_SECONDS / (isReturning ? RETURN_SECONDS : FOLLOW_SECONDS));
    for (const axis of ['yaw', 'pitch'] as const) {
      const lag = (current[axis] - target[axis]) * decay;
      current[axis] = target[axis] + (Math.abs(lag) < AT_REST_RADIANS ? 0 : lag);
    }
  }

  reset(): void {
    for (const angles of [this.target, this.current, this.previous]) angles.yaw = angles.pitch = 0;
  }

  private turn(yaw: number, pitch: number): void {
    this.target.yaw += yaw;
    this.target.pitch = MathUtils.clamp(
      this.target.pitch + pitch,
      -MAX_PITCH_RADIANS,
      MAX_PITCH_RADIANS,
    );
  }
}
