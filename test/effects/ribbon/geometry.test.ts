import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { ribbonPresets } from '../../../src/effects/ribbon/presets.js';
import { fillGradient } from '../../../src/effects/ribbon/sim/gradient.js';
import { AnimationPhases } from '../../../src/effects/ribbon/sim/animation-phases.js';
import { readPath } from '../../../src/effects/ribbon/sim/path/read-path.js';
import { VERTEX_FLOATS } from '../../../src/effects/ribbon/sim/triangle-strip.js';
import { degeneratePath, createBand, showOutline, edgePoint, FLAT, verticesOf } from './support.js';

const seeded = { seed: 4, numRuns: 60 };
const CIRCLE = 'M50 150a100 100 0 0 1 200 0a100 100 0 0 1-200 0z';

function browserLength(path) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  element.setAttribute('d', path);
  return element.getTotalLength();
}

const hover = (band, x, y) => band.handlePointer({ phase: 'move', x, y, touch: false });

function run(band, seconds) {
  for (let step = 0; step < seconds * 60; step++) band.step();
  band.updateGeometry(1);
}

/** The sharpest turn, in degrees, of a strand that runs `offset` px beside the centre line. */
function sharpestTurn(band, offset) {
  const vertices = verticesOf(band);
  const points = [];
  for (let at = 0; at < vertices.length; at += 2 * VERTEX_FLOATS) {
    const { x, y } = edgePoint(vertices, at, offset);
    const point = [x, y];
    if (`${point}` !== `${points.at(-1)}`) points.push(point);
  }
  const headings = points
    .slice(1)
    .map(([x, y], at) => Math.atan2(y - points[at][1], x - points[at][0]));
  const turns = headings.slice(1).map((heading, at) => Math.acos(Math.cos(heading - headings[at])));
  return (Math.max(...turns) * 180) / Math.PI;
}

