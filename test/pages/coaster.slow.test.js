import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { openSite, tagsReady } from '../../tools/site.js';

const site = await openSite();
after(() => site.close());
const example = site.file(
  '/demo/examples/story.html',
  'text/html',
  readFileSync('demo/examples/scroll-story.html', 'utf8')
    .replaceAll('../dist/', '/dist/')
    .replace(/<link rel="stylesheet".*/, '')
    .replace('<fx-coaster', '<fx-coaster quality="low" max-pixel-ratio="0.3"'),
);

async function openExample(options, prepare) {
  const page = await site.open('', { scripts: [], ...options });
  await prepare?.(page);
  await page.goto(site.origin + example);
  return page;
}

/** The stops that can be seen, as their years. */
const shownYears = () =>
  [...document.querySelectorAll('[slot=stop]')]
    .filter((stop) => stop.checkVisibility({ opacityProperty: true }))
    .map((stop) => stop.firstElementChild.textContent)
    .join();
const untilShown = (page, years) => page.waitForFunction(`(${shownYears})() === '${years}'`);
const ALL_YEARS = '2014,2017,2020,2023,TODAY';

/** CSS px from the page's top to each stop and sign. */
const scrollOffsets = (page) =>
  page.$eval('fx-coaster', async (tag) =>
    (await tag.profile()).story.map(
      ({ progress }) => progress * (document.documentElement.scrollHeight - innerHeight),
    ),
  );

test('the wheel and Tab both ride the timeline, and a link takes the ride to its stop', async () => {
  const page = await openExample({ width: 900, height: 500 });
  await tagsReady(page);
  await untilShown(page, '2014');
  const offsets = await scrollOffsets(page);
  await page.mouse.move(150, 250);
  await page.mouse.wheel({ deltaY: offsets[4] });
  await untilShown(page, '2020');
  const labels = [];
  for (const [index, offset] of offsets.slice(0, 3).entries()) {
    await page.keyboard.press('Tab');
    await page.waitForFunction((top) => Math.abs(scrollY - top) < 2, {}, offset);
    await untilShown(page, ['2014', '', '2017'][index]);
    labels.push(await page.$eval('fx-coaster', (tag) => tag.shadowRoot.activeElement.innerText));
  }
  assert.deepEqual(labels, [
    'Halden Cycles began in a shed',
    'Built by hand',
    'A shop by the harbour',
  ]);
  await page.focus('a');
  await untilShown(page, 'TODAY');
  assert.deepEqual(page.problems, []);
  await page.close();
});

test('on a phone held either way, a swipe rides on and no stop covers the train', async () => {
  const phone = { hasTouch: true, isMobile: true };
  const page = await openExample({ width: 390, height: 844, ...phone });
  await tagsReady(page);
  await page.touchscreen.touchStart(195, 150);
  for (let y = 140; y > 40; y -= 10) await page.touchscreen.touchMove(195, y);
  await page.touchscreen.touchEnd();
  await page.waitForFunction(() => scrollY > 50);
  // Only the train is left in the picture.
  const clear = { trackColor: '#0000', supportColor: '#0000', texture: null, scenery: 'none' };
  await page.$eval(
    'fx-coaster',
    (tag, clear) => void Object.assign(tag, clear, { trainColor: '#0f0' }),
    clear,
  );
  for (const [width, height] of [
    [390, 844],
    [844, 390],
  ]) {
    await page.setViewport({ width, height, ...phone });
    const counts = await page.$eval('fx-coaster', async (tag) => {
      const counts = [];
      for (const [index, { kind, progress }] of (await tag.profile()).story.entries()) {
        if (kind === 'sign') continue;
        const bitmap = await createImageBitmap(await Object.assign(tag, { progress }).toBlob());
        const context = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
        context.drawImage(bitmap, 0, 0, innerWidth, innerHeight);
        const greenIn = (element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          const { data } = context.getImageData(x, y, width, height);
          return data.filter((value, at) => at % 4 === 1 && value > data[at - 1] + 100).length;
        };
        counts.push({ covered: greenIn(tag.children[index]), all: greenIn(tag) });
      }
      return counts;
    });
    assert.equal(counts.length, 5);
    for (const { covered, all } of counts)
      assert.ok(covered === 0 && all > 200, `${covered} of ${all}`);
  }
  await page.close();
});

test('under reduced motion, and without WebGL, the stops are a list', async () => {
  const preparations = [
    (page) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]),
    (page) =>
      page.evaluateOnNewDocument(() => {
        window.Worker = undefined;
        OffscreenCanvas.prototype.getContext = HTMLCanvasElement.prototype.getContext = () => null;
      }),
  ];
  for (const prepare of preparations) {
    const page = await openExample({ width: 390, height: 844 }, prepare);
    await page.$eval('fx-coaster', (tag) => tag.ready.catch(() => undefined));
    await untilShown(page, ALL_YEARS);
    const boxes = await page.$$eval('[slot=stop]', (stops) =>
      stops.map((stop) => stop.getBoundingClientRect().toJSON()),
    );
    assert.ok(boxes.every((box, at) => box.height > 80 && box.top >= (boxes[at - 1]?.bottom ?? 0)));
    await page.close();
  }
});
