import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tagsReady } from '../../tools/site.js';
import { tagHtml, EFFECT_NAMES } from '../support/every-tag.js';
import {
  allTags,
  findBlankTags,
  nextFrames,
  TAG_SELECTOR,
  testSite,
  evaluateWithGlContexts,
} from '../support/pages.js';

const site = await testSite();

test('a hundred tags all draw, on one context', async () => {
  const tags = Array.from({ length: 100 }, (_, index) =>
    tagHtml(
      EFFECT_NAMES[index % EFFECT_NAMES.length],
      'paused style="float: left; width: 80px; height: 60px"',
    ),
  );
  const page = await site.open(tags.join(''));
  assert.deepEqual(await findBlankTags(page), []);
  assert.equal(await evaluateWithGlContexts(page, (contexts) => contexts.length), 1);
  assert.deepEqual(page.problems, []);
});

test('mounted and removed many times, the tags leave no element, listener or GPU object behind', async () => {
  const page = await site.open(
    `<main></main>${tagHtml('hyperspace', 'paused style="width: 50px"')}`,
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
  async function countAfterRemounts(rounds) {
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
      TAG_SELECTOR,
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
  const [before, later] = [await countAfterRemounts(2), await countAfterRemounts(20)];
  for (const count of Object.keys(before))
    assert.ok(later[count] <= before[count], `${count}: ${before[count]}, then ${later[count]}`);
  assert.deepEqual(page.problems, []);
});
