import { expect } from '@open-wc/testing';
import { Damage } from '../../src/stage/damage.js';

const MOMENT = { pixelRatio: 2, widthPixels: 1000, heightPixels: 600 };
const WHOLE = { x: 0, y: 0, width: 1000, height: 600 };
const dotAt = (x, y) => ({ prepareFrame: (_moment, moving) => moving.addPoint(x, y, 4) });

function afterFrameOf(effect) {
  const damage = new Damage();
  expect(damage.patchFor(effect, MOMENT, 0)).to.deep.equal(WHOLE);
  damage.mend();
  return damage;
}

describe('the part of a picture that is drawn anew', () => {
  it('covers where a thing is and where it was, but not where it was before that', () => {
    const damage = afterFrameOf(dotAt(24, 24));
    const next = () => damage.patchFor(dotAt(104, 24), MOMENT, 0);
    expect(next()).to.deep.equal({ x: 32, y: 32, width: 192, height: 32 });
    damage.mend();
    expect(next()).to.deep.equal({ x: 192, y: 32, width: 32, height: 32 });
  });

  it('keeps what a frame that never reached the canvas would have covered', () => {
    const damage = afterFrameOf(dotAt(24, 24));
    damage.patchFor(dotAt(104, 24), MOMENT, 0);
    expect(damage.patchFor(dotAt(24, 24), MOMENT, 0)).to.include({ x: 32, width: 192 });
  });

  it('counts from the edge of the bleed', () => {
    const effect = dotAt(-8, -8);
    expect(afterFrameOf(effect).patchFor(effect, MOMENT, 32)).to.include({ x: 32, y: 32 });
  });

  it('is one pixel of the picture when nothing moves there', () => {
    for (const effect of [{ prepareFrame: () => undefined }, dotAt(9e9, 9e9)]) {
      const patch = afterFrameOf(effect).patchFor(effect, MOMENT, 0);
      expect(patch).to.deep.equal({ x: 999, y: 599, width: 1, height: 1 });
    }
  });

  it('is all of it for an effect that does not say what moves, and once it is spoiled', () => {
    expect(afterFrameOf({}).patchFor({}, MOMENT, 0)).to.deep.equal(WHOLE);
    const damage = afterFrameOf(dotAt(24, 24));
    damage.isTotal = true;
    expect(damage.patchFor(dotAt(24, 24), MOMENT, 0)).to.deep.equal(WHOLE);
  });
});
