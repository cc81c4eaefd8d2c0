const MAX_WAYPOINTS = 20_000;
export const MAX_LENGTH_METRES = 30_000;
/** Room for map coordinates, whose northings reach ten million. */
const MAX_COORDINATE_METRES = 1e7;
const MAX_ROLL_DEGREES = 1e5;
/** Points that lie closer together than this are one point, repeated. */
const SAME_POINT_METRES = 0.002;

export type Vec3 = [x: number, y: number, z: number];

/** A point that the track passes through. */
export interface Knot {
  position: Vec3;
  rollDegrees?: number;
  /** The banked up direction, where a design tool gives it. */
  up?: Vec3;
}

export interface TrackLayout {
  knots: Knot[];
  closed: boolean;
}

/** An error in the user's input. Its message completes `attribute="value": …`. */
export class TrackError extends Error {}

/** `where` names the knot in an error message, as in "line 12". */
export function validateKnot(knot: Knot, where: string): Knot {
  if (!knot.position.every((metres) => Math.abs(metres) <= MAX_COORDINATE_METRES))
    throw new TrackError(`${where} lies beyond the limit of ±${MAX_COORDINATE_METRES} m`);
  if (!(Math.abs(knot.rollDegrees ?? 0) <= MAX_ROLL_DEGREES))
    throw new TrackError(`${where} has a roll beyond the limit of ±${MAX_ROLL_DEGREES}°`);
  return knot;
}

export function checkKnotCount(count: number): void {
  if (count > MAX_WAYPOINTS)
    throw new TrackError(`it has more than the limit of ${MAX_WAYPOINTS} points`);
}

export function distanceBetween({ position: from }: Knot, { position: to }: Knot): number {
  return Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2 + (to[2] - from[2]) ** 2);
}

function withoutRepeats(knots: Knot[]): Knot[] {
  const kept: Knot[] = [];
  for (const knot of knots) {
    const last = kept.at(-1);
    if (!last || distanceBetween(last, knot) > SAME_POINT_METRES) kept.push(knot);
  }
  return kept;
}

/** The cosine of the change of direction at `via`. */
function turnCosine(from: Knot, via: Knot, to: Knot): number {
  const [first, second] = [distanceBetween(from, via), distanceBetween(via, to)];
  return (distanceBetween(from, to) ** 2 - first ** 2 - second ** 2) / (2 * first * second);
}

/** Allows a gap, because design tools leave out the station and tables leave out the last step. */
function endsMeet(knots: Knot[]): boolean {
  if (knots.length < 4) return false;
  const [first, second] = knots;
  const [nextToLast, last] = knots.slice(-2);
  const gap = distanceBetween(last, first);
  if (gap <= SAME_POINT_METRES) return true;
  let length = 0;
  for (let at = 1; at < knots.length; at++) length += distanceBetween(knots[at - 1], knots[at]);
  const alignment = Math.min(turnCosine(nextToLast, last, first), turnCosine(last, first, second));
  const isOneMoreStep = gap <= (1.5 * length) / (knots.length - 1) && gap < length / 4;
  return (
    (isOneMoreStep && alignment > 0) || (gap <= 0.1 * length && alignment > Math.cos(Math.PI / 6))
  );
}

/** With `closed` undefined, the track closes if its ends are near and in line. */
export function createLayout(given: Knot[], closed?: boolean): TrackLayout {
  const knots = withoutRepeats(given);
  closed ??= endsMeet(knots);
  const repeatsFirst = (): boolean =>
    knots.length > 1 && distanceBetween(knots[0], knots[knots.length - 1]) <= SAME_POINT_METRES;
  while (closed && repeatsFirst()) knots.pop();
  if (knots.length < (closed ? 3 : 2)) {
    throw new TrackError(
      `a track needs 3 different points, or 2 with circuit="open", and this has ${knots.length}`,
    );
  }
  return { knots, closed };
}
