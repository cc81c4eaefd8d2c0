import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { effectNames } from '../../tools/effect-names.js';
import { tagsReady } from '../../tools/site.js';
import { inspectAll, nextFrames, testSite } from '../support/pages.js';
import { openDemo, tagFrame } from '../support/playground.js';

const site = await testSite();
/** With still pictures, axe has the CPU to itself. */
const REDUCED_MOTION = { name: 'prefers-reduced-motion', value: 'reduce' };
const VIEWS = [
  { scheme: 'light', width: 1000, height: 600 },
  { scheme: 'dark', width: 320, height: 640 },
];
const PAGES = [
  'index.html',
  ...effectNames.map((name) => `playground.html#fx-${name}`),
  ...readdirSync('demo/examples')
    .filter((file) => file.endsWith('.html'))
    .map((file) => `examples/${file}`),
];

for (const path of PAGES) {
  test(`${path} draws from its own folder, fits a phone, and passes axe in both themes`, async () => {
    const page = await openDemo(site, path, { media: [REDUCED_MOTION], width: 1000, height: 600 });
    await inspectAll(tagFrame(page));
    await tagsReady(tagFrame(page));
    if (path.endsWith('#fx-coaster')) await page.waitForSelector('.chart');
    for (const frame of page.frames()) await frame.evaluate(axe.source);
    for (const { scheme, width, height } of VIEWS) {
      await page.setViewport({ width, height });
      await page.emulateMediaFeatures([
        REDUCED_MOTION,
        { name: 'prefers-color-scheme', value: scheme },
      ]);
      // A HUD gets the new theme from the stage, at most ten times a second.
      await inspectAll(tagFrame(page));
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
