import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { effectNames } from '../../tools/effect-names.js';
import { tagsReady } from '../../tools/site.js';
import { inspectAll, nextFrames, testSite } from '../support/pages.js';
import { serveLibrary, onTag, openDemo, clickButton, tagFrame } from '../support/playground.js';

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

const openFrontPage = (hash, viewport) =>
  openDemo(site, `index.html#${hash}`, {
    media: [REDUCED_MOTION],
    width: 420,
    height: 760,
    ...viewport,
  });

async function copySnippet(page, selector) {
  const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
  await page.browserContext().overridePermissions(site.origin, permissions);
  await page.click(`${selector} .copy`);
  await page.waitForSelector(`${selector} .copy::-p-text(Copied)`);
  return page.evaluate(() => navigator.clipboard.readText());
}

test('the snippets of “Get started” can be copied, and give readable text', async () => {
  serveLibrary(site);
  const page = await openFrontPage('start');
  const script = await copySnippet(page, '.steps li:nth-child(2)');
  const tag = await copySnippet(page, '.steps li:nth-child(3)');
  const pasted = await site.open(script + tag, { scripts: [], width: 300 });
  await tagsReady(pasted);
  const colors = await onTag(pasted, (stars) => {
    const { color, backgroundColor } = getComputedStyle(stars);
    return [stars.textContent, color, backgroundColor];
  });
  assert.deepEqual(colors, ['Launch day', 'rgb(255, 255, 255)', 'rgb(0, 0, 0)']);
});

test('after a click on the stars, a preset gives the picture that its snippet does', async () => {
  const page = await openFrontPage('hyperspace');
  await page.$eval('#hyperspace .screen', (tag) => tag.inspect());
  const { x, y } = await (await page.$('#hyperspace .screen')).boundingBox();
  await page.mouse.move(x + 30, y + 30, { steps: 3 });
  await nextFrames(page, 5);
  await page.mouse.down();
  await page.mouse.up();
  await page.waitForSelector('#hyperspace .screen[warp]');
  await page.click('#hyperspace .chips button::-p-text(embers)');
  assert.equal(await page.$eval('#hyperspace .screen', (tag) => tag.warp), false);
  assert.match(
    await copySnippet(page, '#hyperspace'),
    /^<fx-hyperspace preset="embers" gather="h3">\s+<h3 style="opacity: 0">Orbit<\/h3>/,
  );
});

test('a long word suits every jelly preset, and an error would be shown', async () => {
  const page = await openFrontPage('softbody');
  await page.type('#softbody input', 'Incomprehensibilities');
  const errors = async () => {
    await page.$eval('#softbody .screen', (tag) => tag.inspect().then(() => tag.updateComplete));
    return page.$eval('#softbody .error', ({ textContent }) => textContent);
  };
  for (const preset of ['gummies', 'bubbles', 'mochi']) {
    await page.click(`#softbody .chips button::-p-text(${preset})`);
    assert.equal(await errors(), '', preset);
  }
  await page.$eval('#softbody .screen', (tag) => tag.setAttribute('count', '999'));
  assert.match(await errors(), /count="999"/);
});

test('the page can be broken, and its pause button keeps out of the game’s way', async () => {
  const page = await openFrontPage('breakout', { hasTouch: true, isMobile: true });
  await clickButton(page, 'Break this page');
  await page.waitForSelector('#page-game:state(playing)');
  await page.waitForSelector('#pause', { hidden: true });
  await page.$eval('#page-game', (game) => game.reset());
  await page.waitForSelector('#pause', { visible: true });
  assert.deepEqual(page.problems, []);
});
