import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openSite, tagsReady } from '../../tools/site.js';

const site = await openSite();
after(() => site.close());

const LINE = 'path="M0 300H800" fit="none" thickness="10" twist="0" wave="0" strands="1" flow="0"';
const OVERLAY = `<fx-ribbon preset="comet" trail-length="10" style="position: fixed; inset: 0"></fx-ribbon>
  <div style="height: 3000px"></div>`;

async function open(html, options) {
  const page = await site.open(html, { scripts: ['fx-ribbon.js'], ...options });
  await tagsReady(page);
  return page;
}

const inspect = (page) => page.$eval('fx-ribbon', (tag) => tag.inspect());

/** Waits until `condition`, which runs in the page, holds for the tag's report. */
function waitForReport(page, condition) {
  return page.waitForFunction(`document.querySelector('fx-ribbon').inspect().then(${condition})`);
}

/** Waits until ten of the page's frames pass without one of the tag's. */
function waitUntilIdle(page) {
  return page.waitForFunction(async () => {
    const tag = document.querySelector('fx-ribbon');
    const { frames } = await tag.inspect();
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return (await tag.inspect()).frames === frames;
  });
}

async function finish(page) {
  assert.deepEqual(page.problems, []);
  await page.close();
}

test('a trail follows the mouse, fades and goes idle', async () => {
  const page = await open(OVERLAY);
  await page.mouse.move(100, 100);
  await page.mouse.move(500, 400, { steps: 5 });
  await waitForReport(page, ({ tip }) => tip && Math.hypot(tip.x - 500, tip.y - 400) < 3);
  await page.$eval('fx-ribbon', (tag) => (tag.trailLength = 0.1));
  await waitForReport(page, ({ tip }) => tip === null);
  await waitUntilIdle(page);
  await finish(page);
});

test('a trail follows a finger while the page scrolls', async () => {
  const page = await open(OVERLAY, { hasTouch: true });
  await page.touchscreen.touchStart(400, 500);
  for (let y = 460; y >= 100; y -= 40) await page.touchscreen.touchMove(400, y);
  await page.waitForFunction(() => scrollY > 100);
  await waitForReport(page, ({ length }) => length > 100);
  await page.touchscreen.touchEnd();
  await finish(page);
});

test('a trail draws nothing under reduced motion', async () => {
  const prepare = (page) =>
    page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  const page = await open(OVERLAY, { prepare });
  await page.mouse.move(100, 100);
  await page.mouse.move(500, 400, { steps: 5 });
  await waitUntilIdle(page);
  const { tip, time } = await inspect(page);
  assert.deepEqual({ tip, time }, { tip: null, time: 0 });
  await finish(page);
});

test('the mouse pushes the band aside until it leaves', async () => {
  const page = await open(`<fx-ribbon ${LINE} style="height: 400px"></fx-ribbon>`);
  await page.mouse.move(790, 250);
  await waitForReport(page, ({ tip }) => tip.y > 310);
  await page.mouse.move(790, 550);
  await waitForReport(page, ({ tip }) => tip.y === 300);
  await waitUntilIdle(page);
  await finish(page);
});

test('a sticky tag draws a long path as the page scrolls, and keeps its tip in view', async () => {
  const page = await open(`<div style="height: 2600px">
    <fx-ribbon preset="signature" path="M400 50V4050" fit="none" style="position: sticky; top: 0; height: 600px"></fx-ribbon>
  </div>`);
  assert.equal((await inspect(page)).tip, null);
  await page.evaluate(() => scrollTo(0, 1000));
  await waitForReport(page, ({ matrix }) => Math.abs(matrix[5] + 1750) < 5);
  await waitUntilIdle(page);
  assert.ok(Math.abs((await inspect(page)).tip.y - 300) < 1);
  await finish(page);
});
