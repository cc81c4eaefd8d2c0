import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chromeOptions, launchChrome } from '../../tools/browser.js';
import { openSite, tagsReady } from '../../tools/site.js';
import { PNG } from 'pngjs';
import { tagHtml, EFFECT_NAMES } from '../support/every-tag.js';
import {
  allTags,
  findBlankTags,
  inspectAll,
  waitForMoreFrames,
  recordErrors,
  TAG_SELECTOR,
  testSite,
  evaluateWithGlContexts,
} from '../support/pages.js';

const site = await testSite();
const errorsOf = (page) => page.evaluate(() => window.fxErrors);

async function pictures(page) {
  const files = await page.$$eval(TAG_SELECTOR, (tags) =>
    Promise.all(
      tags.map(async (tag) => [...new Uint8Array(await (await tag.toBlob()).arrayBuffer())]),
    ),
  );
  return files.map((bytes) => PNG.sync.read(Buffer.from(bytes)));
}

/** The share of channels that differ. An edge can round the other way in another cell of the atlas. */
const difference = (first, second) =>
  first.data.filter((channel, at) => Math.abs(channel - second.data[at]) > 2).length /
  first.data.length;

test('after a lost context, every tag draws the same picture again', async () => {
  const page = await site.open(allTags('paused'), { prepare: recordErrors });
  await tagsReady(page);
  const before = await pictures(page);
  await evaluateWithGlContexts(page, ([gl]) => gl.getExtension('WEBGL_lose_context').loseContext());
  const after = await pictures(page);
  EFFECT_NAMES.forEach((name, at) => assert.ok(difference(after[at], before[at]) < 0.002, name));
  await page.$$eval(TAG_SELECTOR, (tags) => tags.forEach((tag) => tag.play()));
  await waitForMoreFrames(page);
  assert.deepEqual(await errorsOf(page), []);
});

test('after the GPU process crashes, the pictures come back', async () => {
  const page = await site.open(allTags(), { prepare: recordErrors });
  await tagsReady(page);
  await (await site.browser.target().createCDPSession()).send('Browser.crashGpuProcess');
  await waitForMoreFrames(page);
  // Each tag's own canvas is lost too, and the browser restores those in its own time.
  for (let tries = 0; tries < 100 && (await findBlankTags(page)).length; tries++)
    await waitForMoreFrames(page);
  assert.deepEqual(await findBlankTags(page), []);
  assert.deepEqual(await errorsOf(page), []);
});

test('after the worker dies, the pictures come back from a new one', async () => {
  const page = await site.open(allTags(), { prepare: recordErrors });
  await tagsReady(page);
  const replaced = new Promise((resolve) => page.once('workercreated', resolve));
  await page.workers()[0].evaluate(() => void setTimeout(() => self.close()));
  await replaced;
  await waitForMoreFrames(page);
  assert.deepEqual(await findBlankTags(page), []);
  assert.deepEqual(
    (await inspectAll(page)).map(({ thread }) => thread),
    EFFECT_NAMES.map(() => 'worker'),
  );
  assert.deepEqual(
    await page.$$eval(TAG_SELECTOR, (tags) =>
      tags.map((tag) => tag.shadowRoot.querySelectorAll('canvas').length),
    ),
    EFFECT_NAMES.map(() => 1),
  );
  assert.deepEqual([await errorsOf(page), page.problems], [[], []]);
});

/** Answers the first `times` requests that match with an error, for the length of one test. */
function failRequests(context, pattern, times) {
  let failures = 0;
  site.routes.set(pattern, (response) => failures++ < times && response.writeHead(503).end());
  context.after(() => site.routes.delete(pattern));
  return () => failures;
}

for (const chunk of [
  'stage/worker-',
  'stage/stage-',
  'stage/hyperspace-effect-',
  'chunks/session-',
  'chunks/hyperspace-driver-',
]) {
  test(`when ${chunk}*.js fails once, a retry draws in the worker`, async (context) => {
    const requests = failRequests(context, new RegExp(chunk), 1);
    const page = await site.open(allTags(), { prepare: recordErrors });
    assert.deepEqual(await findBlankTags(page), []);
    assert.ok(requests() >= 2);
    assert.deepEqual(
      (await inspectAll(page)).map(({ thread }) => thread),
      EFFECT_NAMES.map(() => 'worker'),
    );
    assert.equal(await page.$(':state(error)'), null);
    if (chunk.startsWith('chunks'))
      assert.match((await errorsOf(page)).join(), /<fx-hyperspace> cannot draw: .*Failed to fetch/);
  });
}

test('an effect that never loads says so once, rejects ready, and stops no other tag', async (context) => {
  failRequests(context, /hyperspace-effect-/, Infinity);
  const page = await site.open(allTags(), { prepare: recordErrors });
  assert.match(
    await page.$eval('fx-hyperspace', (tag) => tag.ready.catch(String)),
    /Failed to fetch/,
  );
  assert.equal((await errorsOf(page)).length, 1);
  await page.$eval('fx-hyperspace', (tag) => tag.remove());
  assert.deepEqual(await findBlankTags(page), []);
});

test('without WebGL each tag says so once, and keeps its poster and content', async () => {
  const { args } = await chromeOptions();
  const plain = await openSite({
    browser: await launchChrome({
      args: [
        ...args.filter((flag) => !flag.includes('swiftshader')),
        '--disable-gpu',
        '--disable-software-rasterizer',
      ],
    }),
  });
  try {
    const content = '<p slot="poster">Poster</p><h1>Title</h1>';
    const page = await plain.open(
      EFFECT_NAMES.map((name) => tagHtml(name, 'loading="eager"', content)).join(''),
      { prepare: recordErrors },
    );
    const outcomes = await page.$$eval(TAG_SELECTOR, (tags) =>
      Promise.all(tags.map((tag) => tag.inspect().catch(String))),
    );
    assert.deepEqual(
      outcomes,
      EFFECT_NAMES.map(() => 'Error: WebGL is not available'),
    );
    const messages = EFFECT_NAMES.map(
      (name) => `<fx-${name}> cannot draw: WebGL is not available`,
    ).sort();
    assert.deepEqual((await errorsOf(page)).sort(), messages);
    assert.deepEqual(
      page.problems.filter((problem) => !/WebGL/.test(problem)),
      [],
    );
    const visible = await page.$$eval('p, h1', (nodes) =>
      nodes.every((node) =>
        node.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
      ),
    );
    assert.ok(visible);
  } finally {
    await plain.close();
  }
});

test('`currentErrors` lists the current errors, and drops each as it is fixed', async () => {
  const page = await site.open(tagHtml('ribbon', 'paused speed="fast" path="hello"'));
  const attributesAfter = (fixed) =>
    page.$eval(
      TAG_SELECTOR,
      async (tag, name) => {
        if (name) tag.removeAttribute(name);
        await tag.inspect();
        return tag.currentErrors.map(({ attribute }) => attribute);
      },
      fixed,
    );
  assert.deepEqual(await attributesAfter(), ['speed', 'path']);
  assert.deepEqual(await attributesAfter('path'), ['speed']);
  assert.deepEqual(await attributesAfter('speed'), []);
});
