import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tagsReady } from '../../tools/site.js';
import { testSite } from '../support/pages.js';

const site = await testSite();

const logo = site.file(
  '/logo.svg',
  'image/svg+xml',
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect width="20" height="10" rx="4"/></svg>',
);

/** At `speed="0"` a tag takes input but stands still, so that `run` alone moves its clock. */
async function open(body, options) {
  const page = await site.open(body.replace('<fx-softbody', '$& speed="0"'), {
    scripts: ['fx-softbody.js'],
    ...options,
  });
  await tagsReady(page);
  await page.evaluate(() => {
    self.tag = document.querySelector('fx-softbody');
    self.heard = [];
    for (const type of ['fx-grab', 'fx-release'])
      document.addEventListener(type, () => self.heard.push(type));
  });
  return page;
}

/** Runs the tag, and resolves to the middle of its first body. */
function run(page, seconds) {
  return page.evaluate(async (seconds) => {
    const { tag } = self;
    // Pointer moves and scroll events are delivered with the next frame.
    await new Promise(requestAnimationFrame);
    Object.assign(tag, { paused: true, speed: 1 });
    await tag.advance(seconds);
    Object.assign(tag, { paused: false, speed: 0 });
    const [{ outline, asleep }] = (await tag.inspect()).bodies;
    const mean = (axis) => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
    return { x: mean(0), y: mean(1), asleep };
  }, seconds);
}

function cursor(page) {
  return page.evaluate(async () => {
    await self.tag.inspect();
    return getComputedStyle(self.tag.shadowRoot.querySelector('[part=canvas]')).cursor;
  });
}

test('a mouse picks the jelly up and throws it', async () => {
  const page = await open('<fx-softbody size="100"></fx-softbody>');
  const resting = await run(page, 8);
  await page.mouse.move(resting.x + 48, resting.y - 45);
  assert.equal(await cursor(page), 'auto');
  await page.mouse.move(resting.x, resting.y);
  assert.equal(await cursor(page), 'grab');
  await page.mouse.down();
  await page.mouse.move(100, 100);
  const held = await run(page, 1);
  assert.ok(Math.hypot(held.x - 100, held.y - 100) < 15);
  assert.equal(await cursor(page), 'grabbing');
  for (const x of [140, 180, 220]) {
    await page.mouse.move(x, 100);
    await run(page, 1 / 30);
  }
  await page.mouse.up();
  assert.ok((await run(page, 0.3)).x > 400);
  assert.deepEqual(await page.evaluate(() => self.heard), ['fx-grab', 'fx-release']);
  assert.deepEqual(page.problems, []);
});

test('a finger drags the jelly, and scrolls the page from beside it', async () => {
  const page = await open(
    '<fx-softbody size="100"></fx-softbody><div style="height: 3000px"></div>',
    { hasTouch: true },
  );
  const swipe = async (x, y) => {
    await page.touchscreen.touchStart(x, y);
    for (const rise of [40, 120, 250]) await page.touchscreen.touchMove(x, y - rise);
  };
  const resting = await run(page, 8);
  await swipe(resting.x, resting.y);
  assert.ok(Math.abs((await run(page, 1)).y - (resting.y - 250)) < 15);
  await page.touchscreen.touchEnd();
  assert.equal(await page.evaluate(() => scrollY), 0);
  await swipe(100, resting.y);
  await page.touchscreen.touchEnd();
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(page.problems, []);
});

test('with grab="false" it reacts to a click but cannot be held', async () => {
  const page = await open('<fx-softbody size="100" grab="false"></fx-softbody>');
  const resting = await run(page, 8);
  await page.mouse.click(resting.x, resting.y);
  assert.equal(await cursor(page), 'auto');
  assert.equal((await run(page, 0.1)).asleep, false);
  assert.deepEqual(await page.evaluate(() => self.heard), []);
  assert.deepEqual(page.problems, []);
});

test('Space kicks it and the arrows nudge it', async () => {
  const page = await open('<fx-softbody size="100" alt="Jelly"></fx-softbody>');
  const resting = await run(page, 8);
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowLeft');
  assert.ok((await run(page, 0.3)).x < resting.x - 15);
  await page.keyboard.press('Space');
  assert.ok((await run(page, 0.4)).y < resting.y - 100);
  assert.deepEqual(page.problems, []);
});

test('a logo in a sticky link ripples, sways, and is followed by a click but not a drag', async () => {
  const page =
    await open(`<nav style="position: sticky; top: 0; display: flex; justify-content: end">
    <a href="#home"><fx-softbody anchored src="${logo}" alt="Home" style="height: 40px"></fx-softbody></a>
    </nav><div style="height: 3000px"></div>`);
  const { x, y, width } = await page.evaluate(() => self.tag.getBoundingClientRect().toJSON());
  assert.equal(width, 80);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  assert.equal((await run(page, 0)).asleep, true);

  await page.evaluate(() => scrollBy(0, 200));
  assert.equal((await run(page, 0.1)).asleep, false);
  assert.equal((await run(page, 6)).asleep, true);
  await page.mouse.move(x + 10, y + 20);
  await page.mouse.move(x + 40, y + 20);
  assert.equal((await run(page, 0.1)).asleep, false);

  await page.mouse.down();
  await page.mouse.move(x - 100, y + 100, { steps: 3 });
  assert.ok((await run(page, 0.5)).x < 35);
  await page.mouse.up();
  assert.equal(await page.evaluate(() => location.hash), '');
  await run(page, 6);
  await page.mouse.click(x + 40, y + 20);
  await page.waitForFunction(() => location.hash === '#home');
  assert.deepEqual(page.problems, []);
});

test('slotted images are read out, and not shown twice', async () => {
  const page = await open(
    `<fx-softbody><img slot="jelly" src="${logo}" alt="Our logo"></fx-softbody>`,
  );
  assert.match(
    JSON.stringify(await page.accessibility.snapshot({ interestingOnly: false })),
    /Our logo/,
  );
  assert.equal(
    await page.evaluate(() =>
      document.elementsFromPoint(20, 20).some((found) => found.matches('img')),
    ),
    false,
  );
  assert.deepEqual(page.problems, []);
});

test('under reduced motion it starts at rest, and moves when handled', async () => {
  const page = await open('<fx-softbody count="5"></fx-softbody>', {
    prepare: (tab) =>
      tab.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]),
  });
  const resting = await run(page, 0);
  assert.ok(resting.asleep && resting.y > 300);
  await page.mouse.move(resting.x - 20, resting.y);
  await page.mouse.move(resting.x, resting.y);
  assert.equal((await run(page, 0)).asleep, true);
  await page.mouse.down();
  await page.evaluate(() => (self.tag.speed = 1));
  await page.waitForFunction(async () => (await self.tag.inspect()).time > 0);
  assert.deepEqual(page.problems, []);
});
