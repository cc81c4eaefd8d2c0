import assert from 'node:assert/strict';
import { after, before, beforeEach, describe, test } from 'node:test';
import { PNG } from 'pngjs';
import { openSite, tagsReady } from '../../tools/site.js';

const site = await openSite();
after(() => site.close());

const PAGE = { scripts: ['fx-hyperspace.js'], width: 400, height: 300 };
const BOX = 'style="width: 300px; height: 200px"';
const OVERLAY = `<body style="background: red"><fx-hyperspace preset="transition" style="position: fixed; inset: 0"></fx-hyperspace>`;
const reduceMotion = (page) =>
  page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);

async function open(context, html, options = {}) {
  const page = await site.open(html, { ...PAGE, ...options });
  context.after(() => page.close());
  await page.evaluate(() => (window.tag = document.querySelector('fx-hyperspace')));
  return page;
}

/** Moves are delivered with the next frame. */
const isWarping = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    return window.tag.hasAttribute('warp');
  });

/** The fraction of the screen in which the red page shows. */
async function redFraction(page) {
  const { data } = PNG.sync.read(Buffer.from(await page.screenshot()));
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (data[at] > data[at + 2] + 100) count++;
  return count / (data.length / 4);
}

/** Jumps, and resolves to how much of the page showed before, at the peak and after. */
async function redThroughJump(page) {
  const fractions = [await redFraction(page)];
  await page.exposeFunction('during', async () => void fractions.push(await redFraction(page)));
  await page.evaluate(() => window.tag.jump({ during: window.during, duration: 0.8 }));
  await page.evaluate(() => window.tag.advance(0).catch(() => undefined));
  return [...fractions, await redFraction(page)].map((fraction) => Number(fraction.toFixed(2)));
}

describe('warp-on', () => {
  let page;
  const set = (properties) =>
    page.evaluate((values) => Object.assign(window.tag, values).inspect(), properties);
  before(async () => {
    page = await site.open(
      `<fx-hyperspace stars="20" glow="0" alt="Warp drive" ${BOX}></fx-hyperspace>`,
      PAGE,
    );
    await page.evaluate(() => (window.tag = document.querySelector('fx-hyperspace')).ready);
  });
  beforeEach(async () => {
    await page.mouse.move(380, 280);
    await set({ warp: false, warpOn: 'click', pointer: 'self' });
  });
  after(() => page.close());

  test('a click, Space and Enter toggle warp', async () => {
    await page.mouse.click(100, 100);
    assert.equal(await isWarping(page), true);
    await page.keyboard.press('Space');
    assert.equal(await isWarping(page), false);
    await page.keyboard.press('Enter');
    assert.equal(await isWarping(page), true);
    const pressed = await page.evaluate(() => window.tag.shadowRoot.activeElement.ariaPressed);
    assert.equal(pressed, 'true');
    assert.deepEqual(page.problems, []);
  });

  test('a click on the page toggles nothing with pointer="page"', async () => {
    await set({ pointer: 'page' });
    await page.mouse.click(100, 100);
    assert.equal(await isWarping(page), false);
  });

  const GESTURES = {
    hold: [({ mouse }) => mouse.move(99, 99).then(() => mouse.down()), ({ mouse }) => mouse.up()],
    hover: [({ mouse }) => mouse.move(99, 99), ({ mouse }) => mouse.move(380, 280)],
  };
  for (const [mode, [begin, end]] of Object.entries(GESTURES)) {
    test(`warp-on="${mode}" lasts for the gesture, and leaves the page's warp alone`, async () => {
      await set({ warpOn: mode });
      const setWarp = (warp) => page.evaluate((value) => (window.tag.warp = value), warp);
      await begin(page);
      assert.equal(await isWarping(page), true);
      await end(page);
      assert.equal(await isWarping(page), false);

      await begin(page);
      assert.equal(await isWarping(page), true);
      await setWarp(false);
      await page.mouse.move(110, 110);
      assert.equal(await isWarping(page), false);
      await end(page);

      await setWarp(true);
      await begin(page);
      await end(page);
      assert.equal(await isWarping(page), true);
    });
  }
});

