import type { BreakoutReport } from '../messages.js';
import type { Game } from '../sim/game.js';

/** What `inspect()` gives. */
export function inspectGame({
  phase,
  hasWon,
  score,
  lives,
  level,
  levels,
  playfield,
  paddle,
}: Game): BreakoutReport {
  return {
    phase,
    won: hasWon,
    score,
    lives,
    level,
    levels: levels.length,
    bricks: playfield.wall.remaining,
    balls: playfield.balls.map(({ x, z, directionX, directionZ, isHeld }) => ({
      x,
      z,
      vx: isHeld ? 0 : directionX * playfield.speed,
      vz: isHeld ? 0 : directionZ * playfield.speed,
    })),
    paddle: { x: paddle.x, z: paddle.z, width: paddle.width },
    drops: playfield.drops.falling.map(({ x, z, prize }) => ({
      x,
      z,
      prize: typeof prize === 'number' ? 'points' : prize,
    })),
    powers: [...playfield.powers.secondsLeft.keys()],
  };
}
