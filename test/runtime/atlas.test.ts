import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { AtlasSize, MAX_AREA, packAtlas } from '../../src/stage/atlas-packing.js';
import { AtlasRenderer } from '../../src/stage/atlas-renderer.js';

describe('the atlas', () => {
  it('places every cell once, inside its page and clear of the others', () => {
    const side = fc.integer({ min: 1, max: 512 });
    fc.assert(
      fc.property(
        fc.array(fc.record({ width: side, height: side }), { maxLength: 60 }),
        (sizes) => {
          const pages = packAtlas(
            sizes.map((size) => ({ x: 0, y: 0, ...size })),
            512,
          );
          expect(pages.flatMap(({ cells }) => cells)).to.have.length(sizes.length);
          for (const { cells, width, height } of pages) {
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

  it('is never larger than a browser allows, whatever the shapes of its cells', () => {
    const cell = fc.integer({ min: 500, max: 8192 }).map((width) => {
      return { x: 0, y: 0, width, height: Math.min(8192, Math.floor((3840 * 2160) / width)) };
    });
    const property = fc.property(fc.array(cell, { maxLength: 12 }), (cells) => {
      const size = new AtlasSize();
      for (const page of packAtlas(cells, 8192)) {
        const { width, height } = size.fit(page);
        expect(width >= page.width && height >= page.height).to.equal(true);
        expect(width * height).to.be.at.most(MAX_AREA);
      }
    });
    fc.assert(property, { seed: 4 });
  });

  it('grows at once, and shrinks only to the largest of the recent pages', () => {
    const size = new AtlasSize();
    expect(size.fit({ width: 800, height: 600 })).to.include({ width: 800, height: 600 });
    expect(size.fit({ width: 90, height: 700 })).to.include({ width: 800, height: 700 });
    for (let frame = 0; frame < 60; frame++)
      size.fit(frame % 4 ? { width: 50, height: 80 } : { width: 200, height: 40 });
    expect(size).to.include({ width: 200, height: 80 });
  });

  it('wastes nothing on a lone tag', () => {
    expect(packAtlas([{ x: 0, y: 0, width: 360, height: 640 }], 4096)[0]).to.include({
      width: 360,
      height: 640,
    });
  });

  it('copies nothing once it has no drawing buffer, although no loss has been reported', () => {
    const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
    const atlas = new AtlasRenderer(() => gl);
    const calls = [];
    const drawFrame = (render) => {
      const job = {
        frame: { widthPixels: 8, heightPixels: 8 },
        region: { x: 0, y: 0, width: 8, height: 8 },
        render,
        presented: () => calls.push('presented'),
        fail: () => calls.push('failed'),
      };
      atlas.add(job, () => calls.push('copied'));
      atlas.flush();
    };
    drawFrame(() => calls.push('drawn'));
    drawFrame(() => Object.defineProperty(gl, 'drawingBufferWidth', { value: 0 }));
    expect(calls).to.eql(['drawn', 'copied', 'presented']);
  });
});
