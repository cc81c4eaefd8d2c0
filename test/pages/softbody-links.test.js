import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { tagsReady } from '../../tools/site.js';
import { nextFrames, screenshot, testSite } from '../support/pages.js';

const site = await testSite();

const FOOTER = readFileSync(
  new URL('../../demo/examples/portfolio-footer.html', import.meta.url),
  'utf8',
);

/** At `speed="0"` the tag takes input but stands still, so that `run()` alone moves its clock. */
async function openFooter({ prepare, ...viewport } = {}) {
  const html = FOOTER.replaceAll('../dist', '/dist').replace('<fx-softbody ', '$&speed="0" ');
  const page = await site.browser.newPage();
  await page.setViewport({ width: 800, height: 640, ...viewport });
  await prepare?.(page);
  await page.goto(site.origin + site.file('/demo/examples/footer.html', 'text/html', html));
  return page;
}

async function restingFooter(options) {
  const page = await openFooter(options);
  await tagsReady(page);
  await run(page, 15);
  return page;
}

function run(page, seconds) {
  return page.$eval(
    'fx-softbody',
    async (tag, seconds) => {
      await new Promise(requestAnimationFrame);
      Object.assign(tag, { paused: true, speed: 1 });
      await tag.advance(seconds);
      Object.assign(tag, { paused: false, speed: 0 });
    },
    seconds,
  );
}

/** The middle of a link's body, in the viewport. */
function centerOf(page, hash) {
  return page.$eval(
    'fx-softbody',
    async (tag, hash) => {
      const index = [...tag.querySelectorAll('[slot]')].findIndex((link) => link.hash === hash);
      const { outline } = (await tag.inspect()).bodies[index];
      const { x, y } = tag.getBoundingClientRect();
      const mean = (axis) => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
      return [x + mean(0), y + mean(1)];
    },
    hash,
  );
}

const reaches = (page, hash) => page.waitForFunction((hash) => location.hash === hash, {}, hash);
const hashOf = (page) => page.evaluate(() => location.hash);

async function violationsOf(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => [id, nodes[0].html]);
}

test('a mouse hovers over a link, opens its menu, drags it without following it, and clicks it', async () => {
  const page = await restingFooter();
  await page.evaluate(() => {
    self.heard = [];
    for (const type of ['fx-grab', 'fx-release', 'auxclick', 'contextmenu']) {
      addEventListener(type, (event) => {
        self.heard.push(`${type} ${(event.element ?? event.target).hash}`);
        event.preventDefault();
      });
    }
  });
  await page.mouse.move(...(await centerOf(page, '#direction')));
  await page.waitForSelector('[href="#direction"]:hover');
  await page.mouse.down({ button: 'middle' });
  await page.mouse.up({ button: 'middle' });
  await page.mouse.down();
  await page.mouse.move(200, 140, { steps: 4 });
  await run(page, 1);
  const [x, y] = await centerOf(page, '#direction');
  assert.ok(Math.hypot(x - 200, y - 140) < 25);
  await page.mouse.up();
  await run(page, 15);
  assert.equal(await hashOf(page), '');
  assert.deepEqual(
    await page.evaluate(() => self.heard),
    ['auxclick', 'fx-grab', 'fx-release'].map((type) => `${type} #direction`),
  );
  await page.mouse.click(...(await centerOf(page, '#sea')));
  await reaches(page, '#sea');
  await page.mouse.click(...(await centerOf(page, '#direction')), { button: 'right' });
  assert.ok((await page.evaluate(() => self.heard)).includes('contextmenu #direction'));
});

test('a finger drags a link, and taps one even while they all move', async () => {
  const page = await restingFooter({ width: 390, height: 700, hasTouch: true });
  const [x, y] = await centerOf(page, '#direction');
  await page.touchscreen.touchStart(x, y);
  for (const rise of [30, 80, 150]) await page.touchscreen.touchMove(x, y - rise);
  await run(page, 1);
  assert.ok((await centerOf(page, '#direction'))[1] < y - 120);
  await page.touchscreen.touchEnd();
  assert.equal(await hashOf(page), '');

  await page.$eval('fx-softbody', async (tag) => {
    tag.kick();
    tag.speed = 0.01;
    const start = (await tag.inspect()).frames;
    while ((await tag.inspect()).frames < start + 2) await new Promise(requestAnimationFrame);
  });
  await page.waitForFunction(
    () => !document.querySelector('fx-softbody').shadowRoot.querySelector('.placed'),
  );
  await page.touchscreen.tap(...(await centerOf(page, '#peaks')));
  await reaches(page, '#peaks');
});

