import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openSite, tagsReady } from '../../tools/site.js';
import { tagHtml, EFFECT_NAMES } from '../support/every-tag.js';
import {
  allTags,
  findBlankTags,
  inspectAll,
  waitForMoreFrames,
  nextFrames,
  oneTag,
  TAG_SELECTOR,
  testSite,
  evaluateWithGlContexts,
} from '../support/pages.js';

const site = await testSite();
const fetchedSince = (start) =>
  site.requests.slice(start).filter((path) => path.startsWith('/dist/'));

test('below the fold only the entry is fetched, and then only the effect that comes near', async () => {
  const start = site.requests.length;
  const page = await site.open(
    EFFECT_NAMES.map((name) => tagHtml(name, 'style="margin-top: 300vh"')).join(''),
  );
  await nextFrames(page, 20);
  assert.deepEqual([fetchedSince(start), page.workers()], [['/dist/cdn/fx-elements.js'], []]);
  await page.$eval('fx-hyperspace', (tag) => (tag.scrollIntoView(), tag.ready));
  const others = EFFECT_NAMES.filter((name) => name !== 'hyperspace');
  assert.deepEqual(
    fetchedSince(start).filter((path) => others.some((name) => path.includes(name))),
    [],
  );
});

for (const [source, head] of [
  ['the script line', () => '<script type="module" src="/dist/cdn/fx-elements.js"></script>'],
  [
    'the preload snippet',
    () =>
      readFileSync('dist/cdn/preload/fx-ribbon.html', 'utf8').replaceAll(
        '/fx-elements/',
        '/dist/cdn/',
      ),
  ],
]) {
  test(`from ${source}, a first frame's files are all requested before one arrives, and only once`, async (context) => {
    // A site of its own, whose cache is empty and may be filled.
    const fresh = await openSite({ browser: await site.browser.createBrowserContext() });
    context.after(() => fresh.close());
    const listed = readFileSync('dist/cdn/preload/fx-ribbon.html', 'utf8').match(
      /(?<="\/fx-elements\/)[^"]+/g,
    );
    const held = [];
    const stageFiles = listed.filter((file) => file.startsWith('stage/'));
    fresh.routes.set(/^\/dist\//, (response, { url }) => {
      response
        .setHeader('content-type', 'text/javascript')
        .setHeader('cache-control', 'max-age=60');
      held.push(() => response.end(readFileSync(`.${url}`)));
      const hasAll = stageFiles.every((file) => fresh.requests.includes(`/dist/cdn/${file}`));
      if (hasAll || !url.includes('/stage/'))
        for (const answer of held.splice(hasAll ? 0 : -1)) answer();
    });
    await tagsReady(
      await fresh.open(head() + tagHtml('ribbon', 'paused style="width: 100px"'), { scripts: [] }),
    );
    assert.deepEqual(
      fresh.requests.filter((path) => path.startsWith('/dist/')).sort(),
      listed.map((file) => `/dist/cdn/${file}`).sort(),
    );
  });
}

test(
  'a tag’s own file is fetched without waiting for the stage',
  { timeout: 60_000 },
  async (context) => {
    const stage = /stage\/stage-/;
    const fileRequested = new Promise((resolve) => site.routes.set('/quarters.avif', resolve));
    site.routes.set(stage, () => true);
    context.after(() => [stage, '/quarters.avif'].forEach((route) => site.routes.delete(route)));
    const page = await site.open(tagHtml('softbody', 'src="/quarters.avif"'));
    await fileRequested;
    assert.equal(await page.$(':state(ready)'), null);
  },
);

/** Counts the frames, timers and messages that a thread asks for from now on. */
function countWakeUps() {
  self.wakeUps = 0;
  self.uncountedTimeout = self.setTimeout.bind(self);
  for (const [owner, method] of [
    [self, 'requestAnimationFrame'],
    [self, 'setTimeout'],
    [self, 'setInterval'],
    [MessagePort.prototype, 'postMessage'],
  ]) {
    const original = owner[method];
    owner[method] = function (...args) {
      self.wakeUps++;
      return original.apply(this ?? self, args);
    };
  }
}

/** Resolves once a thread has asked for nothing for half a second. */
async function untilIdle() {
  for (let before; before !== self.wakeUps;) {
    before = self.wakeUps;
    await new Promise((resolve) => self.uncountedTimeout(resolve, 500));
  }
}

