import { expect } from '@open-wc/testing';
import { FlashMeter, SAFE_AREA_FRACTION } from '../support/flash-meter.js';

const FRAMES_PER_SECOND = 30;
const SECONDS = 1.3;

describe('the flash meter', () => {
  /** Which kinds it finds in a patch of `side` pixels that swaps between two colours, on black. */
  function found(colors, flashesPerSecond, side = 72) {
    const meter = new FlashMeter(FRAMES_PER_SECOND);
    const context = new OffscreenCanvas(128, 72).getContext('2d', { willReadFrequently: true });
    for (let frame = 0; frame < SECONDS * FRAMES_PER_SECOND; frame++) {
      context.fillStyle =
        colors[Math.floor((2 * flashesPerSecond * frame) / FRAMES_PER_SECOND) % 2];
      context.fillRect(30, 5, side, side);
      meter.watch(context.getImageData(0, 0, 128, 72));
    }
    return Object.keys(meter.worst).filter((kind) => meter.worst[kind] > SAFE_AREA_FRACTION);
  }

  it('allows three flashes a second, and not four', () => {
    expect(found(['#000', '#fff'], 3)).to.eql([]);
    expect(found(['#000', '#fff'], 4)).to.eql(['general']);
  });

  it('allows a quarter of a field, and no more', () => {
    expect(found(['#000', '#fff'], 5, 16)).to.eql([]);
    expect(found(['#000', '#fff'], 5, 17)).to.eql(['general']);
  });

  it('allows changes of under a tenth, and those among very light colours', () => {
    expect(found(['#000', '#585858'], 5)).to.eql([]);
    expect(found(['#000', '#5a5a5a'], 5)).to.eql(['general']);
    expect(found(['#e9e9e9', '#fff'], 5)).to.eql([]);
  });

  it('finds saturated red against a grey of the same luminance', () => {
    expect(found(['#f00', '#808080'], 5)).to.eql(['red']);
  });
});
