import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { coasterParams } from '../../../src/effects/coaster/params.js';
import { buildPark } from '../../../src/effects/coaster/scene/park.js';
import { parseWaypoints } from '../../../src/effects/coaster/sim/parsers/waypoints.js';
import { lapProfile } from '../../../src/effects/coaster/sim/ride.js';
import { createLayout, TrackError } from '../../../src/effects/coaster/sim/track-layout.js';
import { levelCircle, REALISTIC, rideOn } from './rides.js';

const SETTINGS = Object.fromEntries(
  Object.entries(coasterParams).map(([name, { fallback }]) => [name, fallback]),
);
const errorOf = (waypoints) =>
  rideOn(waypoints).then(
    () => 'accepted',
    (error) => error.message,
  );

/** Expects a `TrackError`, or a ride with no NaN in its buffers, its profile or its cameras. */
async function expectFiniteOrTrackError(waypoints, closed) {
  let ride;
  try {
    ride = await rideOn(waypoints, { ...REALISTIC, closed });
  } catch (error) {
    expect(error).to.be.instanceOf(TrackError);
    return;
  }
  const { impostors, camera } = await buildPark(ride, {
    ...SETTINGS,
    scenery: 'plain',
    // It prepares every other camera.
    camera: 'cinematic',
    colorBy: 'g-force',
    seed: 1,
  });
  const { time, speed, gForce } = lapProfile(ride);
  const cameras = ['ride', 'chase', 'orbit', 'trackside', 'steady'].flatMap((mode) => {
    camera.update(
      { lap: ride.firstLap, distance: ride.track.length / 2 },
      { mode, cars: 4, aspect: 1, yaw: 0, pitch: 0, seconds: 0 },
    );
    return [...camera.eye, ...camera.forward, ...camera.up, camera.tanHalfFov];
  });
  for (const numbers of [
    impostors.vertices.values,
    impostors.clusters.values,
    time,
    speed,
    ...Object.values(gForce),
    cameras,
  ])
    expect(numbers.every(Number.isFinite)).to.equal(true);
}

describe('waypoints', () => {
  const forms = {
    'line breaks and stray spaces': '\n  0  5.5 0\r\n\t10 5 -2 30 ;\n\n 4 9 8;',
    commas: '0,5.5,0; 10, 5, -2, 30; 4 , 9 , 8',
    'decimal commas': '0 5,5 0; 10 5 -2 30; 4 9 8',
    'units and brackets': '(0m, 5.5m, 0m); 10 5 −2 30°; 4 m 9 m 8 m',
    JSON: '[[0, 5.5, 0], [10, 5, -2, 30], [4, 9, 8, null]]',
    objects: [
      { x: 0, y: 5.5, z: 0 },
      { X: 10, Y: 5, Z: -2, roll: 30 },
      { x: '4', y: 9, z: 8 },
    ],
  };
  for (const [name, given] of Object.entries(forms)) {
    it(`are read with ${name}`, async () => {
      expect(await parseWaypoints(given)).to.deep.equal([
        { position: [0, 5.5, 0], rollDegrees: undefined },
        { position: [10, 5, -2], rollDegrees: 30 },
        { position: [4, 9, 8], rollDegrees: undefined },
      ]);
    });
  }

  it('give errors that name the cause', async () => {
    expect(await errorOf('0 5 0; 1 five 0; 2 2 2')).to.include('waypoint 2 has "five" for y');
    expect(await errorOf('0 5 0; 1 5; 2 2 2')).to.include('waypoint 2 has 2 values');
    expect(await errorOf('0 5 0; 0 5 0; 9 5 0')).to.include('needs 3 different points');
    expect(await errorOf('0 5 0; 1e9 5 0; 0 5 9')).to.include('limit of ±10000000 m');
    expect(await errorOf('0 5 0; 20000 5 0; 0 5 9')).to.include('limit of 30000 m');
    expect(await errorOf('1 2 3;'.repeat(20_001))).to.include('limit of 20000 points');
    expect(await errorOf('1,2,3 '.repeat(2000))).to.include('limit of 10000 characters');
    expect(await errorOf('0,5,0 9,5,0 9,5,9')).to.include('put a semicolon or a line break');
    expect(await errorOf('0,10, 0, 15; 9 5 0; 9 5 9')).to.include('may be a decimal one');
    expect(await errorOf('[[0, 5, 0],')).to.include('not valid JSON');
  });

  it('close a file only when its ends are near and in line', async () => {
    const closes = async (points) => createLayout(await parseWaypoints(points)).closed;
    const circle = levelCircle(50);
    expect(await closes(circle)).to.equal(true);
    expect(await closes([...circle, circle[0]])).to.equal(true);
    expect(await closes(circle.slice(3))).to.equal(true);
    expect(await closes(circle.slice(16))).to.equal(false);
    const hairpin = [0, 20, 40, 60, 80].map((x) => [x, 5, 0]);
    expect(await closes([...hairpin, ...hairpin.toReversed().map(([x]) => [x, 5, 4])])).to.equal(
      false,
    );
  });

  it('make a finite ride or a clear error from any points, cusps and vertical lines included', () => {
    const coordinate = fc.constantFrom(0, 0, 0.003, 1, 10, -10, 40);
    const point = fc.tuple(
      coordinate,
      coordinate,
      coordinate,
      fc.constantFrom(null, null, 0, 180, -7200),
    );
    const property = fc.asyncProperty(
      fc.array(point, { maxLength: 6 }),
      fc.boolean(),
      expectFiniteOrTrackError,
    );
    const examples = [
      ['0 0 0; 0 10 0; 0 20 0', true],
      ['0 0 0; 10 0 0; 0 0 0', false],
      ['0 30 0; 0 0 0', false],
    ];
    return fc.assert(property, { seed: 11, numRuns: 120, examples });
  });

  it('make a finite ride or a clear error from any text or JSON', () => {
    const token = fc.constantFrom(
      ' ',
      ' ',
      ';',
      '\n',
      ',',
      '-',
      '.',
      'e',
      '1',
      '7',
      '0 5 3;',
      '9 2 1;',
      '4 4 20\n',
      '[',
      ']',
      'NaN',
      '1e999',
      '°',
    );
    const texts = fc.oneof(fc.string({ unit: token, maxLength: 14 }), fc.string(), fc.json());
    return fc.assert(fc.asyncProperty(texts, fc.boolean(), expectFiniteOrTrackError), {
      seed: 12,
      numRuns: 1500,
    });
  });
});
