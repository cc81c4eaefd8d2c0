import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { tagsReady } from '../../tools/site.js';
import { forceDirectDrawing } from '../support/direct-drawing.js';
import { tagHtml } from '../support/every-tag.js';
import {
  findBlankTags,
  inspectAll,
  waitForMoreFrames,
  recordErrors,
  screenshot,
  smallTags,
  testSite,
  evaluateWithGlContexts,
} from '../support/pages.js';

const site = await testSite();
const outputsOf = async (page) => (await inspectAll(page)).map(({ output }) => output);
const openDirect = (html) =>
  site.open(html, {
    prepare: (page) =>
      Promise.all([recordErrors(page), page.evaluateOnNewDocument(forceDirectDrawing)]),
  });

/** The share of channels that differ. An edge can round the other way in a cell of the atlas. */
const difference = (first, second) =>
  first.data.filter((channel, at) => Math.abs(channel - second.data[at]) > 2).length /
  first.data.length;

test('two tags draw directly and the rest on the atlas, and a removed tag frees its context', async () => {
  const page = await openDirect(smallTags(Array(4).fill('hyperspace'), 'paused'));
  assert.deepEqual(await findBlankTags(page), []);
  assert.deepEqual((await outputsOf(page)).sort(), ['atlas', 'atlas', 'direct', 'direct']);
  for (let round = 0; round < 3; round++) {
    await page.evaluate(async () => {
      const tags = [...document.querySelectorAll('fx-hyperspace')];
      for (const tag of tags) tag.remove();
      while (tags.some((tag) => tag.matches(':state(ready)')))
        await new Promise(requestAnimationFrame);
      document.body.append(...tags.slice(0, 2));
    });
    assert.deepEqual(await outputsOf(page), ['direct', 'direct']);
  }
  assert.equal(
    await evaluateWithGlContexts(page, (all) => all.filter((gl) => !gl.isContextLost()).length),
    3,
  );
  assert.deepEqual(page.problems, []);
});

test('after its own context is lost, a tag shows the same picture from the atlas', async () => {
  const page = await openDirect(smallTags(['ribbon', 'breakout'], 'paused'));
  await page.$$eval('[paused]', (tags) => Promise.all(tags.map((tag) => tag.advance(0.5))));
  assert.deepEqual([await findBlankTags(page), await outputsOf(page)], [[], ['direct', 'direct']]);
  const before = await screenshot(page);
  await evaluateWithGlContexts(page, (all) =>
    all.forEach((gl) => gl.getExtension('WEBGL_lose_context').loseContext()),
  );
  await page.$$eval('[paused]', async (tags) => {
    await Promise.all(tags.map((tag) => tag.advance(0)));
    while (tags.some((tag) => tag.shadowRoot.querySelectorAll('canvas').length > 1))
      await new Promise(requestAnimationFrame);
  });
  assert.deepEqual([await findBlankTags(page), await outputsOf(page)], [[], ['atlas', 'atlas']]);
  assert.ok(difference(await screenshot(page), before) < 0.0005);
  assert.deepEqual(await page.evaluate(() => window.fxErrors), []);
});

test('after the GPU process crashes, a tag that drew directly goes on', async () => {
  const page = await openDirect(smallTags(['hyperspace']));
  await tagsReady(page);
  await (await site.browser.target().createCDPSession()).send('Browser.crashGpuProcess');
  await waitForMoreFrames(page);
  for (let tries = 0; tries < 100 && (await findBlankTags(page)).length; tries++)
    await waitForMoreFrames(page);
  assert.deepEqual([await findBlankTags(page), await outputsOf(page)], [[], ['atlas']]);
});

test('with a GPU, a large tag draws directly and in high quality, and a small one on the atlas', async (context) => {
  // The worker's script starts with a stand-in for a GPU's name.
  const pattern = /stage\/worker-/;
  const pretend = `const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.RENDERER ? 'Apple GPU' : getParameter.call(this, name);
    };`;
  site.routes.set(pattern, (response, { url }) =>
    response
      .writeHead(200, { 'content-type': 'text/javascript' })
      .end(pretend + readFileSync(`.${url}`)),
  );
  context.after(() => site.routes.delete(pattern));
  const sizes = ['width: 800px; height: 520px', 'width: 100px'];
  const page = await site.open(
    sizes.map((size) => tagHtml('hyperspace', `max-fps="1" style="${size}"`)).join(''),
  );
  const reports = await inspectAll(page);
  assert.deepEqual(
    reports.map(({ output, quality }) => [output, quality]),
    [
      ['direct', 'high'],
      ['atlas', 'high'],
    ],
  );
});
