import { MathUtils } from 'three';
import type { KeyInput, PointerInput } from '../../../bridge/protocol.js';
import { isPress, STEERING_KEYS } from '../input.js';
import type { Game } from '../sim/game.js';
import { PADDLE_HOME_Z } from '../sim/paddle.js';
import type { Framing } from './framing.js';

const { clamp } = MathUtils;

/** CSS px from the middle of a fingertip to clear of it. */
const FINGER_REACH = 40;

/** Turns keys, pointers and a stick into moves of the game. */
export class Controls {
  private readonly heldKeys = new Set<string>();
  /** The one finger that steers, until it lifts. */
  private finger?: number;
  /** Fingers that came down before the game was over. Lifting them is no wish to play again. */
  private readonly earlyFingers = new Set<number>();
  private stickX = 0;
  private stickZ = 0;

  constructor(private readonly framing: Framing) {}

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
    if (hasLifted && this.earlyFingers.delete(id) && game.phase === 'over' && !game.isDemo) return;
    const liftsFromPlay = touch && phase === 'up' && game.phase === 'playing' && !game.isDemo;
    if (isPress(input) || liftsFromPlay) game.act();
  }

  private isSteering(game: Game, { phase, touch, x }: PointerInput): boolean {
    if (game.isDemo || phase === 'cancel') return false;
    // A mouse that is flung out at the side takes the paddle to the wall.
    if (phase === 'leave') return !touch && !game.isWaiting && (x < 0 || x > this.framing.width);
    // A finger may only be scrolling past, and its tap is on the invitation.
    return !touch || !game.isWaiting;
  }

  private follow(game: Game, { x, y, touch }: PointerInput): void {
    const { framing } = this;
    const { paddle } = game;
    paddle.targetX = framing.xAt(x, paddle.z);
    if (game.phase === 'ready') game.rest(paddle.targetX);
    if (!touch) return;
    // The paddle steps out from under a finger, but does not follow one that is well ahead of it.
    const isOnPaddle = Math.abs(y - framing.project(0, 0, PADDLE_HOME_Z).y) < FINGER_REACH;
    paddle.targetZ = isOnPaddle ? framing.zAt(y - FINGER_REACH, 0) : PADDLE_HOME_Z;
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
