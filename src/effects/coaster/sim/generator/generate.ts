import { yieldIfNeeded } from '../../../../bridge/yield.js';
import { seededRandom, type Random } from '../../../../geometry/random.js';
import type { Knot, Triple } from '../layout.js';
import { buildRide, gForceAt, type RideOptions } from '../ride.js';
import { nearestTurn } from '../smoothing.js';
import * as figures from './figures.js';
import { between, eitherSide, LOWEST_METRES } from './figures.js';
import { Pen } from './pen.js';

const TRIES_PER_FIGURE = 8;
const PARK_RADIUS_METRES = 135;
const POINTS_PER_KNOT = 3;
/** Rounds off the joints between figures over about 3 m. */
const SMOOTHING_PASSES = 14;

/** Designs are tried with the default train, so a seed gives one track whatever else is set. */
const TEST_TRAIN: RideOptions = {
  banking: 'auto',
  minSpeed: 0.5,
  liftSpeed: 4,
  launchSpeed: 0,
  station: 0,
  friction: 0.021,
  airDrag: 2e-5,
  cars: 4,
};

function programme(random: Random): ((pen: Pen, random: Random) => boolean)[] {
  const { loop, hill, corkscrew, helix } = figures;
  // Figures that need speed tend to come early.
  const ranked = [
    { figure: loop, rank: between(random, 0, 2) },
    { figure: hill, rank: between(random, 0, 4) },
    { figure: corkscrew, rank: between(random, 1, 4) },
    { figure: helix, rank: between(random, 2, 5) },
    { figure: [loop, hill, corkscrew][Math.floor(3 * random())], rank: between(random, 0, 3) },
  ].slice(0, random() < 0.5 ? 4 : 5);
  return ranked.sort((first, second) => first.rank - second.rank).map(({ figure }) => figure);
}

/** A closed line that begins at the top of the lift, unless the design has run into a corner. */
function sketch(random: Random): Triple[] | undefined {
  const pen = new Pen([0, LOWEST_METRES, 0]);
  figures.lift(pen, between(random, 42, 54));
  const crest = pen.points.length + 1;
  const [middleX, middleZ] = [pen.position[0] + between(random, 20, 70), between(random, -50, 50)];
  figures.drop(pen, random);
  const inPark = ([x, , z]: Triple): boolean =>
    Math.hypot(x - middleX, z - middleZ) < PARK_RADIUS_METRES;
  const succeeds = (draw: () => boolean): boolean => {
    for (let tries = 0; tries < TRIES_PER_FIGURE; tries++) if (pen.attempt(draw)) return true;
    return false;
  };
  const turnInwards = (): boolean => {
    const [x, , z] = pen.position;
    const inwards = nearestTurn(Math.atan2(middleZ - z, middleX - x) - pen.heading, 0);
    const side = Math.abs(inwards) > 2.5 ? eitherSide(random) : Math.sign(inwards);
    return figures.turn(pen, random, side * (Math.abs(inwards) + between(random, 0.2, 1.4)));
  };
  for (const figure of programme(random)) {
    const draw = (): boolean =>
      (random() < 0.5 || turnInwards()) && figure(pen, random) && inPark(pen.position);
    if (!succeeds(draw)) return undefined;
  }
  if (!succeeds(() => (random() < 0.7 || turnInwards()) && figures.homeRun(pen, random)))
    return undefined;
  return [...pen.points.slice(crest, -1), ...pen.points.slice(0, crest)];
}

function knotsAlong(points: Triple[]): Knot[] {
  const { length } = points;
  for (let axis = 0; axis < 3; axis++) {
    for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
      const first = points[0][axis];
      for (let at = 0, before = points[length - 1][axis]; at < length; at++) {
        const here = points[at][axis];
        points[at][axis] =
          (before + 2 * here + (at + 1 < length ? points[at + 1][axis] : first)) / 4;
        before = here;
      }
    }
  }
  return points.filter((_, at) => at % POINTS_PER_KNOT === 0).map((position) => ({ position }));
}

/** The bounds lie inside the promised −1.5 to 5.5 g and 1.8 g, to leave room for other trains. */
async function passesTestRun(knots: Knot[]): Promise<boolean> {
  const { track, firstLap: lap } = await buildRide({ knots, closed: true }, TEST_TRAIN);
  for (let distance = 0; distance < lap.length; distance += lap.stepMetres) {
    const { vertical, lateral } = gForceAt(track, lap, distance);
    if (vertical < -1 || vertical > 5 || Math.abs(lateral) > 1.3) return false;
  }
  return track.bounds.min.y + track.origin.y > LOWEST_METRES - 1;
}

/** Sketches rides until one passes its test run. */
export async function generateKnots(seed: number): Promise<Knot[]> {
  const random = seededRandom(seed);
  for (;;) {
    await yieldIfNeeded();
    const points = sketch(random);
    const knots = points && knotsAlong(points);
    if (knots && (await passesTestRun(knots))) return knots;
  }
}
