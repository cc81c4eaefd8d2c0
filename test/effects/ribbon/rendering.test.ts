import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { ribbonPresets } from '../../../src/effects/ribbon/presets.js';
import { differingFraction, blobPixels, pixelAt, pixelFraction } from '../../support/pixels.js';
import { loadTag, mount, nextFrames } from '../../support/tags.js';
import { mountStroke, svgUrl } from './support.js';

await loadTag('ribbon');
// Its only glyph is a wide I.
document.fonts.add(await new FontFace('Slab', 'url(/test/fixtures/slab.otf)').load());

const LINE = 'M0 150H400';
/** Twice as long as it is high: a red square, then a blue one. */
const texture = svgUrl(`<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10">
  <rect width="10" height="10" fill="red"/><rect x="10" width="10" height="10" fill="blue"/></svg>`);

/** The distances at which red begins, on a walk of `length` px. */
function tileStarts(picture, length, placeAt) {
  const isRed = (distance) => pixelAt(picture, ...placeAt(distance))[0] > 127;
  return Array.from({ length: length - 1 }, (_, at) => at + 1).filter(
    (at) => isRed(at) && !isRed(at - 1),
  );
}

const alongLine = (picture) => tileStarts(picture, 400, (x) => [x, 150]);

describe('the gradient, texture and text of <fx-ribbon>', () => {
  it('is tiled by arc length at the texture’s aspect ratio, however the curve is parametrised', async () => {
    const tag = await mountStroke({ texture });
    const control = fc.integer({ min: 0, max: 400 });
    const property = fc.asyncProperty(
      control,
      control,
      fc.constantFrom(20, 25, 50),
      async (first, second, thickness) => {
        Object.assign(tag, { thickness, path: `M0 150C${first} 150 ${second} 150 400 150` });
        const expected = Array.from(
          { length: 200 / thickness - 1 },
          (_, tile) => 2 * thickness * (tile + 1),
        );
        expect(alongLine(await blobPixels(tag))).to.deep.equal(expected);
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 4, endOnFailure: true });
  });

  it('flows by tiles a second, either way, with a tile of a given length or the whole path', async () => {
    const tag = await mountStroke({ texture, path: LINE, tile: '100px', flow: 0.6 });
    await tag.advance(0.5);
    expect(alongLine(await blobPixels(tag))).to.deep.equal([30, 130, 230, 330]);
    await Object.assign(tag, { tile: 'path', flow: -0.2 }).advance(1);
    expect(alongLine(await blobPixels(tag))).to.deep.equal([40]);
  });

  it('has a whole number of tiles on a loop', async () => {
    const path = 'M300 150a100 100 0 0 1-200 0 100 100 0 0 1 200 0z';
    const tag = await mountStroke({ texture, path, tile: 150, flow: 0.5 });
    await tag.advance(1);
    const onCircle = (distance) => [
      200 + 100 * Math.cos(distance / 100),
      150 + 100 * Math.sin(distance / 100),
    ];
    const starts = tileStarts(await blobPixels(tag), 628, onCircle);
    expect(starts).to.have.length(4);
    starts.forEach((start, tile) => expect(start).to.be.closeTo((tile + 0.5) * 50 * Math.PI, 2));
  });

  it('crosses a wide bend in straight lines', async () => {
    const path = 'M280 150a80 80 0 0 1-160 0 80 80 0 0 1 160 0z';
    const picture = await blobPixels(
      await mountStroke({ texture, path, tile: 72, thickness: 120 }),
    );
    // Seven tiles, so the colour changes on fourteen spokes.
    for (let spoke = 1; spoke < 14; spoke++) {
      for (let radius = 40; radius < 135; radius += 5) {
        const isRedAt = (aside) => {
          const angle = (spoke * Math.PI) / 7 + aside / radius;
          const [x, y] = [200 + radius * Math.cos(angle), 150 + radius * Math.sin(angle)];
          return pixelAt(picture, x, y)[0] > 127;
        };
        expect([isRedAt(-1), isRedAt(1)], `spoke ${spoke}, radius ${radius}`).to.deep.equal(
          spoke % 2 ? [true, false] : [false, true],
        );
      }
    }
  });

  it('does not jump as a morph between two styles begins or ends', async () => {
    const tag = await mount(
      '<fx-ribbon paused path="swell" morph="4" flow="0" spin="0" style="width: 400px"></fx-ribbon>',
    );
    const changeOver = async (seconds, change) => {
      const before = await blobPixels(tag);
      await Object.assign(tag, change).advance(seconds);
      return differingFraction(before, await blobPixels(tag), 40);
    };
    expect(await changeOver(1 / 30, { path: 'ring' })).to.be.below(0.01);
    expect(await changeOver(3.93)).to.be.above(0.2);
    expect(await changeOver(1 / 15)).to.be.below(0.03);
  });

  it('tints a texture only when `colors` is set', async () => {
    const tag = await mountStroke({ texture, path: LINE });
    expect(pixelAt(await blobPixels(tag), 10, 150)).to.deep.equal([255, 0, 0, 255]);
    tag.colors = '#808080';
    expect(pixelAt(await blobPixels(tag), 10, 150)).to.deep.equal([128, 0, 0, 255]);
  });

  it('runs from the first stop to the last', async () => {
    const path = 'M20 150H380';
    const picture = await blobPixels(await mountStroke({ path, colors: '#c83264, teal, #3264c8' }));
    const expected = { 15: [200, 50, 100], 200: [0, 128, 128], 385: [50, 100, 200] };
    for (const [x, color] of Object.entries(expected)) {
      color.forEach((channel, index) =>
        expect(pixelAt(picture, x, 150)[index]).to.be.closeTo(channel, 3),
      );
    }
  });

  it('writes in `text-color`, whatever colour the page gives the HUD', async () => {
    const tag = await mountStroke(
      { path: LINE, thickness: 64, colors: 'transparent' },
      'font-family: Slab',
    );
    tag.innerHTML = '<style>fx-ribbon::part(hud) { color: blue }</style>';
    Object.assign(tag, { text: 'III', textColor: 'red' });
    const isRed = (red, _green, blue, alpha) => alpha > 200 && red > 240 && blue < 10;
    expect(pixelFraction(await blobPixels(tag), isRed)).to.be.above(0.01);
  });

  it('writes text as the page would, also when it is cut into rows', async () => {
    const text = 'I II III '.repeat(24).trim();
    const style = 'font-family: Slab; color: blue';
    const tag = await mountStroke(
      { text, path: LINE, thickness: 64, colors: 'transparent', flow: 10 },
      style,
    );
    const context = new OffscreenCanvas(400, 300).getContext('2d');
    context.font = `${0.58 * 64}px Slab`;
    const top = Math.round((64 + context.measureText('H').actualBoundingBoxAscent) / 2);
    // Rows are at most 4,000 px long. The text moves 64 px in 0.1 s, until the first row's end is in view.
    const { width } = context.measureText(text);
    expect(width).to.be.above(4000);
    const tenths = Math.round((width / Math.ceil(width / 4000) - 200) / 64);
    await tag.advance(tenths / 10);
    context.fillStyle = 'blue';
    context.fillText(text, -64 * tenths, 150 - 32 + top);
    const picture = await blobPixels(tag);
    expect(pixelFraction(picture)).to.be.above(0.01);
    expect(differingFraction(picture, context.getImageData(0, 0, 400, 300), 160)).to.be.below(
      0.001,
    );
  });

  it('follows the page’s text colour', async () => {
    const tag = await mountStroke(
      { text: 'II', path: LINE, thickness: 80, colors: 'black' },
      'font-family: Slab; color: red',
    );
    tag.style.color = 'lime';
    const picture = await blobPixels(tag);
    expect(pixelFraction(picture, (_red, green) => green > 200)).to.be.above(0.01);
    expect(pixelFraction(picture, (red) => red > 0)).to.equal(0);
  });

  it('is lit, and narrows where it turns over, once it is twisted', async () => {
    const picture = await blobPixels(
      await mountStroke({ path: LINE, thickness: 100, twist: 2, colors: '#c33' }),
    );
    const columns = Array.from({ length: 400 }, (_, x) =>
      Array.from({ length: 300 }, (_, y) => pixelAt(picture, x, y)).filter(
        ([, , , alpha]) => alpha > 127,
      ),
    );
    const widths = columns.map(({ length }) => length);
    const reds = columns.flat().map(([red]) => red);
    expect(Math.min(...widths)).to.be.within(5, 40);
    expect(Math.max(...widths)).to.be.within(95, 105);
    expect(Math.max(...reds) - Math.min(...reds)).to.be.above(60);
  });

  it('has as many strands as asked for', async () => {
    const picture = await blobPixels(
      await mountStroke({ path: LINE, thickness: 280, strands: 12 }),
    );
    const isInked = (x, y) => pixelAt(picture, x, y)[3] > 100;
    const crossings = (x) =>
      Array.from({ length: 299 }, (_, y) => isInked(x, y + 1) && !isInked(x, y)).filter(Boolean)
        .length;
    // Neighbours touch where the weave turns back.
    expect(
      Math.max(...Array.from({ length: 40 }, (_, column) => crossings(10 * column))),
    ).to.be.within(10, 12);
  });

  it('culls only the parts of strands that are occluded', async () => {
    const tag = await mount(
      '<fx-ribbon paused quality="low" colors="#c33" style="width: 480px"></fx-ribbon>',
    );
    for (let sample = 0; sample < 3; sample++) {
      const opaque = await blobPixels(Object.assign(tag, { colors: '#c33' }));
      // A translucent band hides nothing, so all of it is drawn.
      const whole = await blobPixels(Object.assign(tag, { colors: 'rgb(204 51 51 / 99.6%)' }));
      expect(differingFraction(opaque, whole, 24)).to.be.below(0.0002);
      await tag.advance(22);
    }
  });
});

