import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nextFrames, screenshot, testSite } from '../support/pages.js';
import { shapeCoverage } from '../support/shape-coverage.js';

const site = await testSite();

const open = (content) =>
  site.open(
    `<fx-hyperspace paused gather="#shape" stars="0" glow="0" style="height: 100vh; color: white; font: 40px Late, sans-serif">${content}</fx-hyperspace>`,
    { scripts: ['fx-hyperspace.js'], width: 560, height: 220 },
  );

/** A change of layout reaches the stars a moment later. */
async function assertFormed(context, page) {
  let result;
  for (let attempt = 0; attempt < 20; attempt++) {
    result = await shapeCoverage(page);
    if (result.covered > 0.9 && result.onShape > 0.9)
      return context.diagnostic(JSON.stringify(result));
  }
  assert.fail(JSON.stringify(result));
}

for (const [script, attributes, text] of [
  ['Latin', '', 'The farthest star is ours'],
  ['Arabic', 'dir="rtl" lang="ar"', 'مرحبا بكم في عالم النجوم'],
  ['Chinese', 'lang="zh"', '我们的征途是星辰大海'],
]) {
  test(`stars form a ${script} headline, and follow it when it wraps`, async (context) => {
    const page = await open(`<p id="shape" ${attributes} style="margin: 20px">${text}</p>`);
    await assertFormed(context, page);
    await page.setViewport({ width: 300, height: 220 });
    await assertFormed(context, page);
  });
}

test('stars follow a font that comes late', async (context) => {
  const page = await open('<p id="shape" style="margin: 20px">Late font</p>');
  await assertFormed(context, page);
  await page.evaluate(async () => {
    document.fonts.add(new FontFace('Late', 'url(/test/fixtures/boxes.ttf)'));
    await document.fonts.load('40px Late');
  });
  await assertFormed(context, page);
});

/** A JPEG of a sunset over dark hills, with film grain. It has no plain backdrop to leave out. */
function createPhoto() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 900, height: 600 });
  const context = canvas.getContext('2d');
  const pixels = context.createImageData(900, 600);
  for (let at = 0; at < 900 * 600; at++) {
    const [x, y] = [at % 900, Math.floor(at / 900)];
    const isHill = y > 420 + 40 * Math.sin(x / 70);
    const color = isHill ? [30, 110, 40] : [40 + y / 2, 90, 230 - y / 2];
    pixels.data.set([...color.map((value) => value + 12 * Math.sin(at * at)), 255], 4 * at);
  }
  context.putImageData(pixels, 0, 0);
  return canvas.toDataURL('image/jpeg');
}

test('stars form a photo where it lies, in its colours, and follow it through a resize', async (context) => {
  const page = await open('<img id="shape" style="width: 45vw; margin: 20px 0 0 30vw">');
  await page.$eval(
    '#shape',
    (image, src) => Object.assign(image, { src }).decode(),
    await page.evaluate(createPhoto),
  );
  await assertFormed(context, page);
  const { data, width } = await screenshot(page);
  const strongestChannel = (y) => {
    const sums = [0, 0, 0, 0];
    for (let at = 4 * y * width; at < 4 * (y + 4) * width; at++) sums[at % 4] += data[at];
    return ['red', 'green', 'blue'][sums.indexOf(Math.max(...sums.slice(0, 3)))];
  };
  assert.deepEqual([30, 118, 175].map(strongestChannel), ['blue', 'red', 'green']);
  await page.setViewport({ width: 300, height: 220 });
  await assertFormed(context, page);
});

test('stars wait until the tag comes into view, and form the shape only once', async () => {
  const page = await site.open(
    `<fx-hyperspace loading="eager" gather="p" speed="4" style="height: 100vh; margin-top: 400vh"><p>Go</p></fx-hyperspace>`,
    { scripts: ['fx-hyperspace.js'], width: 200, height: 120 },
  );
  const gatheredAt = async (scrollY) => {
    await page.evaluate((y) => scrollTo(0, y), scrollY);
    await nextFrames(page, 20);
    return page.$eval('fx-hyperspace', async (tag) => (await tag.inspect()).gathered);
  };
  await page.$eval('fx-hyperspace', (tag) => tag.ready);
  assert.equal(await gatheredAt(0), 0);
  while ((await gatheredAt(480)) < 1);
  assert.deepEqual([await gatheredAt(0), await gatheredAt(480)], [1, 1]);
});
