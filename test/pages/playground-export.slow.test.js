import assert from 'node:assert/strict';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { PNG } from 'pngjs';
import { serve } from '../../tools/server.js';
import { testSite } from '../support/pages.js';
import {
  differingFraction,
  onTag,
  openDemo,
  pickFile,
  pictureAfterOneSecond,
  clickButton,
  savedFile,
  tagFrame,
} from '../support/playground.js';
import { SAMPLE_FILES } from '../support/sample-files.js';

const site = await testSite();
const open = (hash, viewport) => openDemo(site, `playground.html#${hash}`, viewport);

test('a download draws the design in any folder of a site, and from disk', async (context) => {
  const page = await open('fx-ribbon?paused');
  await clickButton(page, 'headline');
  await pickFile(page, 'src', 'my "logo" #1.svg', SAMPLE_FILES['.svg'].body);
  await pickFile(page, 'texture', 'index.html', SAMPLE_FILES['.png'].body);
  const designed = await pictureAfterOneSecond(page);
  const { name, bytes } = await savedFile(page, 'Download');
  assert.equal(name, 'fx-ribbon-page.zip');

  const root = await mkdtemp(join(tmpdir(), 'fx-download-'));
  const server = await serve({
    root,
    intercept: ({ url }, response) => url === '/favicon.ico' && response.writeHead(204).end(),
  });
  context.after(() => (server.close(), rm(root, { recursive: true })));
  const folder = join(root, 'some where', 'deep');
  const files = unzipSync(bytes);
  for (const [path, contents] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), contents);
  }
  assert.ok(files['fx-elements/LICENSES.txt']);

  const size = await tagFrame(page).evaluate(() => ({ width: innerWidth, height: innerHeight }));
  for (const base of [`${server.origin}/some%20where/deep`, pathToFileURL(folder).href]) {
    const unpacked = await openDemo(site, `${base}/index.html`, size);
    await unpacked.evaluate(() => customElements.whenDefined('fx-ribbon').then(() => undefined));
    assert.equal(differingFraction(designed, await pictureAfterOneSecond(unpacked)), 0, base);
    assert.equal(
      await unpacked.$eval('[slot=poster]', (poster) => poster.naturalWidth),
      size.width,
    );
    assert.equal(await onTag(unpacked, async (tag) => (await tag.inspect()).thread), 'worker');
    assert.deepEqual(unpacked.problems, []);
  }
});

test('the poster of an anchored jelly has the size of the preview', async () => {
  const page = await open('fx-softbody?paused&anchored&src=art/peach.svg');
  const { width, height } = PNG.sync.read((await savedFile(page, 'Save PNG')).bytes);
  assert.deepEqual(
    [width, height],
    await onTag(page, (tag) => [tag.clientWidth, tag.clientHeight]),
  );
});

test('a video shows its progress, can be cancelled, and has the chosen shape and length', async () => {
  const page = await open('fx-ribbon?paused&preset=classic');
  const setSeconds = (seconds) =>
    page.$eval('[name=seconds]', (field, value) => (field.value = value), seconds);
  await clickButton(page, 'Save video');
  await setSeconds(600);
  await clickButton(page, 'Record');
  await page.waitForFunction(() => document.querySelector('progress').value > 0);
  await clickButton(page, 'Cancel');
  await tagFrame(page).waitForFunction(() => document.querySelectorAll('fx-ribbon').length === 1);
  assert.equal(await page.$eval('[role=status]', (status) => status.textContent), '');

  await clickButton(page, 'Save video');
  await setSeconds(0.2);
  await page.click('[value=upright]');
  await page.select('[name=format]', 'WebM');
  const { name, bytes } = await savedFile(page, 'Record');
  assert.equal(name, 'fx-ribbon-upright.webm');
  const facts = await page.evaluate(
    async (src) => {
      const video = Object.assign(document.createElement('video'), { src });
      await new Promise((resolve) => (video.onloadedmetadata = resolve));
      return [video.videoWidth, video.videoHeight, Number(video.duration.toFixed(1))];
    },
    site.file('/saved.webm', 'video/webm', bytes),
  );
  assert.deepEqual(facts, [1080, 1920, 0.2]);
  assert.deepEqual(page.problems, []);
});
