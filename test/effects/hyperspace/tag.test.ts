import { expect } from '@open-wc/testing';
import { hyperspacePresets } from '../../../src/effects/hyperspace/presets.js';
import {
  differingFraction,
  blobPixels,
  readPixels,
  pixelFraction,
  canvasPixels,
} from '../../support/pixels.js';
import { mount, waitUntil } from '../../support/tags.js';
import { mountStars, totalAlpha, vanishingPoint } from './star-field-fixture.js';

describe('<fx-hyperspace>', () => {
  it('shows stars on black from the worker by the time it is ready', async () => {
    const tag = await mountStars('', 640, 360);
    const first = canvasPixels(tag);
    expect(getComputedStyle(tag).backgroundColor).to.equal('rgb(0, 0, 0)');
    expect(await tag.inspect()).to.include({ thread: 'worker', stars: 500, warp: 0 });

    // The nebula has bright pixels of its own, so the stars are found in a picture without it.
    tag.glow = 0;
    const stars = await blobPixels(tag);
    expect(pixelFraction(stars, (_r, _g, _b, alpha) => alpha > 150)).to.be.within(0.0003, 0.02);
    const alphas = ({ data }) => data.filter((_, at) => at % 4 === 3);
    const starAlphas = alphas(stars);
    const atStars = alphas(first).filter((_, at) => starAlphas[at] > 150);
    expect(atStars.filter((alpha) => alpha > 150).length).to.be.above(0.95 * atStars.length);
    expect(pixelFraction(first, (_r, _g, _b, alpha) => alpha < 40)).to.be.above(0.5);
  });

  for (const [attributes, width, height] of [
    ['', 760, 80],
    ['', 120, 560],
    ['roll="45"', 600, 150],
    ['origin="0 100%"', 400, 300],
  ] as const) {
    it(`fills a box of ${width}×${height} to its corners ${attributes}`, async () => {
      const tag = await mountStars(`preset="classic" stars="8000" ${attributes}`, width, height);
      if (tag.roll) await tag.advance(1);
      const picture = await blobPixels(tag);
      const mean = totalAlpha(picture) / 16;
      for (const left of [0, 0.75])
        for (const top of [0, 0.75])
          expect(totalAlpha(picture, left, top, left + 0.25, top + 0.25)).to.be.above(0.4 * mean);
    });
  }

  it('draws every preset, cruising and at warp', async () => {
    const tag = await mountStars();
    for (tag.preset of Object.keys(hyperspacePresets).filter((name) => name !== 'transition')) {
      for (tag.progress of [0, 1])
        expect(totalAlpha(await blobPixels(tag)), tag.preset).to.be.above(20);
    }
    expect(tag.errors).to.eql([]);
  });

  it('looks different as lightspeed than at plain warp', async () => {
    const tag = await mountStars('warp');
    const plain = await blobPixels(tag);
    tag.preset = 'lightspeed';
    expect(differingFraction(plain, await blobPixels(tag), 32)).to.be.above(0.3);
  });

  it('keeps its tunnel as it is when the speed changes', async () => {
    const tag = await mountStars('warp glow="1"');
    await tag.advance(2);
    const before = await blobPixels(tag);
    tag.speed = 10;
    expect(differingFraction(before, await blobPixels(tag))).to.equal(0);
  });

  it('has pure white stars and nothing between them as classic', async () => {
    const picture = await blobPixels(await mountStars('preset="classic"', 640, 360));
    expect(
      pixelFraction(picture, (red, _g, blue, alpha) => alpha > 40 && red + blue < 490),
    ).to.equal(0);
    expect(pixelFraction(picture)).to.be.within(0.005, 0.05);
  });

  it('lets the page show through the presets that have no backdrop', async () => {
    const tag = await mountStars();
    tag.preset = 'ink';
    await tag.updateComplete;
    expect(getComputedStyle(tag).backgroundColor).to.equal('rgba(0, 0, 0, 0)');
  });

  it('gives each colour to about as many stars', async () => {
    const picture = await blobPixels(await mountStars('colors="red, blue" glow="0" stars="3000"'));
    const red = pixelFraction(picture, (red, _g, _b, alpha) => alpha > 40 && red > 240);
    const blue = pixelFraction(picture, (_r, _g, blue, alpha) => alpha > 40 && blue > 240);
    expect(red / blue).to.be.within(0.7, 1.4);
  });

  it('eases into warp, stretches the stars, and fires fx-warp once', async () => {
    const tag = await mountStars('preset="classic" stars="300"');
    const events = [];
    tag.addEventListener('fx-warp', ({ warp }) => events.push(warp));
    const cruising = totalAlpha(await blobPixels(tag));
    tag.warp = true;
    await tag.advance(0.2);
    expect((await tag.inspect()).warp).to.be.within(0.05, 0.6);
    await tag.advance(4);
    expect((await tag.inspect()).warp).to.equal(1);
    expect(totalAlpha(await blobPixels(tag))).to.be.above(3 * cruising);
    expect(events).to.eql([true]);
    expect(tag.hasAttribute('warp')).to.equal(true);
  });

  it('moves no star at the moment when the controls change', async () => {
    const tag = await mountStars();
    await tag.advance(1);
    const before = await blobPixels(tag);
    Object.assign(tag, { warp: true, reverse: true, roll: 90, speed: 2 });
    expect(differingFraction(before, await blobPixels(tag))).to.equal(0);
  });

  it('takes the amount of warp from progress, in place of warp', async () => {
    const tag = await mountStars('warp progress="25%"');
    expect((await tag.inspect()).warp).to.equal(0.25);
    tag.progress = 1;
    expect(
      differingFraction(await blobPixels(tag), await blobPixels(await mountStars('warp'))),
    ).to.equal(0);
  });

  it('retraces its flight in reverse', async () => {
    const attributes = 'preset="classic" streak="0"';
    const [ahead, reversed] = [
      await mountStars(attributes),
      await mountStars(`${attributes} reverse`),
    ];
    const start = await blobPixels(ahead);
    await reversed.advance(1);
    expect(differingFraction(start, await blobPixels(reversed), 8)).to.be.above(0.02);
    reversed.reverse = false;
    // The turn, which takes 0.5 s on average, delays it.
    await reversed.advance(2);
    await reversed.advance(2);
    await ahead.advance(2 + 1 / 60);
    expect(differingFraction(await blobPixels(ahead), await blobPixels(reversed), 60)).to.be.below(
      0.01,
    );
  });

  it('shows the same picture at 30, 60 and 144 Hz', async () => {
    const pictures = [];
    for (const hertz of [30, 60, 144]) {
      const tag = await mountStars('roll="20"', 160, 90);
      tag.warp = true;
      for (let frame = 0; frame < hertz / 6; frame++) await tag.advance(1 / hertz);
      pictures.push(await blobPixels(tag));
    }
    expect(differingFraction(pictures[0], pictures[1])).to.equal(0);
    expect(differingFraction(pictures[0], pictures[2])).to.equal(0);
  });

  for (const attributes of [
    '',
    'preset="vortex"',
    'preset="nebula" reverse',
    'preset="galaxy"',
    'progress="0.5"',
  ]) {
    it(`repeats exactly after loop seconds, and moves meanwhile ${attributes}`, async () => {
      const tag = await mountStars(`loop="5" ${attributes}`, 400, 240);
      const after = (seconds) => tag.advance(seconds).then(() => blobPixels(tag));
      const [first, between, last] = [await after(4), await after(2), await after(3)];
      expect(differingFraction(first, last, 8)).to.be.below(0.0005);
      expect(differingFraction(first, between, 8)).to.be.above(0.01);
    });
  }

  it('spawns new stars in each cycle', async () => {
    const tag = await mountStars('preset="classic"');
    const first = await blobPixels(tag);
    await tag.advance(3);
    expect(differingFraction(first, await blobPixels(tag))).to.be.above(pixelFraction(first));
  });

  it('draws every star that a larger box shows in the same place', async () => {
    // Twice the side and four times the stars put the same stars about the middle.
    const plain = 'glow="0" twinkle="0" star-size="6"';
    const small = await mountStars(`${plain} stars="300"`, 200, 200);
    const large = await mountStars(`${plain} stars="1200"`, 400, 400);
    for (let shot = 0; shot < 5; shot++) {
      await Promise.all([small.advance(0.25), large.advance(0.25)]);
      const middle = await createImageBitmap(await large.toBlob(), 100, 100, 200, 200);
      expect(differingFraction(await blobPixels(small), readPixels(middle), 16)).to.be.below(0.001);
    }
  });

  it('takes a list of selectors as its scroll target, and waits for a match', async () => {
    const tag = await mount(
      `<div style="height: 200px; overflow: auto">
        <fx-hyperspace progress="scroll" scroll-target="#a, #b" style="width: 99px; position: sticky; top: 0"></fx-hyperspace>
        <div style="height: 400px"></div><p style="height: 99px"></p></div>`,
    );
    tag.parentNode.scrollTop = 200;
    await waitUntil(async () => (await tag.inspect()).warp > 0.1);
    tag.parentNode.lastChild.id = 'b';
    await waitUntil(async () => (await tag.inspect()).warp < 0.01);
    expect(tag.errors).to.eql([]);
  });

  it('keeps a star that is smaller than a pixel steady as it crosses pixels', async () => {
    const tag = await mountStars(
      'preset="classic" stars="10" star-size="0.3" streak="0"',
      320,
      180,
    );
    const lights = [];
    for (let step = 0; step < 6; step++) {
      tag.origin = [0.5 + step / 1920, 0.5 + step / 1800];
      lights.push(totalAlpha(await blobPixels(tag)));
    }
    expect(Math.min(...lights) / Math.max(...lights)).to.be.within(0.88, 1);
  });

  describe('origin', () => {
    const STREAKS = 'preset="classic" stars="500" warp star-size="2"';
    async function expectOrigin(tag, across, down) {
      // The streaks' round ends pull the estimate a little towards the middle.
      const [foundAcross, foundDown] = vanishingPoint(await blobPixels(tag));
      expect(foundAcross).to.be.closeTo(across, 0.07);
      expect(foundDown).to.be.closeTo(down, 0.07);
    }

    it('accepts the usual ways to write a position', async () => {
      const tag = await mountStars(`${STREAKS} origin="0.3 0.7"`);
      await expectOrigin(tag, 0.3, 0.7);
      const alike = async (...origins) => {
        const pictures = [];
        for (tag.origin of origins) pictures.push(await blobPixels(tag));
        for (const [index, picture] of pictures.entries())
          expect(differingFraction(picture, pictures[0]), String(origins[index])).to.equal(0);
      };
      await alike(
        '0.3 0.7',
        ' 30%,\n70% ',
        '30 % 70 %',
        '.3,.7',
        '0,3 0,7',
        '0,3; 0,7',
        [0.3, 0.7],
      );
      await alike('1 0', 'right top', 'Top Right');
      await alike(null, '', 'center', '0.5 , 0.5');
      expect(tag.errors).to.eql([]);
    });

    it('follows an element', async () => {
      const mark = '<i style="position: absolute; left: 70%; top: 30%"></i>';
      const tag = await mountStars(`${STREAKS} origin="i"`, 320, 180, mark);
      await expectOrigin(tag, 0.7, 0.3);
      tag.firstChild.style.left = '35%';
      await expectOrigin(tag, 0.35, 0.3);
    });

    it('flies from the middle until an element matches, and then from its text', async () => {
      const tag = await mountStars(`${STREAKS} origin="p"`);
      await expectOrigin(tag, 0.5, 0.5);
      tag.innerHTML = '<p style="margin: 0; padding: 80px 0 0 90px; font-size: 16px">I</p>';
      await expectOrigin(tag, 0.3, 0.5);
      expect(tag.errors).to.eql([]);
    });

    it('refuses a position that is out of range, and flies from the middle', async () => {
      const tag = await mountStars(`${STREAKS} origin="30 70"`);
      await expectOrigin(tag, 0.5, 0.5);
      expect(tag.errors.map(({ attribute }) => attribute)).to.eql(['origin']);
      expect(tag.errors[0].message).to.contain('-100% to 200%');
    });
  });
});
