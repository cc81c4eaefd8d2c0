import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { findOnPath, installDebianPackages } from '../../tools/browser.js';
import { tagsReady } from '../../tools/site.js';
import { tagHtml, EFFECT_NAMES, KEEP_MOVING_ATTRIBUTES } from '../support/every-tag.js';
import { recordErrors, testSite } from '../support/pages.js';

if (!findOnPath(['ffprobe'])) installDebianPackages(['ffmpeg']);
const site = await testSite();
const folder = mkdtempSync(join(tmpdir(), 'fx-record-'));
after(() => rmSync(folder, { recursive: true }));

async function open(html, options) {
  const page = await site.open(html, { prepare: recordErrors, ...options });
  await page.evaluate(async () => {
    ({ record: window.record } = await import('/dist/cdn/fx-record.js'));
    window.tag = document.querySelector('#tag');
  });
  return page;
}

/** Records `#tag`, and returns what ffmpeg finds in the file: its stream, and its frames as RGBA. */
async function recordVideo(page, options) {
  const { type, bytes } = await page.evaluate(async (given) => {
    const blob = await window.record(window.tag, given);
    return { type: blob.type, bytes: [...new Uint8Array(await blob.arrayBuffer())] };
  }, options);
  const file = join(folder, 'video');
  writeFileSync(file, Buffer.from(bytes));
  const run = (command, args) =>
    execFileSync(command, ['-v', 'error', ...args], { maxBuffer: Infinity });
  const [stream] = JSON.parse(
    run('ffprobe', ['-count_frames', '-show_streams', '-of', 'json', file]),
  ).streams;
  // Only this decoder reads a WebM's alpha.
  const decoder = stream.codec_name === 'vp9' ? ['-c:v', 'libvpx-vp9'] : [];
  const raw = run('ffmpeg', [...decoder, '-i', file, '-f', 'rawvideo', '-pix_fmt', 'rgba', '-']);
  const { width, height } = stream;
  const size = 4 * width * height;
  const frames = Array.from({ length: raw.length / size }, (_, at) =>
    raw.subarray(at * size, (at + 1) * size),
  );
  const pixel = (x, y) => [...frames[0].subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
  return {
    type,
    width,
    height,
    codec: stream.codec_name,
    count: Number(stream.nb_read_frames),
    frames,
    pixel,
  };
}

const assertColor = (actual, expected) =>
  assert.ok(
    expected.every((channel, at) => Math.abs(channel - actual[at]) <= 12),
    `${actual} is not ${expected}`,
  );
const meanDifference = (first, second) =>
  first.reduce((sum, channel, at) => sum + Math.abs(channel - second[at]), 0) / first.length;

for (const name of EFFECT_NAMES) {
  test(`<fx-${name}> gives a moving MP4 of the exact size and frame count`, async () => {
    const moving = KEEP_MOVING_ATTRIBUTES[name].replace(/speed=\S+/, '');
    const page = await open(tagHtml(name, `id="tag" paused ${moving} style="width: 200px"`));
    const video = await recordVideo(page, { seconds: 0.8, fps: 15, width: 180, height: 320 });
    const { type, codec, width, height, count, frames } = video;
    assert.deepEqual([type, codec, width, height, count], ['video/mp4', 'h264', 180, 320, 12]);
    assert.ok(meanDifference(frames[0], frames.at(-1)) > 0.05);
    assert.deepEqual(page.problems, []);
  });
}

for (const [name, attributes, fps, expectedCount] of [
  ['ribbon', 'loop="4" speed="2"', 20, 40],
  ['hyperspace', 'loop="2"', 20, 40],
  ['coaster', 'preset="classic" camera="chase" speed="8"', 10],
]) {
  test(`by default <fx-${name}> is recorded for one loop, whose last frame leads into its first`, async () => {
    const page = await open(
      tagHtml(name, `id="tag" paused quality="low" ${attributes} style="width: 160px"`),
    );
    const { frames, count } = await recordVideo(page, { fps });
    if (expectedCount) assert.equal(count, expectedCount);
    const steps = frames.slice(1).map((frame, at) => meanDifference(frame, frames[at]));
    const seam = meanDifference(frames.at(-1), frames[0]);
    // Compression adds a little, because the first frame is a key frame.
    const neighbours = Math.max(...steps.slice(0, 2), ...steps.slice(-2));
    assert.ok(seam < 1.5 * neighbours + 0.5, `${seam} beside steps of ${neighbours}`);
    assert.ok(seam < meanDifference(frames[count >> 1], frames[0]));
  });
}

const CARD = `<style>.card i { position: absolute; right: 0; bottom: 0; width: 40px; height: 20px; background: #0f0 }</style>
  <fx-hyperspace id="tag" class="card" stars="0" style="width: 200px; height: 100px; background: #c03"><i></i></fx-hyperspace>`;

test('a video has the background and the content, laid out for its own shape', async () => {
  const page = await open(CARD.replace('stars="0"', 'preset="classic" stars="0"'));
  const { pixel } = await recordVideo(page, { seconds: 0.1, width: 200, height: 400 });
  assertColor(pixel(10, 10), [204, 0, 51]);
  // The video has four times the tag's area, so the corner piece is 80×40.
  assertColor(pixel(128, 368), [0, 255, 0]);
  assertColor(pixel(110, 368), [204, 0, 51]);
});

test('a see-through tag gets the page’s colour, and a WebM can be transparent', async () => {
  const page = await open(
    `<body style="background: #036">${tagHtml('ribbon', 'id="tag" paused preset="classic" path="M0 50H100" texture="" colors="#fc0" thickness="20" style="width: 200px; height: 100px"')}`,
  );
  assertColor((await recordVideo(page, { seconds: 0.1 })).pixel(100, 4), [0, 51, 102, 255]);
  const clear = await recordVideo(page, {
    seconds: 0.1,
    format: 'webm',
    background: 'transparent',
  });
  assert.deepEqual([clear.type, clear.codec, clear.count], ['video/webm', 'vp9', 3]);
  assert.ok(clear.pixel(100, 4)[3] < 8 && clear.pixel(100, 50)[3] > 247);
});

test('the live tag and the page are left as they were, with progress reported and no events', async () => {
  const page = await open(
    CARD.replace('<i>', '<input type="radio" name="plan" checked><i>').replace('id=', 'paused id='),
  );
  await tagsReady(page);
  const result = await page.evaluate(async () => {
    const { tag, record } = window;
    const state = async () => [
      document.body.innerHTML,
      await tag.inspect(),
      tag.querySelector('input').checked,
    ];
    const before = await state();
    const [events, shares] = [[], []];
    addEventListener('fx-ready', ({ type }) => events.push(type), true);
    await record(tag, { seconds: 1, onProgress: (share) => shares.push(share) });
    return { before, after: await state(), events, shares };
  });
  assert.deepEqual([result.after, result.events, result.shares.at(-1)], [result.before, [], 1]);
});

test('a signal cancels it, and the next recording works', async () => {
  const page = await open(CARD);
  const outcome = await page.evaluate(async () => {
    const cancel = new AbortController();
    const options = { seconds: 600, signal: cancel.signal, onProgress: () => cancel.abort() };
    const { name } = await window.record(window.tag, options).catch((error) => error);
    return [name, document.querySelectorAll('fx-hyperspace').length];
  });
  assert.deepEqual(outcome, ['AbortError', 1]);
  assert.equal((await recordVideo(page, { seconds: 0.1 })).count, 3);
  assert.deepEqual(page.problems, []);
});

test('bad options and a missing codec are rejected with the cause', async () => {
  const page = await open(CARD);
  await tagsReady(page);
  const messageFor = (options) =>
    page.evaluate((given) => window.record(window.tag, given).catch(String), options);
  assert.match(
    await messageFor({ width: 4000, height: 4000 }),
    /4000×4000; the limit is 3840×2160/,
  );
  assert.match(await messageFor({ width: 301 }), /even numbers for an MP4/);
  assert.match(await messageFor({ background: 'transparent' }), /use format: "webm"/);
  assert.match(await messageFor({ seconds: '5' }), /seconds is 5; expected a number/);
  assert.match(await messageFor({ format: 'gif' }), /expected mp4 or webm/);
  await page.workers()[0].evaluate(() => delete self.VideoEncoder);
  assert.match(await messageFor({}), /this browser cannot encode H.264/);
});

test('it works under a strict policy, and only then is the encoder fetched', async () => {
  const start = site.requests.length;
  const page = await site.open(
    `<link rel="stylesheet" href="/small.css">${tagHtml('hyperspace', 'id="tag"', 'Hello')}`,
    {
      headers: { 'content-security-policy': "default-src 'self'" },
    },
  );
  await tagsReady(page);
  assert.deepEqual(
    site.requests.slice(start).filter((path) => path.includes('record')),
    [],
  );
  await page.evaluate(async () => {
    ({ record: window.record } = await import('/dist/cdn/fx-record.js'));
    window.tag = document.querySelector('#tag');
  });
  assert.equal((await recordVideo(page, { seconds: 0.1 })).count, 3);
  assert.deepEqual(page.problems, []);
});
