import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { generatedArticle } from '../../bench/harness/generated-article.js';
import {
  assertBricksOnWords,
  differingPixels,
  hudElement,
  pageAlone,
  pageGame,
  watchPage,
} from '../support/page-game.js';
import { nextFrames, screenshot, testSite } from '../support/pages.js';

const site = await testSite();
const open = (html) => site.open(html, { scripts: ['fx-breakout.js'], width: 640, height: 480 });
const onTag = (page, action) => page.$eval('fx-breakout', action);
const inspect = (page) => onTag(page, (tag) => tag.inspect());
const waitForState = (page, state) =>
  page.waitForFunction(
    (name) => document.querySelector('fx-breakout').matches(`:state(${name})`),
    {},
    state,
  );

/** Starts a game that has `speed="0"`, and plays two seconds of it. */
const breakSome = (page) =>
  onTag(page, async (tag) => {
    tag.start();
    await tag.inspect();
    Object.assign(tag, { paused: true, speed: 1 });
    await tag.advance(2);
    Object.assign(tag, { speed: 0, paused: false });
    await tag.inspect();
  });

test('a page game does nothing until it is started, and each way out restores the page', async () => {
  site.requests.length = 0;
  const page = await open(generatedArticle({ words: 400 }) + pageGame('speed="0"'));
  await page.click('.button');
  await nextFrames(page, 5);
  assert.match(page.url(), /#more$/);
  assert.deepEqual(
    [page.workers(), site.requests.filter((path) => /stage|session|driver/.test(path))],
    [[], []],
  );
  await page.focus('article a');
  const whole = await screenshot(page);
  const before = await pageAlone(page);
  const changedPixels = async () => differingPixels(await pageAlone(page), before);

  await breakSome(page);
  assert.ok((await changedPixels()) > 1000);
  await page.keyboard.press('Escape');
  await hudElement(page, '.leave');
  assert.equal((await inspect(page)).phase, 'suspended');
  await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async () => (await window.axe.run('fx-breakout')).violations,
  );
  assert.deepEqual(violations, []);
  await page.click('fx-breakout >>> button.action');
  await waitForState(page, 'playing');
  await page.keyboard.press('Escape');
  await page.waitForFunction(
    () => !document.querySelector('fx-breakout').matches(':state(playing)'),
  );
  await page.keyboard.press('Escape');
  await waitForState(page, 'dormant');
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'a');
  await page.evaluate(() => document.activeElement.blur());
  const { frames } = await inspect(page);
  await nextFrames(page, 5);
  assert.ok((await inspect(page)).frames <= frames + 1, 'it draws no more');
  // Only the focus ring of the link differs between the two pairs of pictures.
  assert.equal(differingPixels(await screenshot(page), whole), await changedPixels());
  const restored = await pageAlone(page);

  for (const wayOut of [(tag) => tag.reset(), (tag) => tag.remove()]) {
    await breakSome(page);
    assert.ok(differingPixels(await pageAlone(page), restored) > 1000);
    await onTag(page, wayOut);
    assert.equal(differingPixels(await pageAlone(page), restored), 0);
  }
  await page.waitForFunction(() => !document.adoptedStyleSheets.length);
  assert.deepEqual(await page.evaluate(() => [CSS.highlights.size, document.getAnimations()]), [
    0,
    [],
  ]);
  assert.deepEqual(page.problems, []);
});

test('no focus ring frames the window while a page game runs', async () => {
  const page = await open(generatedArticle({ words: 50 }) + pageGame('speed="0"'));
  const leftEdge = async () => {
    const { data, width } = await screenshot(page);
    return [...data.subarray(4 * width * 300, 4 * width * 300 + 16)];
  };
  const before = await leftEdge();
  await onTag(page, (tag) => tag.focus());
  await page.keyboard.press('Enter');
  await waitForState(page, 'playing');
  await hudElement(page, ':focus-visible');
  assert.deepEqual(await leftEdge(), before);
});

test('a resize suspends a page game, and lays the bricks out again', async () => {
  const page = await open(generatedArticle({ words: 400 }) + pageGame('speed="0"'));
  await watchPage(page);
  await breakSome(page);
  const hidden = () => page.evaluate(() => [...CSS.highlights.values()][0].size);
  const [{ score }, words] = [await inspect(page), await hidden()];
  await page.setViewport({ width: 500, height: 560 });
  await page.waitForFunction(() => window.sentLayout.width === 500);
  const report = await inspect(page);
  assert.deepEqual([report.phase, report.score, await hidden()], ['suspended', score, words]);
  await assertBricksOnWords(page);
});

test('what cannot be seen is no brick, and a page without bricks is not won', async () => {
  const page = await open(`<p style="opacity: 0">faded</p>
    <div style="height: 20px; overflow: hidden"><p style="margin-top: 40px">clipped</p></div>
    <p style="position: absolute; top: 900px">below</p>${pageGame('paused')}`);
  const play = () =>
    onTag(page, async (tag) => (tag.start(), await tag.advance(0.5), tag.inspect()));
  const { phase, bricks } = await play();
  assert.deepEqual([phase, bricks], ['playing', 0]);
  await page.evaluate(() => document.body.insertAdjacentHTML('afterbegin', '<p>two words</p>'));
  assert.equal((await play()).bricks, 2);
});
