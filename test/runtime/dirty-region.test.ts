import { expect } from '@open-wc/testing';
import { DirtyRegion } from '../../src/stage/dirty-region.js';

const FRAME = { pixelRatio: 2, widthPixels: 1000, heightPixels: 600 };
const WHOLE = { x: 0, y: 0, width: 1000, height: 600 };
const dotAt = (x, y) => ({ prepareFrame: (_frame, moving) => moving.addPoint(x, y, 4) });

function afterFrameOf(effect) {
  const dirtyRegion = new DirtyRegion();
  expect(dirtyRegion.regionToDraw(effect, FRAME, 0)).to.deep.equal(WHOLE);
  dirtyRegion.markClean();
  return dirtyRegion;
}

describe('the part of a picture that is redrawn', () => {
  it('covers where a thing is and where it was, but not where it was before that', () => {
    const dirtyRegion = afterFrameOf(dotAt(24, 24));
    const next = () => dirtyRegion.regionToDraw(dotAt(104, 24), FRAME, 0);
    expect(next()).to.deep.equal({ x: 32, y: 32, width: 192, height: 32 });
    dirtyRegion.markClean();
    expect(next()).to.deep.equal({ x: 192, y: 32, width: 32, height: 32 });
  });

  it('keeps what a frame that never reached the canvas would have covered', () => {
    const dirtyRegion = afterFrameOf(dotAt(24, 24));
    dirtyRegion.regionToDraw(dotAt(104, 24), FRAME, 0);
    expect(dirtyRegion.regionToDraw(dotAt(24, 24), FRAME, 0)).to.include({ x: 32, width: 192 });
  });

  it('counts from the edge of the bleed', () => {
    const effect = dotAt(-8, -8);
    expect(afterFrameOf(effect).regionToDraw(effect, FRAME, 32)).to.include({ x: 32, y: 32 });
  });

  it('is one pixel of the picture when nothing moves there', () => {
    for (const effect of [{ prepareFrame: () => undefined }, dotAt(9e9, 9e9)]) {
      const region = afterFrameOf(effect).regionToDraw(effect, FRAME, 0);
      expect(region).to.deep.equal({ x: 999, y: 599, width: 1, height: 1 });
    }
  });

  it('is all of it for an effect that does not say what moves, and once it is invalidated', () => {
    expect(afterFrameOf({}).regionToDraw({}, FRAME, 0)).to.deep.equal(WHOLE);
    const dirtyRegion = afterFrameOf(dotAt(24, 24));
    dirtyRegion.invalidate();
    expect(dirtyRegion.regionToDraw(dotAt(24, 24), FRAME, 0)).to.deep.equal(WHOLE);
  });
});