for (const [situation, tags, stop, resume] of [
  [
    'scrolled away',
    // An effect's own code could keep a timer. How a tag learns that it is hidden is shared.
    allTags(),
    (page) => page.evaluate(() => scrollTo(0, 2000)),
    (page) => page.evaluate(() => scrollTo(0, 0)),
  ],
  ['in a hidden tab', oneTag(), () => site.browser.newPage(), (page) => page.bringToFront()],
]) {
  test(`${situation}, neither thread has a frame, a timer or a message`, async () => {
    const page = await site.open(`<div style="height: 5000px">${tags}</div>`);
    await tagsReady(page);
    const threads = [page, page.workers()[0]];
    for (const thread of threads) await thread.evaluate(countWakeUps);
    await stop(page);
    for (const thread of threads) await thread.evaluate(untilIdle);
    const stopped = await inspectAll(page);
    await threads[1].evaluate(untilIdle);
    assert.deepEqual(await inspectAll(page), stopped);
    await resume(page);
    await waitForMoreFrames(page);
  });
}

/** Every pixel of the atlas costs time from now on, as it does on a weak GPU. */
function simulateSlowGpu() {
  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    const endMs = performance.now() + (this.width * this.height) / 3000;
    while (performance.now() < endMs);
    return transferToImageBitmap.call(this);
  };
}

const ratioIs = (page, name, check) =>
  page.waitForFunction(
    `document.querySelector('fx-${name}').inspect().then(({ pixelRatio }) => pixelRatio ${check})`,
  );

test('on a slow device the resolution steps down, and a still is sharp again', async () => {
  const page = await site.open(tagHtml('hyperspace', 'style="width: 400px; height: 300px"'));
  await tagsReady(page);
  await page.workers()[0].evaluate(simulateSlowGpu);
  await ratioIs(page, 'hyperspace', '< 0.8');
  await page.$$eval(TAG_SELECTOR, (tags) => tags.forEach((tag) => tag.pause()));
  await ratioIs(page, 'hyperspace', '=== 1');
  const { powerPreference } = await evaluateWithGlContexts(page, ([gl]) =>
    gl.getContextAttributes(),
  );
  assert.notEqual(powerPreference, 'high-performance');
});

test('the resolution also steps down for a tag that the page animates, and recovers when it stops', async () => {
  const page = await site.open(
    tagHtml('coaster', 'progress="0" style="width: 400px; height: 300px"'),
  );
  await tagsReady(page);
  await page.workers()[0].evaluate(simulateSlowGpu);
  await page.$eval('fx-coaster', (tag) => {
    self.timer = setInterval(() => (tag.progress = (tag.progress + 0.001) % 1), 10);
  });
  await ratioIs(page, 'coaster', '< 0.8');
  await page.evaluate(() => clearInterval(self.timer));
  await ratioIs(page, 'coaster', '=== 1');
  const frames = () => page.$eval('fx-coaster', async (tag) => (await tag.inspect()).frames);
  const atRest = await frames();
  await nextFrames(page, 20);
  assert.equal(await frames(), atRest);
});

/** Defers a thread's long timers, until `runLongTimers()`. */
function deferLongTimers() {
  const { setTimeout: set, clearTimeout: clear } = self;
  const held = new Set();
  self.setTimeout = (run, delayMs) => (delayMs > 5000 ? (held.add(run), run) : set(run, delayMs));
  self.clearTimeout = (timer) => held.delete(timer) || clear(timer);
  self.untilLongTimer = async () => {
    while (!held.size) await new Promise((resolve) => set(resolve, 10));
  };
  self.runLongTimers = () => [...held].map((run) => set(run)).length;
}

test('the worker ends a while after the last tag is removed, and the next tag starts another', async () => {
  const page = await site.open(oneTag());
  await tagsReady(page);
  await page.evaluate(deferLongTimers);
  const show = (html) => page.$eval('body', (body, tags) => void (body.innerHTML = tags), html);
  const removeAll = () => show('').then(() => page.evaluate(() => self.untilLongTimer()));

  await removeAll();
  await show(oneTag('paused'));
  await tagsReady(page);
  assert.equal(await page.evaluate(() => self.runLongTimers()), 0);

  await removeAll();
  const ended = new Promise((resolve) => page.once('workerdestroyed', resolve));
  await page.evaluate(() => self.runLongTimers());
  await ended;
  await show(oneTag());
  assert.deepEqual(await findBlankTags(page), []);
  assert.deepEqual(
    (await inspectAll(page)).map(({ thread }) => thread),
    ['worker'],
  );
  assert.deepEqual(page.problems, []);
});

test('restored from the back/forward cache, a tag keeps drawing', async () => {
  const page = await site.open(oneTag());
  await tagsReady(page);
  await waitForMoreFrames(page);
  await page.evaluate(() =>
    addEventListener('pageshow', (event) => (window.wasRestored = event.persisted)),
  );
  const before = await inspectAll(page);
  await page.goto(site.origin + site.file('/elsewhere.html', 'text/html', '<p>Elsewhere'));
  await page.goBack();
  assert.equal(await page.evaluate(() => window.wasRestored), true);
  assert.ok((await inspectAll(page)).every(({ time }, index) => time >= before[index].time));
  await waitForMoreFrames(page);
});
