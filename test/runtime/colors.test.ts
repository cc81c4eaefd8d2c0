import { expect } from '@open-wc/testing';
import { blobPixels, pixelAt, canvasPixels } from '../support/pixels.js';
import { loadTag, mount, nextFrames, waitUntil } from '../support/tags.js';

await loadTag('ribbon');

const band = (colors, around = '') =>
  mount(`<div style="${around}"><fx-ribbon paused path="M0 20H100" fit="none" thickness="30" strands="1" twist="0" wave="0"
    taper="0" colors="${colors}" style="width: 100px; height: 40px"></fx-ribbon></div>`);
const middle = (picture) => pixelAt(picture, 50, 20);
const isNear = (actual, expected) =>
  actual.every((channel, at) => Math.abs(channel - expected[at]) <= 2);

function asCanvasPaints(color) {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}

describe('colours', () => {
  for (const [color, around, same = color] of [
    ['RebeccaPurple'],
    ['#3a7'],
    ['hsl(200 80% 40% / 0.6)'],
    ['oklch(70% 0.12 250)'],
    ['color(display-p3 0.8 0.4 0.3)'],
    ['currentColor', 'color: tomato', 'tomato'],
    ['var(--brand)', '--brand: teal', 'teal'],
    ['light-dark(white, gold)', 'color-scheme: dark', 'gold'],
  ]) {
    it(`${color} comes out as in CSS`, async () => {
      const shown = middle(await blobPixels(await band(color, around)));
      expect(isNear(shown, asCanvasPaints(same)), `${shown}`).to.equal(true);
    });
  }

  for (const [color, before, after] of [
    ['currentColor', 'color: red', 'color: blue'],
    ['var(--brand)', '--brand: red', '--brand: blue'],
    ['light-dark(red, blue)', 'color-scheme: light', 'color-scheme: dark'],
  ]) {
    for (const isHidden of [false, true]) {
      it(`${color} follows a theme switch${isHidden ? ' made while it was hidden' : ''}`, async () => {
        const tag = await band(color, before);
        expect(isNear(middle(canvasPixels(tag)), [255, 0, 0, 255])).to.equal(true);
        tag.hidden = isHidden;
        await nextFrames(3);
        tag.parentElement.style.cssText = after;
        await nextFrames(3);
        tag.hidden = false;
        await waitUntil(() => isNear(middle(canvasPixels(tag)), [0, 0, 255, 255]));
      });
    }
  }

  it('hides its probes from a tool that restyles the DOM, as Dark Reader does', async () => {
    const tag = await band('red');
    const restyled = [...tag.shadowRoot.querySelectorAll('*')];
    expect(restyled.filter(({ style }) => style.backgroundColor)).to.deep.equal([]);
    for (const { style } of restyled) style.setProperty('background-color', '#123', 'important');
    expect(isNear(middle(await blobPixels(tag)), [255, 0, 0, 255])).to.equal(true);
    expect(tag.errors).to.deep.equal([]);
  });

  it('takes one colour straight after another', async () => {
    const tag = await band('red');
    for (const color of ['lime', 'blue', 'gold']) {
      tag.colors = color;
      expect(isNear(middle(await blobPixels(tag)), asCanvasPaints(color))).to.equal(true);
    }
    expect(tag.errors).to.deep.equal([]);
  });

  it('refuses what is no colour, and takes a custom property once it is set', async () => {
    expect((await band('reddish')).errors[0].message).to.contain('is not a CSS colour');
    expect((await band('inherit')).errors).to.have.length(1);
    const tag = await band('var(--late)');
    expect(tag.errors.map(({ attribute }) => attribute)).to.deep.equal(['colors']);
    tag.parentElement.style.setProperty('--late', 'blue');
    await waitUntil(() => isNear(middle(canvasPixels(tag)), [0, 0, 255, 255]));
    expect(tag.matches(':state(error)')).to.equal(false);
  });
});
