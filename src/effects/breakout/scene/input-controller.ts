import { MathUtils } from 'three';
import type { KeyInput, PointerInput } from '../../../bridge/protocol.js';
import { isPress, STEERING_KEYS } from '../input-bindings.js';
import type { Game } from '../sim/game.js';
import { PADDLE_HOME_Z } from '../sim/paddle.js';
import type { TableCamera } from './table-camera.js';

const { clamp } = MathUtils;

/** The area that a fingertip hides. */
const FINGER_RADIUS_PIXELS = 40;

/** Applies keyboard, pointer and gamepad input to the game. */
export class InputController {
  private readonly heldKeys = new Set<string>();
  /** The one finger that steers, until it lifts. */
  private finger?: number;
  /** Touches that began before game over. Their end must not start a new game. */
  private readonly earlyFingers = new Set<number>();
  private stickX = 0;
  private stickZ = 0;

  constructor(private readonly camera: TableCamera) {}

  key(game: Game, { code, down }: KeyInput): void {
    if (code in STEERING_KEYS) {
      this.heldKeys[down ? 'add' : 'delete'](code);
      this.steer(game);
    } else if (down && code === 'Escape') {
      game.suspend();
    } else if (down) {
      game.act();
    }
  }

  stick(game: Game, x: number, z: number): void {
    this.stickX = x;
    this.stickZ = z;
    this.steer(game);
  }

  pointer(game: Game, input: PointerInput): void {
    const { phase, touch, id } = input;
    if (touch && (phase === 'down' || phase === 'move')) this.finger ??= id;
    if (touch && phase === 'down' && game.phase !== 'over') this.earlyFingers.add(id);
    if ((!touch || id === this.finger) && this.isSteering(game, input)) this.follow(game, input);
    const hasLifted = phase === 'up' || phase === 'cancel';
    if (phase === 'leave' || (hasLifted && id === this.finger)) this.finger = undefined;
    if (hasLifted && this.earlyFingers.delete(id) && game.phase === 'over' && !game.isAutoplaying)
      return;
    const liftsFromPlay =
      touch && phase === 'up' && game.phase === 'playing' && !game.isAutoplaying;
    if ((isPress(input) && !game.showsPrize) || liftsFromPlay) game.act();
  }

  private isSteering(game: Game, { phase, touch, x }: PointerInput): boolean {
    if (game.isAutoplaying || phase === 'cancel') return false;
    // A mouse that leaves quickly at the side moves the paddle to that wall.
    if (phase === 'leave') return !touch && !game.isWaiting && (x < 0 || x > this.camera.width);
    // While the game waits, a finger is scrolling or tapping Play, and must not move the paddle.
    return !touch || !game.isWaiting;
  }

  private follow(game: Game, { x, y, touch }: PointerInput): void {
    const { camera } = this;
    const { paddle } = game;
    paddle.targetX = camera.xAt(x, paddle.z);
    if (game.phase === 'ready') game.placePaddle(paddle.targetX);
    if (!touch) return;
    // The paddle moves out from under a finger, but does not follow one that is far ahead of it.
    const isOnPaddle = Math.abs(y - camera.project(0, 0, PADDLE_HOME_Z).y) < FINGER_RADIUS_PIXELS;
    paddle.targetZ = isOnPaddle ? camera.zAt(y - FINGER_RADIUS_PIXELS, 0) : PADDLE_HOME_Z;
  }

  private steer(game: Game): void {
    let [x, z] = [this.stickX, this.stickZ];
    for (const code of this.heldKeys) {
      x += STEERING_KEYS[code][0];
      z += STEERING_KEYS[code][1];
    }
    if (x || z) game.takeOver();
    game.paddle.steerX = clamp(x, -1, 1);
    game.paddle.steerZ = clamp(z, -1, 1);
  }
}
