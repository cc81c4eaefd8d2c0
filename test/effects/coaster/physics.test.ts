import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { DEFAULT_WAYPOINTS } from '../../../src/effects/coaster/sim/default-waypoints.js';
import { gForceAt, lapProfile } from '../../../src/effects/coaster/sim/ride.js';
import { Train } from '../../../src/effects/coaster/sim/train.js';
import { around, G, levelCircle, poseAt, REALISTIC, rideOn, uprightCircle } from './rides.js';

const expectWithinOnePercent = (actual, expected) =>
  expect(actual / expected).to.be.closeTo(1, 0.01);
const STRAIGHT = '0 5 0; 500 5 0';

describe('coaster physics', () => {
  it('reaches √(v² + 2gh) at the foot of a drop', async () => {
    const { firstLap: lap } = await rideOn('0 45 0; 20 38 0; 45 14 0; 80 5 0', { closed: false });
    expectWithinOnePercent(lap.speedAt(lap.length), Math.sqrt(0.25 + 2 * G * 40));
  });

  it('slides down a ramp in the time that g·sin θ gives', async () => {
    const { firstLap: lap, track } = await rideOn('0 35 0; 40 5 0', { closed: false });
    expectWithinOnePercent(lap.seconds, (Math.sqrt(0.25 + 2 * G * 30) - 0.5) / (0.6 * G));
    expect(gForceAt(track, lap, 25).longitudinal).to.be.closeTo(0, 1e-6);
    expectWithinOnePercent(gForceAt(track, lap, 25).vertical, 0.8);
  });

  it('feels v²/gr + 1 at the bottom of a circular loop and v²/gr − 1 at its top', async () => {
    const { track, firstLap: lap } = await rideOn(uprightCircle(10), { minSpeed: 15 });
    expectWithinOnePercent(gForceAt(track, lap, 0).vertical, (225 + 4 * G * 10) / (G * 10) + 1);
    expectWithinOnePercent(gForceAt(track, lap, lap.length / 2).vertical, 225 / (G * 10) - 1);
  });

  it('banks a turn by atan(v²/gr), which leaves no sideways force', async () => {
    const { track, firstLap: lap } = await rideOn(levelCircle(30), {
      minSpeed: 20,
      banking: 'auto',
    });
    for (let distance = 0; distance < lap.length; distance += 7) {
      expectWithinOnePercent(Math.acos(poseAt(track, distance).up.y), Math.atan(400 / (G * 30)));
      expect(gForceAt(track, lap, distance).lateral).to.be.closeTo(0, 0.005);
    }
  });

  it('pushes riders to the right with v²/gr in a flat right turn', async () => {
    const { track, firstLap: lap } = await rideOn(levelCircle(30), { minSpeed: 20 });
    expectWithinOnePercent(gForceAt(track, lap, 50).lateral, 400 / (G * 30));
  });

  it('loses 2μgs of v² to friction on level track', async () => {
    const { track, firstLap: lap } = await rideOn(STRAIGHT, {
      closed: false,
      launchSpeed: 30,
      friction: 0.021,
    });
    expectWithinOnePercent(900 - lap.speedAt(500) ** 2, 2 * 0.021 * G * 500);
    expectWithinOnePercent(gForceAt(track, lap, 250).longitudinal, -0.021);
  });

  it('slows by e^(−ks) in the air', async () => {
    const { firstLap: lap } = await rideOn(STRAIGHT, {
      closed: false,
      launchSpeed: 30,
      airDrag: 1e-3,
    });
    expectWithinOnePercent(lap.speedAt(500), 30 * Math.exp(-0.5));
  });

  it('keeps its energy to 0.1% on any track, with a loop or without', async () => {
    const point = fc.tuple(
      ...[
        [-80, 80],
        [2, 60],
        [-80, 80],
      ].map(([min, max]) => fc.integer({ min, max })),
    );
    const tracks = fc.uniqueArray(point, { minLength: 4, maxLength: 9, selector: ([, y]) => y });
    const keepsEnergy = async (waypoints) => {
      const ride = await rideOn(waypoints);
      const { track } = ride;
      const train = new Train(ride);
      const energies = Array.from({ length: 4000 }, () => {
        train.step();
        const { lap, distance } = train.stateAt(1, null);
        return lap.speedAt(distance) ** 2 / 2 + G * track.heightAt(distance);
      });
      const range = track.bounds.max.y - track.bounds.min.y;
      expect(Math.max(...energies) - Math.min(...energies)).to.be.below(0.001 * G * range);
    };
    await fc.assert(fc.asyncProperty(tracks, keepsEnergy), {
      seed: 7,
      numRuns: 30,
      examples: [[DEFAULT_WAYPOINTS], [uprightCircle(8)]],
    });
  });

  it('moves as far in a step as its speed says, also across the seam', async () => {
    const ride = await rideOn(DEFAULT_WAYPOINTS, REALISTIC);
    const train = new Train(ride);
    for (let before = poseAt(ride.track, 0).position; train.laps < 2;) {
      train.step();
      const halfway = train.stateAt(0.5, null);
      const speed = halfway.lap.speedAt(halfway.distance);
      const { position } = poseAt(ride.track, train.stateAt(1, null).distance);
      expect((60 * position.distanceTo(before)) / speed).to.be.closeTo(1, 0.03);
      before = position;
    }
  });

  it('takes a long train over a crest by its mean height', async () => {
    const hills = around(40, (angle) => [
      60 * Math.cos(angle),
      20 + 10 * Math.cos(4 * angle),
      60 * Math.sin(angle),
    ]);
    const fastest = async (cars) => Math.max(...(await rideOn(hills, { cars })).firstLap.speeds);
    const offsets = Array.from({ length: 12 }, (_, car) => (car - 5.5) * 2.6);
    const { track } = await rideOn(hills);
    const meanAt = (middle) =>
      offsets.reduce((sum, offset) => sum + track.heightAt(middle + offset), 0) / 12;
    expectWithinOnePercent(
      await fastest(12),
      Math.sqrt(0.25 + 2 * G * (meanAt(0) - meanAt(track.length / 8))),
    );
    expect(await fastest(12)).to.be.below(0.95 * (await fastest(1)));
  });

  it('is pulled up the lift and braked into the station', async () => {
    const { speed, height } = lapProfile(
      await rideOn(DEFAULT_WAYPOINTS, { ...REALISTIC, station: 0.9 }),
    );
    expect(Math.min(...speed)).to.be.closeTo(4, 0.01);
    expect(height[0]).to.be.below(6);
    for (const atStation of [speed[0], speed.at(-1)]) expect(atStation).to.be.closeTo(4, 0.01);
    expect(speed.at(-60)).to.be.above(10);
  });

  it('launches at 1.3 g, and has no chain then', async () => {
    const { track, firstLap: lap } = await rideOn(levelCircle(300), {
      ...REALISTIC,
      friction: 0.05,
      launchSpeed: 30,
    });
    expectWithinOnePercent(gForceAt(track, lap, 10).longitudinal, 1.3);
    expectWithinOnePercent(Math.max(...lap.speeds), 30);
    expect(Math.min(...lap.speeds)).to.be.closeTo(0.5, 1e-9);
  });

  it('never stalls, and begins a lap as the last one ended', async () => {
    const { firstLap, laterLap } = await rideOn(DEFAULT_WAYPOINTS, {
      friction: 0.05,
      minSpeed: 2,
      station: 0.3,
    });
    expect(Math.min(...firstLap.speeds, ...laterLap.speeds)).to.be.closeTo(2, 1e-9);
    expect(laterLap.speeds[0]).to.equal(firstLap.speeds.at(-1)).and.be.below(firstLap.speeds[0]);
    expect(laterLap.speeds[0]).to.be.closeTo(laterLap.speeds.at(-1), 1e-6);
  });
});
