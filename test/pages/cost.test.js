import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tagsReady } from '../../tools/site.js';
import { markup, NAMES } from '../support/every-tag.js';
import {
  allTags,
  blankTags,
  inspectAll,
  keepDrawing,
  nextFrames,
  TAGS,
  testSite,
  withContexts,
} from '../support/pages.js';

const site = await testSite();
const fetchedSince = (start) =>
  site.requests.slice(start).filter((path) => path.startsWith('/dist/'));

test('below the fold only the entry is fetched, and then only the effect that comes near', async () => {
  const start = site.requests.length;
  const page = await site.open(
    NAMES.map((name) => markup(name, 'style="margin-top: 300vh"')).join(''),
  );
  await nextFrames(page, 20);
  assert.deepEqual([fetchedSince(start), page.workers()], [['/dist/cdn/fx-elements.js'], []]);
  await page.$eval('fx-hyperspace', (tag) => (tag.scrollIntoView(), tag.ready));
  const others = NAMES.filter((name) => name !== 'hyperspace');
  assert.deepEqual(
    fetchedSince(start).filter((path) => others.some((name) => path.includes(name))),
    [],
  );
});

test('nothing is fetched twice where nothing is cached', async () => {
  const start = site.requests.length;
  const page = await site.open(markup('ribbon', 'style="margin-top: 300vh"'), {
    scripts: ['fx-ribbon.js'],
    prepare: (tab) => tab.setCacheEnabled(false),
  });

  await page.$eval('fx-ribbon', (tag) => (tag.scrollIntoView(), tag.ready));
  assert.deepEqual(fetchedSince(start), [...new Set(fetchedSince(start))]);
});