describe('ribbon paths', () => {
  it('are as long as the browser measures them, before and after sampling', () => {
    const property = fc.property(degeneratePath, (path) => {
      const expected = browserLength(path);
      const band = createBand({ ...FLAT, path, fit: 'none', thickness: 10 });
      expect(band.outline.length).to.be.closeTo(expected, expected * 0.005);
      expect(band.line.length).to.be.closeTo(expected, expected * 0.005);
    });
    fc.assert(property, seeded);
  });

  it('mean the same however they are typed', () => {
    const expected = readPath('M 0 0 A 5 5 0 0 1 10 0 L 10.5 0.5').subpaths;
    for (const path of ['m0,0a5,5,0,0110,0l.5.5', '\r\n\tM0\u00a00A5 5 0 011e1 0\nL+10.5 5E-1 ']) {
      expect(readPath(path).subpaths).to.deep.equal(expected);
    }
  });

  for (const path of [
    'M00 007.5L000100 00.5',
    'M-00 +007L1e02 -01E-001',
    'M0 0a050 050 00 0080 00',
    'M0 0h30v40zl-50 10zc9 9 0 9 9 0',
    'm10 10 30 0 0 40zm5 5 20 0',
    'M0 0Q20 40 40 0L50 0T90 0Q99 9 99 30C9 9 9 9 0 30T0 60S9 90 50 90',
    'M0 0A-60 30 -400 1 0 40 20',
  ]) {
    it(`are read as the browser reads them: ${path}`, () => {
      const element = document.createElementNS('http://www.w3.org/2000/svg', 'path');
      element.setAttribute('d', path);
      const { length, subpaths } = readPath(path);
      const { x, y } = element.getPointAtLength(1e6);
      const [endX, endY] = subpaths.at(-1).points.slice(-2);
      expect(length).to.be.closeTo(element.getTotalLength(), length * 0.002);
      expect(Math.hypot(endX - x, endY - y)).to.be.below(0.01);
    });
  }

  it('keep a circle round to 0.03%', () => {
    const { xs, ys, count } = createBand({ ...FLAT, path: CIRCLE, fit: 'none' }).line;
    for (let at = 0; at < count; at++)
      expect(Math.hypot(xs[at] - 150, ys[at] - 150)).to.be.closeTo(100, 0.03);
  });

  it('are rejected with the reason', () => {
    expect(() => readPath('L1 1')).to.throw('must start with M');
    expect(() => readPath('M0 0 L1 x')).to.throw('index 8');
    expect(() => readPath('M0 0 C1 2 3')).to.throw('last command is unfinished');
    expect(() => readPath('M0 0 A5 5 0 2 0 9 9')).to.throw('expecting 0 or 1 at index 12');
    expect(() => readPath('M0 0 L1e999 0')).to.throw('"1e999" is not a finite number');
    expect(() => readPath('M5 5')).to.throw('nothing to outline');
    expect(() => readPath('M0 0L1e30 0')).to.throw('limit of ±1000000000');
  });

  it('with no width, no height or neither lie in the middle of the box', () => {
    for (const path of ['M3 3h9', 'M3 3v9', 'M3 3z', 'M700 900h0', 'M0 0h1e-200']) {
      for (const fit of ['contain', 'cover', 'fill']) {
        const { line } = createBand({ ...FLAT, path, fit });
        const { x, y } = line.pointAtLength(line.length / 2, { x: 0, y: 0 });
        expect(Math.hypot(x - 200, y - 150), `${path} ${fit}`).to.be.below(0.5);
      }
    }
  });

  it('show no facets at any size', () => {
    for (const side of [100, 1000, 8000]) {
      const view = { width: side, height: side, pixelRatio: 2 };
      const { line, thickness, layout } = createBand({ ...FLAT, path: CIRCLE }, view);
      const radius = 100 * layout.transform.scaleX;
      for (let at = 1; at < line.count; at++) {
        const angle = (line.distances[at] - line.distances[at - 1]) / radius;
        expect(2 * (radius + thickness / 2) * (1 - Math.cos(angle / 2))).to.be.below(0.25);
      }
    }
  });

  it('may change on every frame with no new typed array', () => {
    const band = createBand({ path: 'M0 0C9 9 20 -9 30 0' });
    const arrays = () => [band.strip.vertices, band.line.xs, band.layout.line.xs];
    const before = arrays();
    for (let frame = 0; frame < 100; frame++) {
      showOutline(band, readPath(`M0 0C9 ${frame % 20} 20 -9 30 0`));
      expect(band.updateGeometry(1)).to.equal(true);
    }
    arrays().forEach((array, index) => expect(array).to.equal(before[index]));
  });

  it('that are saved in touching pieces become one line, unless a plain stroke shows its caps', () => {
    const path = 'M20 20L90 40M90 40C120 60 150 0 200 30M200.1 30L300 90M20 200H300';
    const runsOf = (settings) => createBand({ ...FLAT, path, ...settings }).line.subpaths.length;
    expect(runsOf({ taper: 0.6 })).to.equal(2);
    expect(runsOf({ taper: 0.6, cap: 'butt' })).to.equal(2);
    expect(runsOf({ cap: 'butt' })).to.equal(4);
  });

  it('keep their length, their ends and a single peak when they are simplified', () => {
    const heightAt = (x) => (x === 54_321 ? -7 : 5 * (x % 2));
    const path = Array.from({ length: 100_000 }, (_, x) => [x, heightAt(x)]).flat();
    const { subpaths, segments, length } = readPath(path);
    const [{ points }] = subpaths;
    expect(segments).to.be.within(10_000, 30_000);
    expect(length).to.be.closeTo(99_999 * Math.hypot(1, 5), 5);
    expect([...points.slice(0, 2), ...points.slice(-2)]).to.deep.equal([0, 0, 99_999, 5]);
    expect(points[points.indexOf(-7) - 1]).to.equal(54_321);
  });

  it('of jagged data keep their envelope, at a fraction of the painted area', () => {
    const path = Array.from({ length: 20_000 }, (_, at) => [at / 50, 50 + 200 * (at % 2)]).flat();
    const { line, style, outline } = createBand({ path, fit: 'none', thickness: 4 });
    expect(style).to.include({ strands: 1, twist: 0, wave: 0 });
    expect(line.length).to.be.below(outline.length / 8);
    // Both edges are reached in every 4 px column.
    const reached = new Set();
    for (let at = 0; at < line.count; at++)
      if (Math.abs(line.ys[at] - 150) === 100) reached.add(`${line.xs[at] >> 2} ${line.ys[at]}`);
    expect(reached.size).to.equal(200);
  });

  it('keep a large shape and an even share of very many small ones', () => {
    const specks = Array.from({ length: 20_000 }, (_, x) => `M${x} 0v1`).join('');
    const { subpaths } = readPath(`${specks}${CIRCLE}`);
    expect(subpaths.at(-1)).to.deep.equal(readPath(CIRCLE).subpaths[0]);
    const onTheLeft = subpaths.filter(({ points }) => points[0] < 10_000);
    expect(onTheLeft.length / subpaths.length).to.be.closeTo(0.5, 0.01);
  });
});

