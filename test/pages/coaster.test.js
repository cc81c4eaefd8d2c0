import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openSite, tagsReady } from '../../tools/site.js';

const site = await openSite();
after(() => site.close());

/** With no scenery, there are fewer shaders to compile. */
async function open(attributes, options = {}) {
  const page = await site.open(
    `<fx-coaster scenery="none" ${attributes}></fx-coaster>${'<p>Text</p>'.repeat(80)}`,
    {
      scripts: ['fx-coaster.js'],
      width: 320,
      height: 400,
      ...options,
    },
  );
  await tagsReady(page);
  await page.evaluate(() => {
    self.tag = document.querySelector('fx-coaster');
    self.picture = async () => new Uint8Array(await (await self.tag.toBlob()).arrayBuffer()).join();
  });
  return page;
}

const remember = (page) => page.evaluate(async () => void (self.first = await self.picture()));
const untilPictureChanges = (page) =>
  page.waitForFunction(async () => (await self.picture()) !== self.first);

test('dragging and the arrow keys look around, and the view comes back', async () => {
  const page = await open('progress="0.1" alt="A ride" min-pixel-ratio="1"');
  await remember(page);
  await page.mouse.move(100, 90);
  await page.mouse.down();
  await page.mouse.move(220, 100, { steps: 3 });
  await untilPictureChanges(page);
  await page.mouse.up();
  await page.waitForFunction(async () => {
    await self.tag.advance(4);
    return (await self.picture()) === self.first;
  });
  await page.keyboard.down('ArrowLeft');
  await untilPictureChanges(page);
  await page.keyboard.up('ArrowLeft');
  assert.deepEqual(page.problems, []);
  await page.close();
});

test('the wheel and a vertical swipe scroll the page, and a sideways swipe turns the orbit', async () => {
  const page = await open('progress="0.1" camera="orbit"', { hasTouch: true });
  await remember(page);
  const swipe = async (acrossStep, downStep) => {
    await page.touchscreen.touchStart(100, 150);
    for (let step = 1; step <= 5; step++)
      await page.touchscreen.touchMove(100 + acrossStep * step, 150 + downStep * step);
    await page.touchscreen.touchEnd();
  };
  await swipe(25, 0);
  await untilPictureChanges(page);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.mouse.move(100, 100);
  await page.mouse.wheel({ deltaY: 10 });
  await page.waitForFunction(() => scrollY === 10);
  await swipe(0, -20);
  await page.waitForFunction(() => scrollY > 20);
  await page.close();
});

test('under reduced motion, looking around does not start the ride', async () => {
  const prepare = (page) =>
    page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  const page = await open('', { prepare });
  await remember(page);
  await page.mouse.move(100, 90);
  await page.mouse.down();
  await page.mouse.move(200, 90);
  await untilPictureChanges(page);
  assert.equal((await page.evaluate(() => self.tag.inspect())).distance, 0);
  await page.close();
});

test('the HUD is styled under a strict CSP, and readers load only when needed', async () => {
  site.requests.length = 0;
  const headers = {
    'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'",
  };
  const page = await open('paused hud color-by="speed"', { headers });
  const ramp = await page.waitForSelector('fx-coaster >>> .ramp');
  const { width, backgroundImage } = await ramp.evaluate((node) => {
    const { width, backgroundImage } = getComputedStyle(node);
    return { width, backgroundImage };
  });
  assert.equal(width, '40px');
  assert.match(backgroundImage, /linear-gradient/);
  const lazyChunks = () =>
    site.requests.filter((path) => /coaster-(table|generate)/.test(path)).length;
  assert.equal(lazyChunks(), 0);
  const path = site.file('/track.csv', 'text/csv', 'x,y,z\n0,5,0\n30,5,0');
  const { length } = await page.evaluate((src) => Object.assign(self.tag, { src }).inspect(), path);
  assert.equal(Math.round(length), 30);
  assert.equal(lazyChunks(), 1);
  assert.deepEqual(page.problems, []);
  await page.close();
});