describe('the presets of <fx-ribbon>', () => {
  it('are each a picture at time 0', async () => {
    const tag = await mount('<fx-ribbon paused style="width: 240px"></fx-ribbon>');
    for (const preset of ['', ...Object.keys(ribbonPresets).filter((name) => name !== 'comet')]) {
      Object.assign(tag, { preset, progress: preset === 'signature' ? 1 : null });
      expect(pixelFraction(await blobPixels(tag)), preset).to.be.within(0.02, 0.5);
    }
    expect(tag.errors).to.deep.equal([]);
  });

  it('classic is the default path, 10 px thick', async () => {
    const tag = await mount('<fx-ribbon paused preset="classic"></fx-ribbon>');
    const { length, thickness, thread } = await tag.inspect();
    const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
    path.setAttribute('d', 'M0 500 C50 100 600 100 700 500');
    expect(length).to.be.closeTo(path.getTotalLength(), 0.1);
    expect([thickness, thread]).to.deep.equal([10, 'worker']);
  });

  it('stays the default picture when its path, file or texture is invalid', async () => {
    const tag = await mount('<fx-ribbon paused style="width: 320px"></fx-ribbon>');
    const expected = await blobPixels(tag);
    Object.assign(tag, { path: 'nonsense', src: 'data:,nonsense', texture: 'data:,nonsense' });
    expect(differingFraction(await blobPixels(tag), expected)).to.equal(0);
    expect(tag.errors.map(({ attribute }) => attribute)).to.have.members([
      'path',
      'src',
      'texture',
    ]);
  });

  it('draws no frames when nothing moves', async () => {
    const tag = await mountStroke({ paused: false, flow: 0.6, colors: 'red' });
    const { frames } = await blobPixels(tag).then(() => tag.inspect());
    await nextFrames(8);
    expect(await tag.inspect()).to.include({ frames });
  });
});
