import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { AtlasSize, packSheets } from '../../src/stage/atlas.js';

describe('the atlas', () => {
  it('places every cell once, inside its sheet and clear of the others', () => {
    const side = fc.integer({ min: 1, max: 512 });
    fc.assert(
      fc.property(
        fc.array(fc.record({ width: side, height: side }), { maxLength: 60 }),
        (sizes) => {
          const sheets = packSheets(
            sizes.map((size) => ({ x: 0, y: 0, ...size })),
            512,
          );
          expect(sheets.flatMap(({ cells }) => cells)).to.have.length(sizes.length);
          for (const { cells, width, height } of sheets) {
            expect(Math.max(width, height)).to.be.at.most(512);
            for (const a of cells) {
              const meets = (b) =>
                a.x < b.x + b.width &&
                b.x < a.x + a.width &&
                a.y < b.y + b.height &&
                b.y < a.y + a.height;
              expect(a.x + a.width <= width && a.y + a.height <= height).to.equal(true);
              expect(cells.filter(meets)).to.have.length(1);
            }
          }
        },
      ),
      { seed: 3 },
    );
  });

  it('grows at once, and shrinks only to the largest of the recent sheets', () => {
    const size = new AtlasSize();
    expect(size.fit({ width: 800, height: 600 })).to.include({ width: 800, height: 600 });
    expect(size.fit({ width: 90, height: 700 })).to.include({ width: 800, height: 700 });
    for (let frame = 0; frame < 60; frame++)
      size.fit(frame % 4 ? { width: 50, height: 80 } : { width: 200, height: 40 });
    expect(size).to.include({ width: 200, height: 80 });
  });

  it('wastes nothing on a lone tag', () => {
    expect(packSheets([{ x: 0, y: 0, width: 360, height: 640 }], 4096)[0]).to.include({
      width: 360,
      height: 640,
    });
  });
});
