import { expect } from '@open-wc/testing';
import { intersectionOverUnion, blobPixels, pixelAt, pixelFraction } from '../../support/pixels.js';
import { loadTag } from '../../support/tags.js';
import { browserStroke, mountStroke, overlapOf } from './support.js';

await loadTag('ribbon');

describe('a flat <fx-ribbon>', () => {
  it('joins an array of points as SVG does, and follows one array that is refilled', async () => {
    const tag = await mountStroke({ colors: 'red' });
    const stroke = { thickness: 20, join: 'round', cap: 'round' };
    const typed = new Float32Array(8);
    const reactive = new Proxy(new Array(8), {});
    for (const [path, points] of [
      [typed, [40, 40, 200, 250, 210, 40, 360, 200]],
      [typed, [30, 260, 30, 260, 380, 30, 100, 30]],
      [reactive, [50, 50, 350, 50, 200, 250, 50, 50]],
    ]) {
      tag.path = Object.assign(path, points);
      path.fill(0);
      const expected = await browserStroke({ ...stroke, path: `M${points}` });
      expect(intersectionOverUnion(await blobPixels(tag), expected)).to.be.at.least(0.98);
    }
    expect(tag.errors).to.deep.equal([]);
  });

  it('refuses points that it cannot join, and says why', async () => {
    for (const [path, reason] of [
      [[0, 0, 9], 'flat array of finite x, y'],
      [[0, 0, 9, NaN], 'flat array of finite x, y'],
      [
        [
          [0, 0],
          [9, 9],
        ],
        'flat array of finite x, y',
      ],
      [new Float32Array(200_002), 'at most 100000 points'],
      [[5, 5], 'nothing to outline'],
      [[0, 0, 1e30, 0], 'limit of ±1000000000'],
    ]) {
      const tag = await mountStroke({ path });
      await tag.inspect();
      expect(tag.errors).to.have.length(1);
      expect(tag.errors[0].message).to.contain(reason);
      tag.remove();
    }
  });

  it('has SVG’s joins and caps', async () => {
    const tag = await mountStroke({ colors: 'red' });
    const path =
      'M40 60l50 70 50-70M200 130l10-80 10 80M290 60h60v60zM40 220h90h-50M200 220h0M260 250c90-70 0-70 90 0';
    for (const join of ['round', 'miter', 'bevel']) {
      for (const cap of ['round', 'butt', 'square']) {
        const stroke = { path, thickness: 30, join, cap };
        expect(await overlapOf(tag, stroke), `${join} ${cap}`).to.be.at.least(0.98);
      }
    }
  });

  it('is no darker where a translucent join overlaps itself, and has no fringe', async () => {
    const path = 'M40 40L200 250 210 40 360 200H250';
    const picture = await blobPixels(
      await mountStroke({ path, thickness: 50, colors: 'rgb(255 128 0 / 50%)' }),
    );
    expect(pixelAt(picture, 200, 230)[3]).to.be.closeTo(128, 1);
    expect(pixelFraction(picture, (_red, _green, _blue, alpha) => alpha > 129)).to.equal(0);
    const isOffColor = (red, green, blue, alpha) =>
      alpha > 50 && (red < 248 || Math.abs(green - 128) > 8 || blue > 0);
    expect(pixelFraction(picture, isOffColor)).to.equal(0);
  });

  it('has smooth edges', async () => {
    const picture = await blobPixels(await mountStroke({ path: 'M0 100.25H400', colors: 'red' }));
    const alphas = [89, 90, 91, 109, 110, 111].map((y) => pixelAt(picture, 200, y)[3]);
    [0, 191, 255, 255, 64, 0].forEach((expected, index) =>
      expect(alphas[index]).to.be.closeTo(expected, 12),
    );
  });

  it('is fitted as object-fit does, at the same thickness', async () => {
    const tag = await mountStroke({ path: 'M10 10h100v50h-100z' });
    const matrices = {
      contain: [3.8, 0, 0, 3.8, -28, 17],
      cover: [6, 0, 0, 6, -160, -60],
      fill: [4, 0, 0, 6, -40, -60],
      none: [1, 0, 0, 1, 0, 0],
    };
    for (const [fit, expected] of Object.entries(matrices)) {
      const { matrix, thickness, length } = await Object.assign(tag, { fit }).inspect();
      expected.forEach((value, index) => expect(matrix[index], fit).to.be.closeTo(value, 1e-6));
      expect([thickness, length]).to.deep.equal([20, 300]);
    }
  });

  it('draws as much of its length as `progress` says', async () => {
    const tag = await mountStroke({ path: 'M0 100H200M0 200H200', cap: 'butt', progress: 0.75 });
    expect(pixelFraction(await blobPixels(tag))).to.be.closeTo((300 * 20) / (400 * 300), 0.001);
    const { tip } = await tag.inspect();
    expect(Math.hypot(tip.x - 100, tip.y - 200)).to.be.below(1e-6);
    tag.progress = 0;
    expect(pixelFraction(await blobPixels(tag))).to.equal(0);
  });

  it('morphs to a new path in the time given', async () => {
    const tag = await mountStroke({ path: 'M0 50H400' });
    Object.assign(tag, { morph: 2, path: 'M0 250H400' });
    const heights = [];
    for (const seconds of [0, 1, 1]) {
      await tag.advance(seconds);
      heights.push(Math.round((await tag.inspect()).tip.y));
    }
    expect(heights).to.deep.equal([50, 150, 250]);
  });
});
