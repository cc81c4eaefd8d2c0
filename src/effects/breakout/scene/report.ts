import type { BreakoutReport } from '../messages.js';
import type { Game } from '../sim/game.js';

/** What `inspect()` gives. */
export function reportOn({
  phase,
  score,
  lives,
  level,
  levels,
  rally,
  paddle,
}: Game): BreakoutReport {
  return {
    phase,
    score,
    lives,
    level,
    levels: levels.length,
    bricks: rally.wall.remaining,
    balls: rally.balls.map(({ x, z, directionX, directionZ, isHeld }) => ({
      x,
      z,
      vx: isHeld ? 0 : directionX * rally.speed,
      vz: isHeld ? 0 : directionZ * rally.speed,
    })),
    paddle: { x: paddle.x, z: paddle.z, width: paddle.width },
    drops: rally.drops.falling.map(({ x, z, prize }) => ({
      x,
      z,
      prize: typeof prize === 'number' ? 'points' : prize,
    })),
    powers: [...rally.powers.secondsLeft.keys()],
  };
}
