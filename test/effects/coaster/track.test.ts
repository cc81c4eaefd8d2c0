import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Line3, Vector3 } from 'three';
import { DEFAULT_WAYPOINTS } from '../../../src/effects/coaster/sim/default-waypoints.js';
import { gForceAt } from '../../../src/effects/coaster/sim/ride.js';
import { placePillars } from '../../../src/effects/coaster/sim/supports.js';
import { TrackBvh } from '../../../src/effects/coaster/sim/track-bvh.js';
import {
  around,
  countInversions,
  largestStep,
  levelCircle,
  poseAt,
  posesAlong,
  REALISTIC,
  rideOn,
  uprightCircle,
} from './rides.js';

const rollDegreesOf = ({ up, right }) => (Math.atan2(-right.y, up.y) * 180) / Math.PI;
const upTurn = (first, second) => first.up.angleTo(second.up);

/** Uneven, hilly rings, which have no cusp. */
const rings = fc
  .array(
    fc.tuple(
      fc.integer({ min: 50, max: 90 }),
      fc.integer({ min: 3, max: 40 }),
      fc.integer({ min: 0, max: 5 }),
    ),
    { minLength: 4, maxLength: 10 },
  )
  .map((points) =>
    points.map(([radius, y, lead], at) => {
      const angle = (2 * Math.PI * (at + lead / 10)) / points.length;
      return [radius * Math.cos(angle), y, radius * Math.sin(angle)];
    }),
  );
const forRings = (check) => fc.assert(fc.asyncProperty(rings, check), { seed: 3, numRuns: 25 });

describe('coaster track', () => {
  it('passes through every waypoint', () =>
    forRings(async (waypoints) => {
      const { track } = await rideOn(waypoints);
      for (const [at, waypoint] of waypoints.entries()) {
        const { position } = poseAt(track, track.line.knotDistances[at]);
        expect(position.add(track.origin).distanceTo(new Vector3(...waypoint))).to.be.below(1e-3);
      }
    }));

  it('is laid out by arc length, and is smooth across the seam', () =>
    forRings(async (waypoints) => {
      const { track } = await rideOn(waypoints, REALISTIC);
      const poses = posesAlong(track, 0.3);
      const stride = track.length / (poses.length - 1);
      const error = (first, second) =>
        Math.abs(first.position.distanceTo(second.position) / stride - 1);
      expect(largestStep(poses, error)).to.be.below(1e-3);
      expect(largestStep(poses, upTurn)).to.be.below(0.15);
      const [before, after] = [poseAt(track, -0.01), poseAt(track, 0.01)];
      expect(before.curvature.distanceTo(after.curvature)).to.be.below(1e-3);
      expect(upTurn(before, after)).to.be.below(0.01);
    }));

  it('does not double back where the spacing is uneven', async () => {
    const { track } = await rideOn('0 5 0; 100 5 0; 101 5 0; 102 5 0; 300 5 0', { closed: false });
    expect(track.length).to.be.closeTo(300, 1e-6);
  });

  it('ignores repeated points', async () => {
    const circle = levelCircle(20);
    const { track } = await rideOn([...circle.flatMap((point) => [point, point]), circle[0]]);
    expect(track.length).to.be.closeTo(40 * Math.PI, 1e-3);
  });

  it('keeps riders facing the centre of a loop, wherever its waypoints begin', async () => {
    for (const first of [0, 12, 24]) {
      const circle = uprightCircle(10);
      const { track } = await rideOn([...circle.slice(first), ...circle.slice(0, first)], {
        banking: 'auto',
      });
      for (const { up, curvature } of posesAlong(track, 1))
        expect(up.angleTo(curvature)).to.be.below(0.01);
    }
  });

  it('stays upright down a long helix', async () => {
    const helix = around(160, (angle) => [
      15 * Math.cos(10 * angle),
      200 - 30 * angle,
      15 * Math.sin(10 * angle),
    ]);
    const poses = posesAlong((await rideOn(helix, { closed: false })).track, 2).slice(5, -5);
    expect(Math.max(...poses.map((pose) => Math.abs(rollDegreesOf(pose))))).to.be.below(0.5);
  });

  it('rolls to the right as given, and takes a whole roll across the seam the short way', async () => {
    const rolls = [0, 0, 30, 90, 180, 270, 360, 360];
    const waypoints = around(8, (angle) => [50 * Math.cos(angle), 9, 50 * Math.sin(angle)]).map(
      (point, at) => [...point, rolls[at]],
    );
    const { track } = await rideOn(waypoints, { banking: 'auto', minSpeed: 20 });
    const thirty = poseAt(track, track.line.knotDistances[2]);
    expect(rollDegreesOf(thirty)).to.be.closeTo(30, 0.1);
    expect(thirty.up.dot(thirty.curvature)).to.be.above(0);
    expect(countInversions(posesAlong(track, 1))).to.equal(1);
  });

  it('banks only the waypoints that give no roll', async () => {
    const waypoints = levelCircle(30).map((point, at) => (at === 10 ? [...point, -15] : point));
    const { track } = await rideOn(waypoints, { banking: 'auto', minSpeed: 15 });
    expect(rollDegreesOf(poseAt(track, track.line.knotDistances[10]))).to.be.closeTo(-15, 1);
    expect(rollDegreesOf(poseAt(track, track.line.knotDistances[30]))).to.be.closeTo(37.4, 0.3);
  });

  it('does not flip over an airtime hill', async () => {
    const hills = around(60, (angle) => [
      150 * Math.cos(angle),
      12 + 8 * Math.cos(10 * angle),
      150 * Math.sin(angle),
    ]);
    const { track, firstLap } = await rideOn(hills, { banking: 'auto', minSpeed: 25 });
    expect(gForceAt(track, firstLap, 0).vertical).to.be.below(-1);
    expect(poseAt(track, 0).up.y).to.be.above(0.99);
    expect(countInversions(posesAlong(track, 1))).to.equal(0);
  });

  it('stands on pillars that reach the ground and pierce neither track nor riders', async () => {
    const { track } = await rideOn(DEFAULT_WAYPOINTS, REALISTIC);
    const sizes = {
      gauge: 1.1,
      railSize: 0.15,
      spineSize: 0.42,
      spineDrop: 0.55,
      tieSpacing: 1.1,
      pillarEvery: 4,
      pillarSize: 0.45,
      pillarSpread: 7,
    };
    const pillars = await placePillars(new TrackBvh(track), sizes);
    expect(pillars.length).to.be.within(300, 2 * Math.ceil(track.length / 4.4) - 10);
    const poses = posesAlong(track, 0.5);
    const nearest = new Vector3();
    const gap = (beam, point) => beam.closestPointToPoint(point, true, nearest).distanceTo(point);
    const heads = poses.map(({ position, up }) => position.clone().addScaledVector(up, 1.2));
    const rails = poses.flatMap(({ position, right }) =>
      [-0.55, 0.55].map((sideways) => position.clone().addScaledVector(right, sideways)),
    );
    for (const { top, foot } of pillars) {
      const beam = new Line3(top, foot);
      expect(foot.y).to.equal(0);
      expect(Math.min(...heads.map((head) => gap(beam, head)))).to.be.above(0.9);
      expect(Math.min(...rails.map((rail) => gap(beam, rail)))).to.be.above(0.27);
    }
  });
});
