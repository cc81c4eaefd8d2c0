import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { tagsReady } from '../../tools/site.js';
import { tagHtml } from '../support/every-tag.js';
import { waitForMoreFrames, oneTag, recordErrors, testSite } from '../support/pages.js';
import { SAMPLE_FILES } from '../support/sample-files.js';

const site = await testSite();
const svg = (path, shapes) =>
  site.file(
    path,
    'image/svg+xml',
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${shapes}</svg>`,
  );
const standIn = (path, extension) =>
  site.file(path, SAMPLE_FILES[extension].type, SAMPLE_FILES[extension].body);

const TRIANGLE = '<path d="M4 1 8 8H1z" fill="#26c"/>';
const SHAPE = svg('/shape.svg', TRIANGLE);
const FOREIGN_OBJECT = svg('/foreign.svg', `<foreignObject width="1" height="1"/>${TRIANGLE}`);
const EMPTY = svg('/empty.svg', '');
const PHOTO = standIn('/photo.png', '.png');
const GARBAGE = site.file('/garbage.png', 'image/png', 'not what its name says');
const MISSING = '/missing.png';
const STALLED = '/stalled.png';
// The answer must not be cached, or the browser would queue all requests for it behind the first.
site.routes.set(
  STALLED,
  (response) => response.writeHead(200, { 'cache-control': 'no-store' }).flushHeaders() ?? true,
);

const BROKEN_FILES = [GARBAGE, MISSING];
/** For each tag, the attributes to try. Errors are found on the page, in a job or on the stage. */
const INPUTS = {
  ribbon: {
    src: { good: [SHAPE, FOREIGN_OBJECT], bad: [EMPTY, ...BROKEN_FILES] },
    path: { good: ['M0 0 9 9'], bad: ['hello'] },
  },
  hyperspace: {
    texture: { good: [PHOTO, FOREIGN_OBJECT], bad: BROKEN_FILES },
    colors: { good: ['red'], bad: ['e4002b', 'var(--unset)'] },
  },
  softbody: {
    src: { good: [PHOTO, FOREIGN_OBJECT], bad: [EMPTY, ...BROKEN_FILES] },
    speed: { good: ['2'], bad: ['fast'] },
  },
  breakout: { src: { good: [standIn('/levels.txt', '.txt'), SHAPE], bad: BROKEN_FILES } },
  coaster: { src: { good: [standIn('/track.csv', '.csv')], bad: BROKEN_FILES } },
};

const anyChange = fc.constantFrom(
  ...Object.entries(INPUTS).flatMap(([name, attributes]) =>
    Object.entries(attributes).flatMap(([attribute, { good, bad }]) =>
      [null, ...good, ...bad, ...(/src|texture/.test(attribute) ? [STALLED] : [])].map((value) => ({
        name,
        attribute,
        value,
        isBad: bad.includes(value),
      })),
    ),
  ),
);

test('among broken and stalled content, good tags draw, promises settle and errors match the values', async () => {
  const tags = Object.keys(INPUTS).map((name) => tagHtml(name, `id="${name}" paused`));
  const page = await site.open(`${oneTag()}${tags.join('')}`, { prepare: recordErrors });
  await page.evaluate(() => (window.promises = []));
  const current = new Map();
  const rounds = fc.sample(fc.array(anyChange, { minLength: 3, maxLength: 6 }), {
    seed: 14,
    numRuns: 14,
  });

  for (const changes of rounds) {
    for (const change of changes) current.set(`${change.name} ${change.attribute}`, change);
    await page.evaluate(async (list) => {
      for (const { name, attribute, value } of list) {
        const tag = document.getElementById(name);
        if (value === null) tag.removeAttribute(attribute);
        else tag.setAttribute(attribute, value);
        window.promises.push(tag.ready, tag.advance(0.05), tag.toBlob());
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, changes);

    for (const name of Object.keys(INPUTS)) {
      const own = [...current.values()].filter((change) => change.name === name);
      // Its calls wait for its file, and must hold up no other tag.
      if (own.some(({ value }) => value === STALLED)) continue;
      const states = await page.$eval(`#${name}`, async (tag) => {
        await tag.inspect();
        return [tag.matches(':state(ready)'), tag.matches(':state(error)')];
      });
      assert.deepEqual(states, [true, own.some(({ isBad }) => isBad)], JSON.stringify(own));
    }
    await page.$eval('fx-hyperspace:not([id])', async (tag) => {
      const { frames } = await tag.inspect();
      while ((await tag.inspect()).frames === frames) await new Promise(requestAnimationFrame);
    });
  }

  await page.evaluate(() => {
    for (const tag of document.querySelectorAll('[id]')) tag.remove();
    return Promise.allSettled(window.promises);
  });
  const errors = await page.evaluate(() => window.fxErrors);
  assert.ok(errors.length > 5);
  assert.deepEqual(
    errors.filter((message) => /cannot draw|stalled|foreign/.test(message)),
    [],
  );
  assert.deepEqual(
    page.problems.filter((problem) => !/^<fx-|404/.test(problem)),
    [],
  );
});

