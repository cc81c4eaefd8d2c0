import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TAG_SELECTOR, testSite } from '../support/pages.js';
import { openDemo, clickButton, tagFrame } from '../support/playground.js';

const site = await testSite();
const REDUCED_MOTION = { name: 'prefers-reduced-motion', value: 'reduce' };

test('the front page passes its preset and word to the playground', async () => {
  const page = await openDemo(site, 'index.html#breakout', { media: [REDUCED_MOTION] });
  await page.click('#breakout .chips button::-p-text(neon)');
  await page.type('#breakout input', '!');
  await Promise.all([page.waitForNavigation(), page.click('#breakout .try > a')]);
  await tagFrame(page).waitForSelector('[preset=neon][text*="!"][autoplay]');
});

test('the hero example recolours its ribbon with the theme', async () => {
  const page = await openDemo(site, 'examples/hero.html', { media: [REDUCED_MOTION], width: 400 });
  const picture = () => page.$eval(TAG_SELECTOR, async (tag) => (await tag.toBlob()).text());
  const light = await picture();
  await clickButton(page, 'Dark mode');
  await page.waitForFunction(
    async (old) => (await (await document.querySelector('fx-ribbon').toBlob()).text()) !== old,
    {},
    light,
  );
});

test('the transition example works as plain pages when the library is blocked', async (context) => {
  const library = /fx-hyperspace\.js$/;
  site.routes.set(library, (response) => response.writeHead(403).end());
  context.after(() => site.routes.delete(library));
  const page = await site.browser.newPage();
  await page.goto(`${site.origin}/demo/examples/page-transition.html`);
  await Promise.all([page.waitForNavigation(), page.click('.next')]);
  const headline = await page.$eval('h1', (h1) => [h1.textContent, getComputedStyle(h1).opacity]);
  assert.deepEqual(headline, ['Saturn', '1']);
});