test(
  'a tag’s own file is fetched without waiting for the stage',
  { timeout: 60_000 },
  async (context) => {
    const stage = /stage\/stage-/;
    const fileAsked = new Promise((resolve) => site.routes.set('/quarters.avif', resolve));
    site.routes.set(stage, () => true);
    context.after(() => [stage, '/quarters.avif'].forEach((route) => site.routes.delete(route)));
    const page = await site.open(markup('softbody', 'src="/quarters.avif"'));
    await fileAsked;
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
async function untilSilent() {
  for (let before; before !== self.wakeUps;) {
    before = self.wakeUps;
    await new Promise((resolve) => self.uncountedTimeout(resolve, 500));
  }
}

for (const [situation, stop, resume] of [
  [
    'scrolled away',
    (page) => page.evaluate(() => scrollTo(0, 2000)),
    (page) => page.evaluate(() => scrollTo(0, 0)),
  ],
  ['in a hidden tab', () => site.browser.newPage(), (page) => page.bringToFront()],
]) {
  test(`${situation}, neither thread has a frame, a timer or a message`, async () => {
    const page = await site.open(`<div style="height: 5000px">${allTags()}</div>`);
    await tagsReady(page);
    const threads = [page, page.workers()[0]];
    for (const thread of threads) await thread.evaluate(countWakeUps);
    await stop(page);
    for (const thread of threads) await thread.evaluate(untilSilent);
    const stopped = await inspectAll(page);
    await threads[1].evaluate(untilSilent);
    assert.deepEqual(await inspectAll(page), stopped);
    await resume(page);
    await keepDrawing(page);
  });
}

/** Every pixel of the atlas costs time from now on, as it does on a weak GPU. */
function weakenGpu() {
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
  const page = await site.open(allTags());
  await tagsReady(page);
  await page.workers()[0].evaluate(weakenGpu);
  await ratioIs(page, 'hyperspace', '< 0.8');
  await page.$$eval(TAGS, (tags) => tags.forEach((tag) => tag.pause()));
  await ratioIs(page, 'hyperspace', '=== 1');
  const { powerPreference } = await withContexts(page, ([gl]) => gl.getContextAttributes());
  assert.notEqual(powerPreference, 'high-performance');
});

test('so it does for a tag that the page animates, which then comes to rest', async () => {
  const page = await site.open(
    markup('coaster', 'progress="0" style="width: 400px; height: 300px"'),
  );
  await tagsReady(page);
  await page.workers()[0].evaluate(weakenGpu);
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

test('a hundred tags all draw, on one context', async () => {
  const tags = Array.from({ length: 100 }, (_, index) =>
    markup(NAMES[index % NAMES.length], 'paused style="float: left; width: 80px; height: 60px"'),
  );
  const page = await site.open(tags.join(''));
  assert.deepEqual(await blankTags(page), []);
  assert.equal(await withContexts(page, (contexts) => contexts.length), 1);
  assert.deepEqual(page.problems, []);
});

test('mounted and removed many times, the tags leave no element, listener or GPU object behind', async () => {
  const page = await site.open(
    `<main></main>${markup('hyperspace', 'paused style="width: 50px"')}`,
  );
  await tagsReady(page);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    self.liveObjects = new Set();
    const gl = WebGL2RenderingContext.prototype;
    for (const kind of [
      'Buffer',
      'Texture',
      'Program',
      'VertexArray',
      'Framebuffer',
      'Renderbuffer',
    ]) {
      const [create, destroy] = [gl[`create${kind}`], gl[`delete${kind}`]];
      gl[`create${kind}`] = function () {
        const object = create.call(this);
        self.liveObjects.add(object);
        return object;
      };
      gl[`delete${kind}`] = function (object) {
        self.liveObjects.delete(object);
        destroy.call(this, object);
      };
    }
  });
  const devtools = await page.createCDPSession();
  async function churn(rounds) {
    await page.evaluate(
      async (html, selector, count) => {
        const main = document.querySelector('main');
        let tags;
        for (let round = 0; round < count; round++) {
          main.innerHTML = html;
          tags = [...main.querySelectorAll(selector)];
          // Every other round is removed before it is ready.
          await (round % 2
            ? Promise.all(tags.map((tag) => tag.ready))
            : new Promise(requestAnimationFrame));
        }
        main.replaceChildren();
        while (tags.some((tag) => tag.matches(':state(ready)')))
          await new Promise(requestAnimationFrame);
        await document.querySelector('fx-hyperspace').advance(0);
      },
      allTags(),
      TAGS,
      rounds,
    );
    await nextFrames(page, 10);
    for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    return {
      nodes,
      jsEventListeners,
      gpuObjects: await worker.evaluate(() => self.liveObjects.size),
    };
  }
  const [before, later] = [await churn(2), await churn(20)];
  for (const count of Object.keys(before))
    assert.ok(later[count] <= before[count], `${count}: ${before[count]}, then ${later[count]}`);
  assert.deepEqual(page.problems, []);
});

/** Holds back a thread's long timers, until `runLongTimers()`. */
function holdLongTimers() {
  const { setTimeout: set, clearTimeout: clear } = self;
  const held = new Set();
  self.setTimeout = (run, delayMs) => (delayMs > 5000 ? (held.add(run), run) : set(run, delayMs));
  self.clearTimeout = (timer) => held.delete(timer) || clear(timer);
  self.untilLongTimer = async () => {
    while (!held.size) await new Promise((resolve) => set(resolve, 10));
  };
  self.runLongTimers = () => [...held].map((run) => set(run)).length;
}

test('a while after the last tag has gone, so has the worker, and the next tag starts another', async () => {
  const page = await site.open(allTags());
  await tagsReady(page);
  const [worker] = page.workers();
  await worker.evaluate(holdLongTimers);
  const show = (html) => page.$eval('body', (body, tags) => void (body.innerHTML = tags), html);
  const removeAll = () => show('').then(() => worker.evaluate(() => self.untilLongTimer()));

  await removeAll();
  await show(allTags('paused'));
  await tagsReady(page);
  assert.equal(await worker.evaluate(() => self.runLongTimers()), 0);

  await removeAll();
  const ended = new Promise((resolve) => page.once('workerdestroyed', resolve));
  await worker.evaluate(() => self.runLongTimers());
  await ended;
  await show(allTags());
  assert.deepEqual(await blankTags(page), []);
  assert.deepEqual(
    (await inspectAll(page)).map(({ thread }) => thread),
    NAMES.map(() => 'worker'),
  );
  assert.deepEqual(page.problems, []);
});

test('restored from the back/forward cache, the tags go on', async () => {
  const page = await site.open(allTags());
  await tagsReady(page);
  await keepDrawing(page);
  await page.evaluate(() =>
    addEventListener('pageshow', (event) => (window.wasRestored = event.persisted)),
  );
  const before = await inspectAll(page);
  await page.goto(site.origin + site.file('/elsewhere.html', 'text/html', '<p>Elsewhere'));
  await page.goBack();
  assert.equal(await page.evaluate(() => window.wasRestored), true);
  assert.ok((await inspectAll(page)).every(({ time }, index) => time >= before[index].time));
  await keepDrawing(page);
});
