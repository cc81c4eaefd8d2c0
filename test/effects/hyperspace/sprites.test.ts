import { expect } from '@open-wc/testing';
import { differingFraction, blobPixels, pixelFraction } from '../../support/pixels.js';
import { waitUntil } from '../../support/tags.js';
import { mountStars } from './star-field-fixture.js';

function svg(shapes) {
  const file = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${shapes}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(file)}`;
}
const isRed = (red, green, blue, alpha) => alpha > 100 && red > 240 && green + blue < 20;
const isBlue = (red, green, blue, alpha) => alpha > 100 && blue > 240 && red + green < 20;

describe('<fx-hyperspace> with sprites', () => {
  it('keeps a coloured image as it is, the right way up', async () => {
    const halves = svg('<path d="M0 0h10v5H0z" fill="red"/><path d="M0 5h10v5H0z" fill="blue"/>');
    const tag = await mountStars(`glow="0" colors="lime" stars="30" texture="${halves}"`);
    const { data, width } = await blobPixels(tag);
    const is = (test, at) => test(...data.subarray(at, at + 4));
    let [upright, inverted] = [0, 0];
    for (let at = 0; at < data.length; at += 4) {
      if (is(isRed, at) && is(isBlue, at + 16 * width)) upright++;
      if (is(isBlue, at) && is(isRed, at + 16 * width)) inverted++;
    }
    expect(upright).to.be.above(50 + 4 * inverted);
  });

  it('tints a black logo and plain letters with the colours', async () => {
    for (const content of [`texture="${svg('<circle cx="5" cy="5" r="5"/>')}"`, 'text="I I"']) {
      const picture = await blobPixels(await mountStars(`glow="0" colors="red" ${content}`));
      expect(pixelFraction(picture, isRed)).to.be.above(0.005);
      expect(pixelFraction(picture, (red, _g, _b, alpha) => alpha > 100 && red < 240)).to.equal(0);
    }
  });

  it('draws the letters in the case that text-transform gives', async () => {
    const [capital, small] = [await mountStars('text="I"'), await mountStars('text="i"')];
    small.style.textTransform = 'uppercase';
    await waitUntil(
      async () => differingFraction(await blobPixels(capital), await blobPixels(small), 8) === 0,
    );
  });

  it('goes back to stars when the text is removed', async () => {
    const tag = await mountStars('text="x"', 640, 360);
    expect((await tag.inspect()).stars).to.equal(100);
    tag.text = null;
    expect((await tag.inspect()).stars).to.equal(500);
  });

  it('shows the text where the texture fails', async () => {
    const tag = await mountStars('texture="/nowhere.png" text="x"', 640, 360);
    expect((await tag.inspect()).stars).to.equal(100);
  });

  const tooMany = String.fromCodePoint(...Array.from({ length: 65 }, (_, at) => 0xc0 + at));
  for (const [attribute, value, reason] of [
    ['texture', svg(''), 'nothing visible'],
    ['texture', 'data:text/plain,hello', 'not an image'],
    ['text', tooMany, 'limit of 64'],
  ]) {
    it(`shows plain stars and says "${reason}"`, async () => {
      const tag = await mountStars(`${attribute}="${value}"`);
      expect((await tag.inspect()).stars).to.equal(125);
      expect(tag.errors.map((error) => error.attribute)).to.eql([attribute]);
      expect(tag.errors[0].message).to.contain(reason);
    });
  }
});
