import { color } from '../../params/colors.js';
import { flag, keyword } from '../../params/keywords.js';
import { integer, number } from '../../params/numbers.js';
import type { Param } from '../../params/param.js';
import { progressParams } from '../../params/shared.js';
import { url } from '../../params/texts.js';

/** Metres, and degrees of roll to the rider's right. */
export type Waypoint =
  | readonly [x: number, y: number, z: number, roll?: number | null]
  | { readonly x: number; readonly y: number; readonly z: number; readonly roll?: number | null };

const MAX_WAYPOINTS_LENGTH = 2_000_000;

/** Only copied here, so that it can be posted. The stage parses it. */
const waypoints: Param<string | readonly Waypoint[]> = {
  kind: 'text',
  fallback: '',
  max: MAX_WAYPOINTS_LENGTH,
  accepts: 'up to 20000 waypoints, as an array or in at most 2000000 characters',
  parse(input) {
    if (typeof input === 'string') return input.length > MAX_WAYPOINTS_LENGTH ? undefined : input;
    try {
      // A copy, because a framework's reactive proxy cannot be posted to a worker.
      return Array.isArray(input) && input.length <= 20_000
        ? (JSON.parse(
            JSON.stringify(input, (_, value: unknown) => (value === value ? value : 'NaN')),
          ) as Waypoint[])
        : undefined;
    } catch {
      return undefined;
    }
  },
};

const metres = (fallback: number, min = 0.01, max = 5): Param<number> =>
  number(fallback, { min, max, unit: 'm' });
const speed = (fallback: number, min = 0): Param<number> =>
  number(fallback, { min, max: 100, unit: 'm/s' });

export const coasterParams = {
  /** Points that the track passes through, as `x y z [roll]` in metres and degrees, separated by semicolons or line breaks. The property also takes an array. */
  waypoints,
  /** A track file: a NoLimits 2 spline export, a table with x, y and z columns, or JSON waypoints. It takes precedence over `waypoints`. */
  src: url(),
  /** The unit of the lengths in `src`. */
  srcUnits: keyword('metres', 'feet', 'meters'),
  /** Generates a random track from `seed`, unless `src` or `waypoints` is set. */
  generate: flag(),
  /** Whether the track's ends join. `auto` closes waypoints, and closes a file whose ends are near and in line. */
  circuit: keyword('auto', 'closed', 'open'),
  /** Whether turns are banked. `auto` cancels the sideways force wherever a waypoint gives no roll. */
  banking: keyword('auto', 'none'),
  /** The view: from the front seat, behind the train, following it with a level horizon, circling the park, beside the track, or cutting between them. */
  camera: keyword('ride', 'chase', 'steady', 'orbit', 'trackside', 'cinematic'),
  /** The surroundings. `studio` is an abstract world in your colours, and `plain` is a desert under a day sky. `plinth` is a scale model's base, and `none` is only the ride; both are on a transparent background. */
  scenery: keyword('day', 'sunset', 'night', 'studio', 'plain', 'plinth', 'none'),
  /** The colour of the sky, from which the haze, clouds and water follow. `transparent` leaves the scenery's own. */
  skyColor: color('transparent'),
  /** The colour of the ground, from which the shadows and the planting follow. `transparent` leaves the scenery's own. */
  groundColor: color('transparent'),
  /** The train's minimum speed. It is pushed wherever it would be slower. */
  minSpeed: speed(0.5, 0.1),
  /** The speed of the lift chain. The brakes at the station also slow the train to this speed. 0 turns off both. */
  liftSpeed: speed(4),
  /** Launches the train from the station to this speed, and turns off the lift chain. */
  launchSpeed: speed(0),
  /** Where a lap starts, as a fraction of the track. */
  station: number(0, { min: 0, max: 1 }),
  /** Rolling resistance: metres of height lost per metre of track. */
  friction: number(0.021, { min: 0, max: 1 }),
  /** Air resistance: the deceleration is this times the speed squared. */
  airDrag: number(2e-5, { min: 0, max: 0.1, unit: '/m' }),
  /** How many cars the train has. Its speed follows their mean height. */
  cars: integer(4, { min: 1, max: 12 }),
  /** The distance between the rails' centres. */
  gauge: metres(1.1, 0.1),
  /** A rail's thickness. */
  railSize: metres(0.15),
  /** The cross-section of the rails and the spine. */
  railShape: keyword('round', 'square'),
  /** The thickness of the spine, the main beam under the rails. */
  spineSize: metres(0.42),
  /** The distance from the rails' centres down to the spine's centre. */
  spineDrop: metres(0.55, 0),
  /** The distance between crossties. */
  tieSpacing: metres(1.1, 0.2, 100),
  /** A crosstie's thickness. */
  tieSize: metres(0.09, 0),
  /** The number of crossties from one pair of pillars to the next. 0 removes the pillars. */
  pillarEvery: integer(12, { min: 0, max: 1000 }),
  /** A pillar's thickness. */
  pillarSize: metres(0.45),
  /** How far each pillar of a pair leans out from the vertical. */
  pillarSpread: number(7, { min: 0, max: 45, unit: 'deg' }),
  /** The colour of the rails, the spine and the ties. */
  trackColor: color('#f4432e'),
  /** The colour of the pillars. */
  supportColor: color('#fbf6ec'),
  /** The colour of the cars. */
  trainColor: color('#ffc21f'),
  /** An image, such as a logo, for the train and the station. */
  texture: url(),
  /** Colours the track by speed, vertical g-force or height, and shows a legend. */
  colorBy: keyword('none', 'speed', 'g-force', 'height'),
  /** Shows speed, height and g-forces as text. */
  hud: flag(),
  /** The units of the HUD and the legend. Attributes and methods stay in SI. */
  units: keyword('metric', 'imperial'),
  ...progressParams,
};
