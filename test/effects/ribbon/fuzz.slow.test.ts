import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readPath, readPathTask } from '../../../src/effects/ribbon/sim/path/read-path.js';
import { VERTEX_FLOATS } from '../../../src/effects/ribbon/sim/triangle-strip.js';
import { loadTag } from '../../support/tags.js';
import {
  createBand,
  degeneratePath,
  edgePoint,
  FLAT,
  mountStroke,
  mutated,
  overlapOf,
  verticesOf,
} from './support.js';
import { DRAWINGS, load, svg, VISIBLE_OUTLINES } from './svg-fixtures.js';

await loadTag('ribbon');

const seeded = { seed: 4 };

describe('ribbon paths', () => {
  it('give a reason or finite vertices, for any mutation', () => {
    const pieces = ['1e308', 'e-300', 'e7', '-', '.', 'z', 'M', 'a0 0 0 0 0 0 0', ',', 'NaN', '0'];
    const settings = fc.record({
      path: mutated(degeneratePath, pieces),
      fit: fc.constantFrom('contain', 'cover', 'fill', 'none'),
      join: fc.constantFrom('round', 'miter', 'bevel'),
      thickness: fc.constantFrom('auto', 0, 30, 4000),
      twist: fc.constantFrom(0, 3),
      wave: fc.constantFrom(0, 4),
    });
    let drawn = 0;
    const property = fc.property(settings, fc.constantFrom(null, 0.4), (given, progress) => {
      try {
        readPath(given.path);
      } catch (error) {
        return /not SVG path data|nothing to outline|beyond the limit/.test(error.message);
      }
      const band = createBand(given, {}, progress);
      drawn++;
      return verticesOf(band).every(Number.isFinite) && Number.isFinite(band.pan.x + band.pan.y);
    });
    fc.assert(property, { ...seeded, numRuns: 500 });
    expect(drawn).to.be.above(50);
  });

  for (const [name, path] of Object.entries({
    hairpins: `M0 0${'h9h-9'.repeat(60_000)}`,
    dots: `M0 0${'m1 1z'.repeat(60_000)}`,
    loops: `M0 0${'c9 9-9 9 1 0'.repeat(60_000)}`,
  })) {
    it(`of very many ${name} are read in short steps, and make a strip of bounded size`, () => {
      expect([...readPathTask(path)].length).to.be.above(200);
      const band = createBand({ ...FLAT, thickness: 500, path });
      expect(band.strip.vertexCount).to.be.within(1000, 750_000);
    });
  }
});

describe('a ribbon of silk', () => {
  it('narrows in tight bends, so that neither edge runs backwards', () => {
    const property = fc.property(degeneratePath, fc.constantFrom(20, 60), (path, thickness) => {
      const vertices = verticesOf(createBand({ path, thickness, fit: 'none', wave: 0 }));
      for (let at = 2 * VERTEX_FLOATS; at < vertices.length; at += 2 * VERTEX_FLOATS) {
        // Not across the gap between two subpaths.
        if (vertices[at + 4] < vertices[at + 4 - 2 * VERTEX_FLOATS]) continue;
        if (vertices[at + 6] !== vertices[at + 6 - 2 * VERTEX_FLOATS]) continue;
        for (const offset of [-thickness / 2, thickness / 2]) {
          const from = edgePoint(vertices, at - 2 * VERTEX_FLOATS, offset);
          const to = edgePoint(vertices, at, offset);
          const forwards =
            (to.x - from.x) * (from.normalY + to.normalY) -
            (to.y - from.y) * (from.normalX + to.normalX);
          expect(forwards / 2).to.be.above(-1.5);
        }
      }
    });
    fc.assert(property, { ...seeded, numRuns: 60 });
  });
});

describe('a flat <fx-ribbon>', () => {
  it('overlaps the browser’s stroke of paths with cusps, hairpins, empty segments and loops', async () => {
    const tag = await mountStroke({ colors: 'red' });
    const property = fc.asyncProperty(
      degeneratePath,
      fc.constantFrom(6, 16, 40),
      async (path, thickness) => {
        expect(
          await overlapOf(tag, { path, thickness, join: 'round', cap: 'round' }),
        ).to.be.at.least(0.97);
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 60, endOnFailure: true });
    expect(tag.errors).to.deep.equal([]);
  });
});

describe('<fx-ribbon src>', () => {
  it('gives a reason or a finite band, for any mutation of a file', async () => {
    const tag = await mountStroke({ fit: 'contain', thickness: 'auto' });
    const pieces = [
      'e308',
      'e-320',
      '-',
      '0',
      '%',
      '(',
      ')',
      '"',
      '<',
      '&a;',
      '#pair',
      ' ',
      '{',
      '/*',
    ];
    const files = mutated(
      fc.constantFrom(
        ...[
          ...Object.values(DRAWINGS),
          ...Object.values(VISIBLE_OUTLINES).map(([content]) => content),
        ].map((content) => svg(content)),
      ),
      pieces,
    );
    const property = fc.asyncProperty(files, async (file) => {
      const { length, thickness, matrix, tip, error = 'src="…": it ' } = await load(tag, file);
      expect([length, thickness, ...matrix, tip.x, tip.y].every(Number.isFinite)).to.equal(true);
      expect(error).to.match(/src=".*": (its? |a <\w+> in it|a coordinate)/);
    });
    await fc.assert(property, { seed: 3, numRuns: 150, endOnFailure: true });
  });
});