test('Tab rings each body and Enter follows it; the theme is followed, and axe finds nothing', async () => {
  const page = await restingFooter();
  assert.deepEqual(await violationsOf(page), []);
  await page.focus('.button');
  for (const hash of ['#branding', '#motion']) {
    await page.keyboard.press('Tab');
    const ring = await (await page.$('fx-softbody >>> [part=focus-ring]')).boundingBox();
    const [x, y] = await centerOf(page, hash);
    assert.ok(Math.hypot(ring.x + ring.width / 2 - x, ring.y + ring.height / 2 - y) < 6);
  }
  await page.keyboard.press('Enter');
  await reaches(page, '#motion');

  await page.click('#dark');
  await page.waitForFunction(async () => {
    const tag = document.querySelector('fx-softbody');
    const { outline } = (await tag.inspect()).bodies[1];
    const context = new OffscreenCanvas(800, 640).getContext('2d');
    context.drawImage(await createImageBitmap(await tag.toBlob()), 0, 0);
    const mean = (axis) => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
    const { data } = context.getImageData(mean(0) - 10, mean(1) - 10, 20, 20);
    return data.filter((value, i) => i % 4 === 0 && value > 150).length > 220;
  });
  assert.deepEqual(await violationsOf(page), []);
});

test('without WebGL or script, the links are an ordinary row', async () => {
  const withoutWebGL = () => {
    delete self.Worker;
    for (const { prototype } of [OffscreenCanvas, HTMLCanvasElement]) {
      const { getContext } = prototype;
      prototype.getContext = function (kind, ...rest) {
        return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
      };
    }
  };
  for (const hasScript of [true, false]) {
    const page = await openFooter({
      prepare: (tab) =>
        hasScript ? tab.evaluateOnNewDocument(withoutWebGL) : tab.setJavaScriptEnabled(false),
    });
    if (hasScript) await page.waitForSelector('fx-softbody:state(error)');
    const links = await page.$$eval('[slot=jelly]', (all) =>
      all.map((link) => {
        link.scrollIntoView({ block: 'center' });
        const { x, y, width, height } = link.getBoundingClientRect();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        return link.checkVisibility({ opacityProperty: true }) && link.contains(hit);
      }),
    );
    assert.deepEqual(links, Array(15).fill(true));
    if (hasScript) assert.deepEqual(await violationsOf(page), []);
  }
});

test("a button's listeners fire, and a control of the content wins over a body behind it", async () => {
  const page = await site.open(`<fx-softbody gravity="0" style="height: 200px">
    <button id="front" style="position: relative; left: 400px; top: 90px">Front</button>
    <button id="body" slot="jelly" style="width: 200px; height: 80px"></button></fx-softbody>`);
  await tagsReady(page);
  await page.evaluate(() => {
    self.clicked = [];
    for (const button of document.querySelectorAll('button'))
      button.addEventListener('click', () => self.clicked.push(button.id));
  });
  for (const x of [415, 340]) await page.mouse.click(x, 100);
  assert.deepEqual(await page.evaluate(() => self.clicked), ['front', 'body']);
});

for (const deviceScaleFactor of [1, 2]) {
  test(`a badge at rest is drawn as the browser draws it, at a pixel ratio of ${deviceScaleFactor}`, async (t) => {
    const badge = (slot) =>
      `<a ${slot} style="display: block; box-sizing: border-box; width: 200px; padding: 12px; border: 2px solid #513; border-radius: 30px; background: #ffc53d; font: bold 20px/24px sans-serif; text-align: center">Motion design</a>`;
    const page = await site.open(
      `<fx-softbody gravity="0" gloss="0" shadow="0" style="height: 100px">${badge('slot="jelly"')}</fx-softbody>
      <div style="height: 100px; display: grid; place-content: center">${badge('')}</div>`,
      { width: 300, height: 200, deviceScaleFactor },
    );
    await tagsReady(page);
    await page.waitForFunction(
      async () => (await document.querySelector('fx-softbody').inspect()).bodies[0].asleep,
    );
    await nextFrames(page, 3);
    const { data } = await screenshot(page);
    let [either, alike] = [0, 0];
    for (let i = 0; i < data.length / 2; i += 4) {
      const [ours, theirs] = [i, i + data.length / 2].map((at) => [...data.subarray(at, at + 3)]);
      if (Math.min(...ours, ...theirs) > 240) continue;
      either++;
      if (ours.every((value, channel) => Math.abs(value - theirs[channel]) < 64)) alike++;
    }
    t.diagnostic(`${((100 * alike) / either).toFixed(1)}% of the pixels are alike`);
    assert.ok(alike / either > 0.97);
  });
}
