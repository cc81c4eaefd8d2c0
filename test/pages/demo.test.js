import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { effectNames } from '../../tools/effect-names.js';
import { tagsReady } from '../../tools/site.js';
import { inspectAll, nextFrames, TAGS, testSite } from '../support/pages.js';
import { openDemo, press } from '../support/playground.js';

const site = await testSite();
/** Stills leave the processor to axe. */
const STILL = { name: 'prefers-reduced-motion', value: 'reduce' };
const VIEWS = [
  { scheme: 'light', width: 1000, height: 600 },
  { scheme: 'dark', width: 320, height: 640 },
];
const PAGES = [
  'index.html',
  ...effectNames.map((name) => `playground.html#fx-${name}`),
  ...readdirSync('demo/examples').map((file) => `examples/${file}`),
];

for (const path of PAGES) {
  test(`${path} draws from its own folder, fits a phone, and passes axe in both themes`, async () => {
    const page = await openDemo(site, path, { media: [STILL], width: 1000, height: 600 });
    await page.$$eval(TAGS, (tags) => Promise.all(tags.map((tag) => tag.inspect())));
    await tagsReady(page);
    if (path.endsWith('#fx-coaster')) await page.waitForSelector('.chart');
    await page.evaluate(axe.source);
    for (const { scheme, width, height } of VIEWS) {
      await page.setViewport({ width, height });
      await page.emulateMediaFeatures([STILL, { name: 'prefers-color-scheme', value: scheme }]);
      // A HUD hears of the new theme from the stage, at most ten times a second.
      await inspectAll(page);
      await nextFrames(page, 15);
      const found = await page.evaluate(async () => {
        const { violations } = await window.axe.run({ resultTypes: ['violations'] });
        return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      });
      assert.deepEqual(found, [], scheme);
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        'it scrolls sideways',
      );
    }
    assert.deepEqual(page.problems, []);
    const isOwn = (url) => url.startsWith(`${site.origin}/demo/`) || /^(data|blob):/.test(url);
    assert.deepEqual(
      page.fetched.filter((url) => !isOwn(url)),
      [],
    );
  });
}

test('the front page hands its preset and word to the playground', async () => {
  const page = await openDemo(site, 'index.html#breakout', { media: [STILL] });
  await page.click('#breakout button::-p-text(neon)');
  await page.type('#breakout input', '!');
  await Promise.all([page.waitForNavigation(), page.click('#breakout a')]);
  await page.waitForSelector('.stage > [preset=neon][text*="!"][autoplay]');
});

test('the hero example recolours its ribbon with the theme', async () => {
  const page = await openDemo(site, 'examples/hero.html', { media: [STILL], width: 400 });
  const picture = () => page.$eval(TAGS, async (tag) => (await tag.toBlob()).text());
  const light = await picture();
  await press(page, 'Dark mode');
  await page.waitForFunction(
    async (old) => (await (await document.querySelector('fx-ribbon').toBlob()).text()) !== old,
    {},
    light,
  );
});

test('the transition example swaps the view and moves the focus to it', async () => {
  const page = await openDemo(site, 'examples/page-transition.html', { width: 400, height: 640 });
  await page.click('.next');
  await page.waitForFunction(() => document.activeElement.textContent === 'Jupiter');
  assert.equal(await page.$eval('[aria-current=page]', (link) => link.hash), '#jupiter');
});
