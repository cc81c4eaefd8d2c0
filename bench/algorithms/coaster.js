import { CatmullRomCurve3, Vector3 } from 'three';
import { RollerCoasterGeometry } from 'three/addons/misc/RollerCoaster.js';
import { coasterParams } from '../../src/effects/coaster/params.ts';
import { Impostors } from '../../src/effects/coaster/scene/impostors.ts';
import { buildPark } from '../../src/effects/coaster/scene/park.ts';
import { addTrack } from '../../src/effects/coaster/scene/track-impostors.ts';
import { parseTrackFile } from '../../src/effects/coaster/sim/parsers/track-file.ts';
import { buildRide } from '../../src/effects/coaster/sim/ride.ts';
import { createLayout } from '../../src/effects/coaster/sim/track-layout.ts';

const ROUNDS = 9;
const settings = {
  seed: 1,
  ...Object.fromEntries(
    Object.entries(coasterParams).map(([name, { fallback }]) => [name, fallback]),
  ),
};

/** Our builds are asynchronous, so they are timed here: the median of rounds in which all take turns. */
async function race(entrants) {
  const samples = Object.fromEntries(Object.keys(entrants).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, run] of Object.entries(entrants)) {
      const startMs = performance.now();
      self.lastResult = await run();
      samples[name].push(performance.now() - startMs);
    }
  }
  const median = (times) => times.sort((first, second) => first - second)[ROUNDS >> 1];
  return Object.fromEntries(Object.entries(samples).map(([name, times]) => [name, median(times)]));
}

/** Both go from the same points to rails, spine and ties, with the same number of steps. */
export async function raceMeshes(table) {
  const layout = createLayout(await parseTrackFile(table, 1));
  const { steps, length } = (await buildRide(layout, settings)).track.line;
  const points = layout.knots.map(({ position }) => new Vector3(...position));
  const times = await race({
    async ours() {
      const { track } = await buildRide(layout, settings);
      const impostors = new Impostors();
      await addTrack(impostors, track, settings, undefined);
      return impostors;
    },
    theirs: () => new RollerCoasterGeometry(new CatmullRomCurve3(points, layout.closed), steps),
  });
  return { ...times, length };
}

/** Everything from the file's text to the finished park, for each table. */
export function raceParks(tables) {
  const build = (table) => async () => {
    const layout = createLayout(await parseTrackFile(table, 1));
    return buildPark(await buildRide(layout, settings), { ...settings, scenery: 'plain' });
  };
  return race(
    Object.fromEntries(Object.entries(tables).map(([name, table]) => [name, build(table)])),
  );
}
