import { after, afterEach } from 'node:test';
import { PNG } from 'pngjs';
import { openSite, tagsReady } from '../../tools/site.js';
import { tagHtml, EFFECT_NAMES, KEEP_MOVING_ATTRIBUTES, SAMPLE_EFFECT } from './every-tag.js';

export const TAG_SELECTOR = EFFECT_NAMES.map((name) => `fx-${name}`).join();

/** Tags that keep moving, small enough to share one screen. They need no inline style. */
export const smallTags = (names, attributes = '') =>
  `<link rel="stylesheet" href="/small.css">${names.map((name) => tagHtml(name, `${KEEP_MOVING_ATTRIBUTES[name]} ${attributes}`)).join('')}`;

export const allTags = (attributes) => smallTags(EFFECT_NAMES, attributes);

/** For a test of code that all tags share. Each further effect takes time to compile its shaders. */
export const oneTag = (attributes) => smallTags([SAMPLE_EFFECT], attributes);

/** A site for one test file, whose pages are closed after each test. */
export async function testSite() {
  const site = await openSite();
  site.file(
    '/small.css',
    'text/css',
    `${TAG_SELECTOR} { float: left; width: 200px; height: 150px }`,
  );
  afterEach(async () => {
    for (const page of (await site.browser.pages()).slice(1)) await page.close();
  });
  after(() => site.close());
  return site;
}

/** Records `fx-error` messages in `window.fxErrors`. Pass it as a page's `prepare`. */
export function recordErrors(page) {
  return page.evaluateOnNewDocument(() => {
    window.fxErrors = [];
    addEventListener('fx-error', (event) => window.fxErrors.push(event.message));
  });
}

export const inspectAll = (page) =>
  page.$$eval(TAG_SELECTOR, (tags) => Promise.all(tags.map((tag) => tag.inspect())));

export const nextFrames = (page, count) =>
  page.evaluate(async (frames) => {
    for (let left = frames; left > 0; left--) await new Promise(requestAnimationFrame);
  }, count);

export async function screenshot(target) {
  return PNG.sync.read(Buffer.from(await target.screenshot({ captureBeyondViewport: false })));
}

/** Waits until each tag is ready, and returns those whose place on the screen is one flat colour. */
export async function findBlankTags(page) {
  await tagsReady(page);
  await nextFrames(page, 2);
  const { data, width } = await screenshot(page);
  const boxes = await page.$$eval(TAG_SELECTOR, (tags) =>
    tags.map((tag) => ({ name: tag.localName, ...tag.getBoundingClientRect().toJSON() })),
  );
  const isBlank = ({ left, right, top, bottom }) => {
    const colors = new Set();
    for (let y = Math.ceil(top); y < bottom - 1; y++) {
      for (let x = Math.ceil(left); x < right - 1; x++)
        colors.add(data.readUInt32LE(4 * (y * width + x)));
    }
    return colors.size < 4;
  };
  return boxes.filter(isBlank).map(({ name }) => name);
}

/** Waits until every tag has drawn some more frames. */
export async function waitForMoreFrames(page) {
  const before = (await inspectAll(page)).map(({ frames }) => frames);
  await page.waitForFunction(
    async (selector, counts) => {
      const reports = await Promise.all(
        [...document.querySelectorAll(selector)].map((tag) => tag.inspect()),
      );
      return reports.every(({ frames }, index) => frames > counts[index] + 3);
    },
    {},
    TAG_SELECTOR,
    before,
  );
}

/** Calls `action` in the worker with the WebGL contexts that it holds. */
export async function evaluateWithGlContexts(page, action) {
  const [{ client }] = page.workers();
  const objectGroup = 'contexts';
  const { result } = await client.send('Runtime.evaluate', {
    expression: 'WebGL2RenderingContext.prototype',
    objectGroup,
  });
  const { objects } = await client.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId,
    objectGroup,
  });
  const call = await client.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: `function () { return (${action})(this); }`,
    returnByValue: true,
  });
  await client.send('Runtime.releaseObjectGroup', { objectGroup });
  return call.result.value;
}