describe('ribbon motion', () => {
  it('keeps its phases exact and below one after a week', () => {
    const phases = new AnimationPhases();
    // A week, 1,008 steps at a time, and then a quarter of a second.
    phases.rates.texture = 0.6 * 1008;
    for (let step = 0; step < (7 * 86_400 * 60) / 1008; step++) phases.step();
    phases.rates.texture = 0.6;
    for (let step = 0; step < 15; step++) phases.step();
    expect(phases.at('texture', 1)).to.be.closeTo(0.15, 1e-6);
  });

  it('is pushed aside by the pointer, rests there, and comes back exactly', () => {
    const band = createBand({ ...FLAT, path: 'M0 150H400', fit: 'none', thickness: 10 });
    const before = [...verticesOf(band)];
    hover(band, 200, 120);
    expect(band.isInteractive).to.equal(true);
    run(band, 3);
    expect(Math.max(...band.line.ys.subarray(0, band.line.count))).to.be.above(158);
    expect(band.isInteractive).to.equal(false);
    band.handlePointer({ phase: 'leave' });
    run(band, 3);
    expect(band.isInteractive).to.equal(false);
    expect([...verticesOf(band)]).to.deep.equal(before);
  });

  for (const [name, settings, mostDegrees] of [
    ['with a wave', ribbonPresets.threads, 8],
    ['with a large wave', { strands: 3, twist: 0, wave: 0.6, path: 'swell' }, 20],
    ['on a loop', { ...ribbonPresets.threads, path: 'ring' }, 8],
    ['at gentle corners', { strands: 9, wave: 0, path: 'M0 0L99 20L200 15L300 40' }, 25],
  ]) {
    it(`keeps its strands smooth ${name}`, () => {
      const band = createBand(settings, { width: 640, height: 360 });
      for (let second = 0; second < 9; second++) {
        run(band, 1);
        for (const side of [-1, 1])
          expect(sharpestTurn(band, (side * band.thickness) / 4)).to.be.below(mostDegrees);
      }
    });
  }

  it('has no elbow on the inner edge where the curvature of a wide band changes at once', () => {
    const path = 'M300-80C380 150 680 180 740 380S830 700 1180 820';
    const settings = { path, fit: 'none', thickness: 420, strands: 32, twist: 0, taper: 0 };
    const band = createBand(settings, { width: 1280, height: 720 });
    for (let second = 0; second < 9; second++) {
      run(band, 1);
      expect(sharpestTurn(band, 210)).to.be.below(10);
    }
  });

  it('does not take rounded coordinates for tight bends', () => {
    const sine = (spacing, decimals) =>
      Array.from({ length: 400 / spacing }, (_, at) => [
        at * spacing,
        Number((150 + 30 * Math.sin((at * spacing) / 60)).toFixed(decimals)),
      ]).join(' ');
    for (const path of [`M${sine(1, 1)}`, `M${sine(4, 0)}`, 'M30 100H200l.3.05H370']) {
      const vertices = verticesOf(createBand({ path, thickness: 60, fit: 'none', wave: 0 }));
      const widthScales = vertices.filter((_, at) => at % VERTEX_FLOATS >= 9);
      expect(Math.min(...widthScales), path.slice(0, 30)).to.equal(1);
    }
  });

  it('has a wave with no kink near its ends', () => {
    const band = createBand({ ...FLAT, wave: 1, path: 'M0 150H400', fit: 'none', thickness: 2 });
    for (let second = 0; second < 9; second++) {
      run(band, 1);
      expect(sharpestTurn(band, 0)).to.be.within(1, 5);
    }
  });

  it('trails the pointer, and goes idle once the trail has faded', () => {
    const band = createBand({ mode: 'trail', trailLength: 1 });
    hover(band, 50, 100);
    hover(band, 350, 100);
    run(band, 0.5);
    expect(band.line.length).to.be.closeTo(300, 3);
    run(band, 1.1);
    expect([band.isInteractive, band.isMoving, band.strip.vertexCount]).to.deep.equal([
      false,
      false,
      0,
    ]);
  });

  it('starts a new stroke where the pointer comes back', () => {
    const band = createBand({ mode: 'trail', trailLength: 5 });
    for (const y of [20, 280]) {
      hover(band, 50, y);
      hover(band, 150, y);
      run(band, 0.5);
      band.handlePointer({ phase: 'leave' });
    }
    expect(band.line.length).to.be.closeTo(200, 5);
  });

  it('morphs between loops that run opposite ways without collapsing', () => {
    const band = createBand({ ...FLAT, path: CIRCLE, fit: 'none', morph: 1 });
    showOutline(band, readPath('M250 150a100 100 0 0 0-200 0a100 100 0 0 0 200 0z'));
    run(band, 0.5);
    expect(band.isMoving).to.equal(true);
    expect(band.line.length).to.be.closeTo(200 * Math.PI, 5);
  });

  it('keeps the tip of a long path in view', () => {
    const path = 'M200 20V900H40V2000M360 4000v500';
    const property = fc.property(fc.double({ min: 0, max: 1, noNaN: true }), (progress) => {
      const { line, drawnLength, pan } = createBand(
        { ...FLAT, path, fit: 'none', thickness: 8 },
        {},
        progress,
      );
      expect(line.pointAtLength(drawnLength, { x: 0, y: 0 }).y + pan.y).to.be.within(4, 296);
      expect(pan.x).to.equal(0);
    });
    fc.assert(property, { ...seeded, numRuns: 50 });
  });
});

describe('ribbon gradients', () => {
  function gradientOf(...stops) {
    const texels = new Uint8Array(4 * 1024);
    fillGradient(stops, texels);
    return (index) => [...texels.subarray(4 * index, 4 * index + 4)];
  }

  it('hit their stops, and have no grey between opposite colours', () => {
    const texel = gradientOf([0, 0, 1, 1], [1, 1, 0, 1]);
    expect([texel(0), texel(512)]).to.deep.equal([
      [0, 0, 255, 255],
      [255, 255, 0, 255],
    ]);
    for (let index = 0; index < 1024; index++) {
      const channels = texel(index).slice(0, 3);
      expect(Math.max(...channels) - Math.min(...channels)).to.be.above(150);
    }
  });

  it('take no darkness from a transparent stop', () => {
    expect(gradientOf([1, 0, 0, 1], [0, 0, 0, 0])(256)).to.satisfy(
      ([red, green, blue, alpha]) =>
        Math.abs(red - alpha) <= 1 && green + blue === 0 && alpha === 128,
    );
  });
});
