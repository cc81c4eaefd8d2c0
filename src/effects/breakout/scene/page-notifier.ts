import type { EffectHost } from '../../../stage/effect.js';
import { SOUNDS, type BreakoutProtocol, type GameEventName, type Status } from '../messages.js';
import { MISS_Z } from '../sim/constants.js';
import type { SimEvent } from '../sim/sim-events.js';
import type { Game } from '../sim/game.js';
import { PADDLE_HOME_Z } from '../sim/paddle.js';
import type { GameRenderer } from './game-renderer.js';
import { TABLE_HALF_WIDTH, type TableCamera } from './table-camera.js';

/** In bar heights: half of a two-line message, plus a gap. */
const BALL_CLEARANCE = 1.3;
/** Units from the paddle's centre to the far side of a ball that rests on it, and to its own near edge. */
const PADDLE_REACH_FAR = 1.5;
const PADDLE_REACH_NEAR = 0.9;
/** A blast breaks dozens of bricks at once, and should make one sound. */
const SOUND_SPACING_SECONDS = 0.04;

function isSame(first: Status, second: Status): boolean {
  let field: keyof Status;
  for (field in first) if (first[field] !== second[field]) return false;
  return true;
}

function paddleTop(camera: TableCamera): number {
  return camera.project(0, 0, PADDLE_HOME_Z - PADDLE_REACH_FAR).y;
}

/** On the open floor, and clear of the ball of a suspended game, which the visitor must find again. */
function messageY(camera: TableCamera, { playfield, phase }: Game): number {
  const { y } = camera.project(0, 0, (playfield.wall.near + PADDLE_HOME_Z - 2) / 2);
  const ball = playfield.balls.at(0);
  if (phase !== 'suspended' || !ball) return y;
  const ballY = camera.project(0, 0, ball.z).y;
  const clearance = BALL_CLEARANCE * camera.barHeight;
  const below = Math.max(y, ballY + clearance);
  const fitsBelow = ballY < y && below + clearance <= paddleTop(camera);
  return fitsBelow ? below : Math.min(y, ballY - clearance);
}

/**
 * Sends the game's status, events, sounds and HUD placement to the page, and skips what has not
 * changed.
 */
export class PageNotifier {
  private status?: Status;
  private placement = '';
  private readonly soundTimes = new Map<SimEvent, number>();

  constructor(private readonly host: EffectHost<BreakoutProtocol>) {}

  notifyStatus(game: Game): void {
    const { phase, score, lives, level, isAutoplaying, hasWon, showsPrize } = game;
    const hasBall = game.playfield.balls.length > 0;
    const levelName = game.playfield.wall.level.name ?? '';
    const status: Status = {
      phase,
      score,
      lives,
      level,
      levelName,
      isAutoplaying,
      hasBall,
      hasWon,
      showsPrize,
    };
    if (this.status && isSame(status, this.status)) return;
    this.status = status;
    this.host.notify('status', this.status);
  }

  notifyEvent(name: GameEventName, { score, lives, level, isAutoplaying, hasWon }: Game): void {
    this.host.notify('event', { name, score, lives, level, isAutoplaying, hasWon });
  }

  notifySound(simEvent: SimEvent): void {
    const { settings, time } = this.host;
    const sound = settings.sound && SOUNDS.find((name) => name === simEvent);
    if (!sound) return;
    if (Math.abs(time - (this.soundTimes.get(simEvent) ?? -1)) < SOUND_SPACING_SECONDS) return;
    this.soundTimes.set(simEvent, time);
    this.host.notify('sound', sound);
  }

  notifyPlacement({ camera, theme }: GameRenderer, game: Game): void {
    const { barTop, barHeight } = camera;
    const hintZ = camera.grooveRadius ? camera.grooveZ : MISS_Z - 0.2;
    const far = { ...camera.project(TABLE_HALF_WIDTH, 0, -1) };
    const near = camera.project(TABLE_HALF_WIDTH, 0, 1);
    const placement = {
      edgeRadians: Math.atan2(near.x - far.x, near.y - far.y),
      barTop,
      barHeight,
      barWidth: 2 * TABLE_HALF_WIDTH * camera.project(0, 0, camera.tableFarZ).scale,
      hintY: camera.project(0, 0, hintZ).y,
      messageY: messageY(camera, game),
      paddleTop: paddleTop(camera),
      paddleBottom: camera.project(0, 0, PADDLE_HOME_Z + PADDLE_REACH_NEAR).y,
      floorTone: theme.isOverPage ? 'dark' : theme.floorTone,
    };
    const signature = JSON.stringify(placement);
    if (signature !== this.placement) this.host.notify('placement', placement);
    this.placement = signature;
  }
}