test('ready rejects when a tag is removed while its file loads', async () => {
  const page = await site.open(tagHtml('ribbon', `src="${STALLED}"`));
  await page.waitForFunction(() =>
    document.querySelector('fx-ribbon').shadowRoot.querySelector('canvas'),
  );
  const outcome = await page.$eval('fx-ribbon', (tag) => (tag.remove(), tag.ready.catch(String)));
  assert.equal(outcome, 'Error: the tag was removed');
});

test('a file that failed is fetched again when its URL is set again', async () => {
  let requests = 0;
  site.routes.set('/flaky.svg', (response) =>
    requests++ ? site.routes.get(SHAPE)(response) : response.writeHead(503).end(),
  );
  const page = await site.open(tagHtml('ribbon', 'paused src="/flaky.svg"'));
  const states = await page.$eval('fx-ribbon', async (tag) => {
    await tag.ready;
    const before = tag.matches(':state(error)');
    tag.setAttribute('src', '/flaky.svg');
    await tag.inspect();
    return [before, tag.matches(':state(error)')];
  });
  assert.deepEqual([states, requests], [[true, false], 2]);
});

test('out of view, an error follows the current file and never blames the next one', async () => {
  const page = await site.open(tagHtml('ribbon', 'loading="eager" style="margin-top: 300vh"'), {
    prepare: recordErrors,
  });
  await tagsReady(page);
  await page.$eval('fx-ribbon', (tag, url) => void (tag.src = url), EMPTY);
  await page.waitForSelector(':state(error)');
  await page.$eval('fx-ribbon', (tag, url) => void (tag.src = url), STALLED);
  await page.$eval('fx-ribbon', async (tag) => {
    tag.scrollIntoView();
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  });
  assert.equal(await page.$(':state(error)'), null);
  assert.deepEqual(
    await page.evaluate(() => window.fxErrors.map((message) => message.split(':')[0])),
    [`<fx-ribbon> src="${EMPTY}"`],
  );
});

test('a tag whose canvas throws reports it and rejects ready, and its neighbour goes on', async () => {
  const page = await site.open(oneTag(), { prepare: recordErrors });
  await tagsReady(page);
  await page.workers()[0].evaluate(() => {
    OffscreenCanvas.prototype.getContext = () => {
      throw new Error('out of canvases');
    };
  });
  const outcome = await page.evaluate(() => {
    // Without the waits between retries.
    const { setTimeout: wait } = window;
    window.setTimeout = (run, delayMs) =>
      wait(run, [500, 2000, 6000].includes(delayMs) ? 0 : delayMs);
    const tag = document.body.appendChild(document.createElement('fx-hyperspace'));
    return tag.ready.catch(String).finally(() => tag.remove());
  });
  assert.equal(outcome, 'Error: out of canvases');
  assert.deepEqual(await page.evaluate(() => window.fxErrors), [
    '<fx-hyperspace> cannot draw: out of canvases',
  ]);
  await waitForMoreFrames(page);
});

for (const [kind, provoke] of Object.entries({
  exception: () => void setTimeout('throw new Error("stray")'),
  rejection: () => void setTimeout('Promise.reject(new Error("stray"))'),
})) {
  test(`a stray ${kind} in the worker becomes an fx-error, and the tags go on`, async () => {
    const page = await site.open(oneTag(), { prepare: recordErrors });
    await tagsReady(page);
    await page.workers()[0].evaluate(provoke);
    await page.waitForFunction(() => window.fxErrors.some((message) => message.includes('stray')));
    await waitForMoreFrames(page);
    assert.equal(await page.$(':state(error)'), null);
  });
}
