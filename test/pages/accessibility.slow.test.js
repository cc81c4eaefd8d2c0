import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { tagsReady } from '../../tools/site.js';
import { tagHtml, EFFECT_NAMES } from '../support/every-tag.js';
import {
  allTags,
  findBlankTags,
  inspectAll,
  waitForMoreFrames,
  nextFrames,
  oneTag,
  screenshot,
  TAG_SELECTOR,
  testSite,
} from '../support/pages.js';

const site = await testSite();
const reduceMotion = (page, value = 'reduce') =>
  page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);

async function untilStill(page) {
  for (let before, now = ''; before !== now; await nextFrames(page, 20)) {
    before = now;
    now = (await inspectAll(page)).map(({ frames }) => frames).join();
  }
}

test('reduced motion shows a still, follows a switch, and is overridden by motion="always"', async () => {
  const page = await site.open(allTags(), { prepare: reduceMotion });
  assert.deepEqual(await findBlankTags(page), []);
  await untilStill(page);
  assert.deepEqual(
    (await inspectAll(page)).map(({ time }) => time),
    EFFECT_NAMES.map(() => 0),
  );
  await reduceMotion(page, 'no-preference');
  await page.$eval('fx-softbody', (tag) => void tag.kick());
  await waitForMoreFrames(page);
  await page.$eval('fx-softbody', (tag) => tag.remove());
  await reduceMotion(page);
  await untilStill(page);
  await page.$$eval(TAG_SELECTOR, (tags) => tags.forEach((tag) => (tag.motion = 'always')));
  await waitForMoreFrames(page);
});

test('under reduced motion, scrolling starts no flight or ride', async () => {
  const tags = ['hyperspace', 'coaster'].map((name) =>
    tagHtml(name, 'progress="scroll" style="position: fixed; width: 200px"'),
  );
  const page = await site.open(`<div style="height: 3000px">${tags.join('')}</div>`, {
    prepare: reduceMotion,
  });
  await tagsReady(page);
  const state = async () => (await inspectAll(page)).map(({ warp, distance }) => warp ?? distance);
  const before = await state();
  await page.evaluate(() => scrollTo(0, 1200));
  await untilStill(page);
  assert.deepEqual(await state(), before);
  await reduceMotion(page, 'no-preference');
  await page.waitForFunction(
    async () =>
      Math.abs((await document.querySelector('fx-hyperspace').inspect()).warp - 0.5) < 0.01,
  );
});

test('axe finds nothing, with or without names, controls and content', async () => {
  const withContent = EFFECT_NAMES.map((name) =>
    tagHtml(
      name,
      'paused alt="A picture" controls style="width: 300px"',
      '<a href="#top" style="background: #fff">Top</a>',
    ),
  );
  const page = await site.open(
    `<main><h1>Tags</h1>${allTags('paused loading="eager"')}${withContent.join('').replaceAll('alt=', 'loading="eager" alt=')}</main>`,
  );
  await tagsReady(page);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => [id, nodes[0].html]),
    [],
  );
});

test('forced colours and print leave the pictures as they are', async () => {
  const page = await site.open(allTags('paused'));
  await tagsReady(page);
  const devtools = await page.createCDPSession();
  for (const emulation of [
    { features: [{ name: 'forced-colors', value: 'active' }] },
    { media: 'print' },
  ]) {
    await devtools.send('Emulation.setEmulatedMedia', emulation);
    assert.deepEqual(await findBlankTags(page), []);
    const { data } = await screenshot(await page.$('fx-hyperspace'));
    assert.ok(
      data.filter((channel) => channel < 60).length > data.length / 2,
      'the stars have lost their dark sky',
    );
  }
  assert.deepEqual(page.problems, []);
});

test('a tag that fills the window shows its focus in black and in white', async () => {
  const page = await site.open(tagHtml('hyperspace', 'paused alt="Stars" style="height: 100vh"'));
  await tagsReady(page);
  await page.$eval('fx-hyperspace', (tag) => (tag.style.background = 'grey'));
  await page.keyboard.press('Tab');
  const { data, width } = await screenshot(page);
  assert.deepEqual(
    [0, 3].map((x) => data[4 * (300 * width + x)]),
    [0, 255],
  );
});

test('the pixel ratio follows the device up to its limit, and CSS zoom', async () => {
  const page = await site.open(oneTag('paused'), { deviceScaleFactor: 1.5 });
  const widthsAre = (width) =>
    page.waitForFunction(
      (selector, expected) =>
        [...document.querySelectorAll(selector)].every(
          (tag) => tag.shadowRoot.querySelector('canvas')?.width === expected,
        ),
      {},
      TAG_SELECTOR,
      width,
    );
  await widthsAre(300);
  await page.setViewport({ width: 801, height: 600, deviceScaleFactor: 3 });
  await widthsAre(400);
  await page.setViewport({ width: 800, height: 600, deviceScaleFactor: 1 });
  await widthsAre(200);
  await page.$$eval(TAG_SELECTOR, (tags) => tags.forEach((tag) => (tag.style.zoom = 1.25)));
  await widthsAre(250);
  assert.deepEqual(await findBlankTags(page), []);
});

test('on a phone, min-height: 100vh and a fixed tag fill the screen exactly', async () => {
  for (const style of ['min-height: 100vh', 'position: fixed; inset: 0']) {
    const tags = EFFECT_NAMES.map((name) => tagHtml(name, `paused style="${style}"`));
    const page = await site.open(tags.join(''), { width: 360, height: 640, isMobile: true });
    const sizes = await page.$$eval(TAG_SELECTOR, (all) =>
      all.map((tag) => [tag.offsetWidth, tag.offsetHeight]),
    );
    assert.deepEqual(
      sizes,
      EFFECT_NAMES.map(() => [360, 640]),
    );
  }
});

test('under reduced motion, the button of `controls` says Play, and starts the motion', async () => {
  const page = await site.open(oneTag('controls'), { prepare: reduceMotion });
  await tagsReady(page);
  await reduceMotion(page, 'no-preference');
  const button = await page.$('>>> [part=controls]');
  const untilLabel = (label) =>
    page.waitForFunction(({ ariaLabel }, expected) => ariaLabel === expected, {}, button, label);
  await untilLabel('Pause');
  await reduceMotion(page);
  await untilLabel('Play');
  await button.click();
  await waitForMoreFrames(page);
  await untilLabel('Pause');
  await button.click();
  assert.equal(await page.$eval(TAG_SELECTOR, (tag) => tag.paused), true);
});

test('text is white on a dark sky, and keeps its colour on a light or transparent one', async () => {
  const page = await site.open(
    `<main style="color: maroon">${tagHtml('hyperspace', 'paused style="width: 200px"', '<p>Hello</p>')}</main>`,
  );
  const colorBecomes = (color) =>
    page.waitForFunction(
      (expected) => getComputedStyle(document.querySelector('p')).color === expected,
      {},
      color,
    );
  const [white, maroon] = ['rgb(255, 255, 255)', 'rgb(128, 0, 0)'];
  await tagsReady(page);
  await colorBecomes(white);
  for (const [style, color] of [
    ['background: ivory', maroon],
    ['background: navy', white],
    ['background: none', maroon],
    ['color: lime', 'rgb(0, 255, 0)'],
  ]) {
    await page.$eval(
      TAG_SELECTOR,
      (tag, css) => (tag.style.cssText = `width: 200px; ${css}`),
      style,
    );
    await colorBecomes(color);
  }
});
