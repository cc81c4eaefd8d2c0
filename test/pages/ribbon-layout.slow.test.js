import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { openSite, tagsReady } from '../../tools/site.js';

const site = await openSite();
after(() => site.close());

const RED = 'colors="red" thickness="20" twist="0"';
site.file(
  '/thread.css',
  'text/css',
  'p { margin: 0; height: 600px; --fx-anchor: 25% 50% } p:nth-child(even) { --fx-anchor: 75% 50% }',
);

async function isRedAt(page, x, y) {
  const shot = await page.screenshot({ captureBeyondViewport: false });
  const { data, width } = PNG.sync.read(Buffer.from(shot));
  const [red, green] = data.subarray(4 * (y * width + x));
  return red > 240 && green < 20;
}

for (const [thread, policy] of [
  ['worker', "default-src 'self'"],
  ['main', "default-src 'self'; worker-src 'none'"],
]) {
  test(`a thread of ten screens lies on its elements after a jump, on the ${thread} thread`, async () => {
    const page = await site.open(
      `<link rel="stylesheet" href="/thread.css"><fx-ribbon through="p" ${RED}>${'<p></p>'.repeat(10)}</fx-ribbon>`,
      { scripts: ['fx-ribbon.js'], headers: { 'content-security-policy': policy } },
    );
    await tagsReady(page);
    for (const index of [0, 7, 2]) {
      await page.evaluate((top) => scrollTo(0, top), 600 * index);
      const x = index % 2 ? 600 : 200;
      let tries = 0;
      while (!(await isRedAt(page, x, 300))) assert.ok(++tries < 100, `card ${index} is not met`);
    }
    const report = await page.$eval('fx-ribbon', (tag) => tag.inspect());
    assert.deepEqual([report.thread, report.pixelRatio], [thread, 1]);
    assert.deepEqual(
      page.problems.filter((problem) => !/worker/i.test(problem)),
      [],
    );
    await page.close();
  });
}

test('a ribbon loads the tracker only once it has content to avoid', async () => {
  const tracks = () => site.requests.some((path) => /element-tracker|avoidance/.test(path));
  site.requests.length = 0;
  const page = await site.open('<fx-ribbon paused></fx-ribbon>', { scripts: ['fx-ribbon.js'] });
  await tagsReady(page);
  assert.equal(tracks(), false);
  await page.$eval('fx-ribbon', (tag) => {
    tag.append('Late text');
    return tag.inspect();
  });
  assert.equal(tracks(), true);
  await page.close();
});

for (const [attributes, files] of Object.entries({
  '': ['element-tracker', 'avoidance', 'text-fade'],
  'through="h1" material="glass"': ['element-tracker', 'thread', 'materials'],
  'path="M0 0L9 9"': ['read-path'],
})) {
  test(`<fx-ribbon ${attributes}> asks for ${files.join(', ')} before the stage has come`, async () => {
    const stalled = /\/stage-/;
    const isAsked = (file) => site.requests.some((path) => path.includes(file));
    site.requests.length = 0;
    site.routes.set(stalled, () => true);
    const page = await site.open('');
    await page.evaluate(
      (html) => (document.body.innerHTML = html),
      `<fx-ribbon ${attributes}><h1>Launch day</h1></fx-ribbon>`,
    );
    try {
      for (let tries = 0; !files.every(isAsked); await sleep(50)) assert.ok(++tries < 200);
      assert.equal(isAsked('svg-file'), false);
    } finally {
      site.routes.delete(stalled);
      await page.close();
    }
  });
}
