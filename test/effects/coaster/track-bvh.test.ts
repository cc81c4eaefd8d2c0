import { expect } from '@open-wc/testing';
import { Vector3 } from 'three';
import { TrackBvh } from '../../../src/effects/coaster/sim/track-bvh.js';
import { seededRandom } from '../../../src/geometry/random.js';
import { around, rideOn } from './rides.js';

/** 1.9 km of track over a patch of ground 10 m across. */
const HELIX = around(600, (angle) => [
  5 * Math.cos(60 * angle),
  3 + 80 * angle,
  5 * Math.sin(60 * angle),
]);

describe("a track's bounding volume hierarchy", () => {
  let bvh, points;
  before(async () => {
    bvh = new TrackBvh((await rideOn(HELIX, { closed: false })).track);
    const { steps, positions } = bvh.track.line;
    points = Array.from({ length: steps + 1 }, (_, at) =>
      new Vector3().fromArray(positions, 3 * at),
    );
  });

  it('finds what a search of every step finds', () => {
    const random = seededRandom(1);
    const answers = Array.from({ length: 300 }, () => {
      const centre = new Vector3(20 * random() - 10, 520 * random(), 20 * random() - 10);
      const [radius, height] = [4 * random(), 20 * random()];
      const inSphere = points.some((point) => point.distanceTo(centre) < radius);
      const inCylinder = points.some(
        ({ x, y, z }) => y < height && Math.hypot(x - centre.x, z - centre.z) <= radius,
      );
      expect(bvh.intersectsSphere(centre, radius)).to.equal(inSphere);
      expect(bvh.intersectsCylinder(centre.x, centre.z, radius, height)).to.equal(inCylinder);
      return `${inSphere} ${inCylinder}`;
    });
    expect(new Set(answers).size).to.equal(4);
  });

  it('skips the turns of a tall helix that lie above and below', () => {
    let visited = 0;
    bvh.some(
      (box) => box.distanceToPoint(points[2000]) < 1.5,
      () => ++visited < 0,
    );
    expect(visited).to.be.within(5, points.length / 100);
  });
});
