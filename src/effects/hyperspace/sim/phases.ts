import { MathUtils } from 'three';

const { euclideanModulo } = MathUtils;

// How fast each part of the picture moves, for each cycle of the flight.
export const NEBULA_TILES = 0.008;
/** The tunnel's large clouds pass about once a second at warp. */
const TUNNEL_TILES = 0.2;
/** Not a simple ratio of the above, so that the pattern does not repeat. */
const TUNNEL_TWIST_TILES = 0.0437;
/** For the far and for the near bright stars. */
const LIFETIMES = [0.14, 0.45];
const SHIMMERS = 0.5;
const GALAXY_RADIANS = -0.12;
/** Without a loop, the bright stars repeat after this many lifetimes. */
const LIFETIME_PERIOD = 256;
/** In a loop the flight at warp is exactly this many times as fast as at cruise. */
export const LOOP_WARP_RATIO = 2;

/** Where each repeating motion is. All are small enough for a shader's floats. */
export interface Phases {
  nebulaTiles: number[];
  tunnelTiles: number[];
  /** How many times faster than usual a loop makes the tunnel's clouds pass. */
  tunnelSpeedUp: number;
  /** For the far and the near bright stars: the lifetimes flown, and after how many they repeat. */
  lifetimes: number[];
  lifetimePeriods: number[];
  /** The fraction of its usual way that such a star covers in its life. */
  lifetimeReaches: number[];
  /** From 0 to 1. */
  shimmer: number;
  galaxyRadians: number;
}

/** `warpCycles` is the part of `cycles` that was flown at warp. */
export function phasesAt(cycles: number, warpCycles: number): Phases {
  return {
    nebulaTiles: [euclideanModulo(cycles * NEBULA_TILES, 1), 0],
    tunnelTiles: [TUNNEL_TWIST_TILES, TUNNEL_TILES].map((rate) =>
      euclideanModulo(warpCycles * rate, 1),
    ),
    tunnelSpeedUp: 1,
    lifetimes: LIFETIMES.map((rate) => euclideanModulo(cycles * rate, LIFETIME_PERIOD)),
    lifetimePeriods: [LIFETIME_PERIOD, LIFETIME_PERIOD],
    lifetimeReaches: [1, 1],
    shimmer: euclideanModulo(cycles * SHIMMERS, 1),
    galaxyRadians: cycles * GALAXY_RADIANS,
  };
}

/** A rotation of about `radians` in each loop: whole turns, or a sway where it is under half a turn. */
export function loopedAngle(radians: number, loops: number): number {
  const turns = Math.round(radians / (2 * Math.PI));
  return turns ? 2 * Math.PI * turns * loops : (radians / 4) * Math.sin(2 * Math.PI * loops);
}

/** The same motions, changed as little as makes them repeat after `period` cycles. */
export function loopedPhasesAt(cycles: number, period: number): Phases {
  const loops = euclideanModulo(cycles / period, 1);
  const wholeRepeats = (perCycle: number): number => Math.max(1, Math.round(perCycle * period));
  // The nebula drifts round a circle, at its usual speed.
  const radius = (NEBULA_TILES * period) / (2 * Math.PI);
  const tunnelRate = wholeRepeats(LOOP_WARP_RATIO * TUNNEL_TILES) / (LOOP_WARP_RATIO * period);
  const lifetimePeriods = LIFETIMES.map(wholeRepeats);
  return {
    nebulaTiles: [Math.sin, Math.cos].map((wave) => radius * wave(2 * Math.PI * loops)),
    tunnelTiles: [0, euclideanModulo(cycles * tunnelRate, 1)],
    tunnelSpeedUp: tunnelRate / TUNNEL_TILES,
    lifetimes: lifetimePeriods.map((repeats) => repeats * loops),
    lifetimePeriods,
    lifetimeReaches: LIFETIMES.map((rate, at) =>
      Math.min(1, (rate * period) / lifetimePeriods[at]),
    ),
    shimmer: (wholeRepeats(SHIMMERS) * loops) % 1,
    galaxyRadians: loopedAngle(GALAXY_RADIANS * period, loops),
  };
}
