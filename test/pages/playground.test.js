import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { testSite } from '../support/pages.js';
import {
  copyToClipboard,
  fillField,
  noticesOf,
  onTag,
  openDemo,
  clickButton,
  savedFile,
  shownSnippet,
  tagFrame,
} from '../support/playground.js';

const site = await testSite();
const open = (hash, viewport) => openDemo(site, `playground.html#${hash}`, viewport);
const attributeOf = (page, name) => onTag(page, (tag, key) => tag.getAttribute(key), name);

test('the HTML leaves out what the preset or the default already gives', async () => {
  const page = await open('fx-softbody?paused');
  await clickButton(page, 'classic');
  await fillField(page, 'size', '100 px');
  await fillField(page, 'friction', '50%');
  await fillField(page, 'gravity', '2');
  await page.click('#set-grab');
  assert.equal(
    await shownSnippet(page),
    '<fx-softbody preset="classic" gravity="2" grab="false" paused></fx-softbody>',
  );
});

test('an invalid value is explained, left out of the HTML, and can be reset', async () => {
  const page = await open('fx-softbody?paused');
  await fillField(page, 'count', '9999');
  assert.match(await page.$eval('#about-count', (about) => about.textContent), /from 1 to 200/);
  assert.equal(await shownSnippet(page), '<fx-softbody paused></fx-softbody>');
  await page.click('[data-attribute=count] .restore');
  assert.equal(await page.$('.error'), null);
});

test('keys move, choose, add and remove the points of a path', async () => {
  const page = await open('fx-ribbon?paused&path=M0 0L100 0L100 100');
  await page.focus('.handle[tabindex="0"]');
  await page.keyboard.press('n');
  await page.keyboard.press('ArrowUp');
  assert.equal(await attributeOf(page, 'path'), 'M0 0L100 -1.2L100 100');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  assert.equal(await attributeOf(page, 'path'), 'M0 0L50 -0.6L100 -1.2L100 100');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  assert.equal(await attributeOf(page, 'path'), 'M0 0L100 -1.2L100 100');
});

test('raising a waypoint by keyboard raises the top speed in the chart', async () => {
  const waypoints = '0 30 0; 60 5 10; 90 12 60; 40 4 90; -20 10 50';
  const page = await open(`fx-coaster?paused&scenery=none&waypoints=${waypoints}`);
  await (await page.waitForSelector('.handle[aria-label="Waypoint 1, 30 m high"]')).focus();
  const caption = () => page.$eval('.chart figcaption', ({ textContent }) => textContent);
  const before = await caption();
  await page.keyboard.down('Shift');
  await page.keyboard.press('ArrowUp');
  await page.waitForFunction(
    (old) => document.querySelector('.chart figcaption').textContent !== old,
    {},
    before,
  );
  const topSpeed = (text) => Number(/to (\d+) km\/h/.exec(text)[1]);
  const { speed } = await onTag(page, (tag) => tag.profile());
  assert.equal(topSpeed(await caption()), Math.round(3.6 * Math.max(...speed)));
  assert.ok(topSpeed(await caption()) > topSpeed(before));
});

test('on a phone, a finger drags a point without scrolling, and the picture stays in view', async () => {
  const phone = { width: 360, height: 640, hasTouch: true, isMobile: true };
  const page = await open('fx-ribbon?paused&path=M0 0L100 0L100 100', phone);
  const handle = await page.$('.handle[aria-label^="Point 2,"]');
  await handle.evaluate((button) => button.scrollIntoView({ block: 'center' }));
  const { x, y } = await handle.clickablePoint();
  const scrolled = await page.evaluate(() => scrollY);
  await page.touchscreen.touchStart(x, y);
  await page.touchscreen.touchMove(x, y + 60);
  await page.touchscreen.touchEnd();
  await tagFrame(page).waitForFunction(() =>
    /^M0 0L100 3\d/.test(document.querySelector('fx-ribbon').path),
  );
  assert.equal(await page.evaluate(() => scrollY), scrolled);
  assert.ok(await (await page.$('.preview-box')).isIntersectingViewport({ threshold: 1 }));
});

test('the poster is a PNG of the picture over its backdrop', async () => {
  const page = await open('fx-hyperspace?paused&preset=classic');
  const { name, bytes } = await savedFile(page, 'Save PNG');
  const { width, data } = PNG.sync.read(bytes);
  assert.equal(name, 'fx-hyperspace-poster.png');
  assert.equal(width, await onTag(page, (tag) => tag.clientWidth));
  assert.ok(
    data.every((value, at) => at % 4 !== 3 || value === 255),
    'it is not opaque',
  );
  assert.ok(
    data.some((value, at) => at % 4 === 0 && value > 100),
    'it has no stars',
  );
});

test('a value that only the effect can refuse is not copied, and its message follows the tag', async () => {
  const page = await open('fx-ribbon?paused');
  const untilErrors = (count) =>
    page.waitForFunction(
      (n) => document.querySelectorAll('.notices .error').length === n,
      {},
      count,
    );
  // A message quotes only the start of a long value, so the second value fires no new event.
  for (const path of ['hello '.repeat(20), 'hello '.repeat(21)]) {
    await fillField(page, 'path', path);
    assert.doesNotMatch(
      (await copyToClipboard(page, 'HTML')) + (await copyToClipboard(page, 'link')),
      /hello/,
    );
    assert.match(await noticesOf(page), /path="hello/);
  }
  await fillField(page, 'path', 'ring');
  await untilErrors(0);
  assert.match(await copyToClipboard(page, 'HTML'), /path="ring"/);
});

test('a click on Copy straight after typing copies what was typed', async () => {
  const page = await open('fx-ribbon?paused');
  await copyToClipboard(page, 'link');
  const boxOfCopy = async () => (await page.$('.output .primary')).boundingBox();
  const before = await boxOfCopy();
  const path = `M0 0${'L100 50L0 100'.repeat(12)}`;
  await fillField(page, 'speed', 'fast');
  await page.focus('#set-path');
  await page.keyboard.sendCharacter(path);
  assert.ok((await copyToClipboard(page, 'HTML')).includes(path));
  await page.evaluate(() => scrollTo(0, 0));
  assert.deepEqual(await boxOfCopy(), before);
});

test('pausing the preview and clicking the stars leave the HTML as it is', async () => {
  const page = await open('fx-hyperspace?stars=50&glow=0', { width: 500 });
  await onTag(page, (tag) => tag.ready);
  await page.click('.preview-box');
  await tagFrame(page).waitForSelector('[warp]');
  await clickButton(page, 'Pause');
  await tagFrame(page).waitForSelector('[paused]');
  assert.equal(await shownSnippet(page), '<fx-hyperspace stars="50" glow="0"></fx-hyperspace>');
  await fillField(page, 'stars', '60');
  assert.deepEqual(await onTag(page, ({ paused, warp }) => [paused, warp]), [true, false]);
});
