import { yieldIfNeeded } from '../../../../bridge/yield.js';
import { seededRandom, type Random } from '../../../../geometry/random.js';
import { unwrapAngle } from '../angles.js';
import { buildRide, gForceAt, type RideOptions } from '../ride.js';
import type { Knot, Vec3 } from '../track-layout.js';
import { simplifyCircuit } from './simplify.js';
import * as elements from './track-elements.js';
import { randomBetween, randomSign, MIN_HEIGHT_METRES } from './track-elements.js';
import { TrackTurtle } from './track-turtle.js';

const TRIES_PER_ELEMENT = 8;
const PARK_RADIUS_METRES = 135;
const POINTS_PER_KNOT = 3;
/** Smooths the joints between elements over about 3 m. */
const SMOOTHING_PASSES = 14;
/** Fewer knots change the forces a little. */
const SIMPLIFIED_SLACK_G = 0.35;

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

function chooseElements(random: Random): ((turtle: TrackTurtle, random: Random) => boolean)[] {
  const { addLoop, addHill, addCorkscrew, addHelix } = elements;
  // Elements that need speed tend to come early.
  const ranked = [
    { addElement: addLoop, rank: randomBetween(random, 0, 2) },
    { addElement: addHill, rank: randomBetween(random, 0, 4) },
    { addElement: addCorkscrew, rank: randomBetween(random, 1, 4) },
    { addElement: addHelix, rank: randomBetween(random, 2, 5) },
    {
      addElement: [addLoop, addHill, addCorkscrew][Math.floor(3 * random())],
      rank: randomBetween(random, 0, 3),
    },
  ].slice(0, random() < 0.5 ? 4 : 5);
  return ranked
    .sort((first, second) => first.rank - second.rank)
    .map(({ addElement }) => addElement);
}

/** A closed line that begins at the top of the lift, or `undefined` if an element does not fit. */
function designCircuit(random: Random): Vec3[] | undefined {
  const turtle = new TrackTurtle([0, MIN_HEIGHT_METRES, 0]);
  elements.addLift(turtle, randomBetween(random, 42, 54));
  const crest = turtle.points.length + 1;
  const [middleX, middleZ] = [
    turtle.position[0] + randomBetween(random, 20, 70),
    randomBetween(random, -50, 50),
  ];
  elements.addDrop(turtle, random);
  const inPark = ([x, , z]: Vec3): boolean =>
    Math.hypot(x - middleX, z - middleZ) < PARK_RADIUS_METRES;
  const succeeds = (draw: () => boolean): boolean => {
    for (let tries = 0; tries < TRIES_PER_ELEMENT; tries++) if (turtle.attempt(draw)) return true;
    return false;
  };
  const turnInwards = (): boolean => {
    const [x, , z] = turtle.position;
    const inwards = unwrapAngle(Math.atan2(middleZ - z, middleX - x) - turtle.heading, 0);
    const side = Math.abs(inwards) > 2.5 ? randomSign(random) : Math.sign(inwards);
    return elements.addTurn(
      turtle,
      random,
      side * (Math.abs(inwards) + randomBetween(random, 0.2, 1.4)),
    );
  };
  for (const addElement of chooseElements(random)) {
    const draw = (): boolean =>
      (random() < 0.5 || turnInwards()) && addElement(turtle, random) && inPark(turtle.position);
    if (!succeeds(draw)) return undefined;
  }
  if (
    !succeeds(
      () => (random() < 0.7 || turnInwards()) && elements.addReturnToStation(turtle, random),
    )
  )
    return undefined;
  return [...turtle.points.slice(crest, -1), ...turtle.points.slice(0, crest)];
}

function knotsAlong(points: Vec3[]): Knot[] {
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
  // Whole centimetres, since authors edit these numbers.
  return points
    .filter((_, at) => at % POINTS_PER_KNOT === 0)
    .map((point) => ({
      position: point.map((metres) => Math.round(100 * metres) / 100 + 0) as Vec3,
    }));
}

/** The bounds lie inside the promised −1.5 to 5.5 g and 1.8 g, to leave room for other trains. */
async function passesTestRun(knots: Knot[], slack: number): Promise<boolean> {
  const { track, firstLap: lap } = await buildRide({ knots, closed: true }, TEST_TRAIN);
  for (let distance = 0; distance < lap.length; distance += lap.stepMetres) {
    const { vertical, lateral } = gForceAt(track, lap, distance);
    if (Math.max(-1 - vertical, vertical - 5, Math.abs(lateral) - 1.3) > slack) return false;
  }
  return track.bounds.min.y + track.origin.y > MIN_HEIGHT_METRES - 1;
}

/** Designs random rides until one passes the g-force test. */
export async function generateKnots(seed: number): Promise<Knot[]> {
  const random = seededRandom(seed);
  for (;;) {
    await yieldIfNeeded();
    const points = designCircuit(random);
    const design = points && knotsAlong(points);
    if (!design || !(await passesTestRun(design, 0))) continue;
    const knots = await simplifyCircuit(design);
    if (await passesTestRun(knots, SIMPLIFIED_SLACK_G)) return knots;
  }
}
