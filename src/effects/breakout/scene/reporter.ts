import type { EffectHost } from '../../../stage/effect.js';
import { SOUNDS, type BreakoutProtocol, type GameEventName, type Status } from '../messages.js';
import { MISS_Z, type Happening } from '../sim/field.js';
import type { Game } from '../sim/game.js';
import { PADDLE_HOME_Z } from '../sim/paddle.js';
import type { Artist } from './artist.js';
import { TABLE_HALF_WIDTH, type Framing } from './framing.js';

/** In heights of the bar: half a message of two lines, and a gap. */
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

function paddleTop(framing: Framing): number {
  return framing.project(0, 0, PADDLE_HOME_Z - PADDLE_REACH_FAR).y;
}

/** On the open floor, and clear of the ball of a suspended game, which the visitor must find again. */
function messageY(framing: Framing, { rally, phase }: Game): number {
  const { y } = framing.project(0, 0, (rally.wall.grid.near + PADDLE_HOME_Z - 2) / 2);
  const ball = rally.balls.at(0);
  if (phase !== 'suspended' || !ball) return y;
  const ballY = framing.project(0, 0, ball.z).y;
  const clearance = BALL_CLEARANCE * framing.barHeight;
  const below = Math.max(y, ballY + clearance);
  const fitsBelow = ballY < y && below + clearance <= paddleTop(framing);
  return fitsBelow ? below : Math.min(y, ballY - clearance);
}

/** Tells the page what has changed, and nothing else. */
export class Reporter {
  private status?: Status;
  private placement = '';
  private readonly soundTimes = new Map<Happening, number>();

  constructor(private readonly host: EffectHost<BreakoutProtocol>) {}

  tellStatus(game: Game): void {
    const { phase, score, lives, level, isDemo, hasWon } = game;
    const hasBall = game.rally.balls.length > 0;
    const levelName = game.rally.wall.level.name ?? '';
    const status: Status = { phase, score, lives, level, levelName, isDemo, hasBall, hasWon };
    if (this.status && isSame(status, this.status)) return;
    this.status = status;
    this.host.notify('status', this.status);
  }

  tellEvent(name: GameEventName, { score, lives, level, isDemo }: Game): void {
    this.host.notify('event', { name, score, lives, level, isDemo });
  }

  tellSound(happening: Happening): void {
    const { settings, time } = this.host;
    const sound = settings.sound && SOUNDS.find((name) => name === happening);
    if (!sound) return;
    if (Math.abs(time - (this.soundTimes.get(happening) ?? -1)) < SOUND_SPACING_SECONDS) return;
    this.soundTimes.set(happening, time);
    this.host.notify('sound', sound);
  }

  tellPlacement({ framing, theme }: Artist, game: Game): void {
    const { barTop, barHeight } = framing;
    const hintZ = framing.grooveRadius ? framing.grooveZ : MISS_Z - 0.2;
    const placement = {
      barTop,
      barHeight,
      barWidth: 2 * TABLE_HALF_WIDTH * framing.project(0, 0, framing.tableFarZ).scale,
      hintY: framing.project(0, 0, hintZ).y,
      messageY: messageY(framing, game),
      paddleTop: paddleTop(framing),
      paddleBottom: framing.project(0, 0, PADDLE_HOME_Z + PADDLE_REACH_NEAR).y,
      ground: theme.ground,
    };
    const signature = JSON.stringify(placement);
    if (signature !== this.placement) this.host.notify('placement', placement);
    this.placement = signature;
  }
}