test('an overlay hides the page only at the peak of a jump, which is a fade under reduced motion', async (context) => {
  const page = await open(context, OVERLAY, { prepare: reduceMotion });
  await tagsReady(page);
  assert.deepEqual(await redThroughJump(page), [1, 0, 1]);
  assert.equal(await page.evaluate(async () => (await window.tag.inspect()).time), 0);
  await page.emulateMediaFeatures([]);
  await page.removeExposedFunction('during');
  assert.deepEqual(await redThroughJump(page), [1, 0, 1]);
  assert.deepEqual(page.problems, []);
});

test('without WebGL a jump is a fade', async (context) => {
  const removeWebGl = () => {
    delete window.Worker;
    OffscreenCanvas.prototype.getContext = HTMLCanvasElement.prototype.getContext = () => null;
  };
  const prepare = (page) => page.evaluateOnNewDocument(removeWebGl);
  const page = await open(context, OVERLAY, { prepare });
  await assert.rejects(tagsReady(page), /WebGL/);
  assert.deepEqual(await redThroughJump(page), [1, 0, 1]);
});

test('during runs although the lazy chunks cannot be loaded', async (context) => {
  const drivers = /driver|jump-controller/;
  site.routes.set(drivers, (response) => response.writeHead(503).end());
  context.after(() => site.routes.delete(drivers));
  const page = await open(context, OVERLAY);
  const outcome = await page.evaluate(async () => {
    let runs = 0;
    await window.tag.jump({ during: () => runs++ });
    return [runs, window.tag.matches(':state(ready)')];
  });
  assert.deepEqual(outcome, [1, false]);
});

describe('gathering', () => {
  const shape = (attributes) =>
    `<fx-hyperspace gather="svg" stars="0" glow="0" alt="Logo" ${attributes} ${BOX}>
      <svg viewBox="0 0 1 1" width="200" height="200" style="opacity: 0; pointer-events: none"><path d="M0 0h1v1H0z"/></svg>
    </fx-hyperspace>`;
  const gathered = (page, amount) =>
    page.waitForFunction(
      async (value) => (await window.tag.inspect()).gathered === value,
      {},
      amount,
    );

  test('gather-on="click" takes the click and the keys from warp', async (context) => {
    const page = await open(context, shape('gather-on="click" speed="8"'));
    await tagsReady(page);
    await page.mouse.click(250, 100);
    await gathered(page, 1);
    await page.keyboard.press('Space');
    await gathered(page, 0);
    assert.equal(await isWarping(page), false);
  });

  test('gather-on="hover" lasts for the hover, and the pointer scatters the shape', async (context) => {
    const page = await open(context, shape('gather-on="hover" speed="8"'));
    await tagsReady(page);
    const litPixels = async () => {
      const { data } = PNG.sync.read(
        Buffer.from(await page.screenshot({ clip: { x: 90, y: 90, width: 20, height: 20 } })),
      );
      return data.filter((value, at) => at % 4 === 0 && value > 40).length;
    };
    await page.mouse.move(295, 100);
    await gathered(page, 1);
    const whole = await litPixels();
    await page.mouse.move(100, 100);
    while ((await litPixels()) > whole / 2);
    await page.mouse.move(295, 100);
    while ((await litPixels()) < 0.8 * whole);
    await page.mouse.move(380, 280);
    await gathered(page, 0);
    assert.ok(whole > 100);
  });

  test('under reduced motion the shape is formed from the first frame', async (context) => {
    const page = await open(context, shape('gather-on="hover"'), { prepare: reduceMotion });
    const { gathered: amount, time } = await page.evaluate(() => window.tag.inspect());
    assert.deepEqual([amount, time], [1, 0]);
  });
});
