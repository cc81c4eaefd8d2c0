import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { crc32, deflateSync } from 'node:zlib';
import { tagsReady } from '../../tools/site.js';
import { recordErrors, screenshot, testSite } from '../support/pages.js';

const site = await testSite();
const QUARTERS = [
  [220, 40, 40],
  [40, 180, 80],
  [40, 80, 220],
  [240, 200, 40],
];
const quartersSvg = (inside = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">${inside}${QUARTERS.map(
    (color, at) => `<rect x="${at % 2}" y="${at >> 1}" width="1" height="1" fill="rgb(${color})"/>`,
  ).join('')}</svg>`;

async function encode(type, width, height, colors = QUARTERS) {
  const page = await site.browser.newPage();
  const dataUrl = await page.evaluate(
    (...[mime, across, down, fills]) => {
      const canvas = Object.assign(document.createElement('canvas'), {
        width: across,
        height: down,
      });
      const context = canvas.getContext('2d');
      fills.forEach((color, at) => {
        context.fillStyle = `rgb(${color})`;
        context.fillRect(((at % 2) * across) / 2, ((at >> 1) * down) / 2, across / 2, down / 2);
      });
      return canvas.toDataURL(mime, 0.95);
    },
    type,
    width,
    height,
    colors,
  );
  await page.close();
  return Buffer.from(dataUrl.split(',')[1], 'base64');
}

/** A JPEG that is stored on its side, with the EXIF orientation (6) that stands it up. */
async function sidewaysJpeg(width, height) {
  const jpeg = await encode(
    'image/jpeg',
    height,
    width,
    [1, 3, 0, 2].map((at) => QUARTERS[at]),
  );
  const exif = Buffer.from(
    'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
    'hex',
  );
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

const jelly = (src) =>
  `<fx-softbody anchored src="${src}" style="width: 200px; height: 200px"></fx-softbody>`;
const pixel = ({ data, width }, x, y) => [
  ...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3),
];

async function assertQuarters(page) {
  await tagsReady(page);
  const shot = await screenshot(page);
  // Close to where the quarters meet, so that a blurred picture fails too.
  const shown = QUARTERS.map((_color, at) => pixel(shot, at % 2 ? 108 : 91, at >> 1 ? 108 : 91));
  const error = Math.max(
    ...shown.flat().map((channel, at) => Math.abs(channel - QUARTERS.flat()[at])),
  );
  assert.ok(error <= 6, `it shows ${shown.join(' | ')}`);
}

for (const [kind, type, make] of [
  ['a PNG', 'image/png', () => encode('image/png', 256, 256)],
  ['a WebP', 'image/webp', () => encode('image/webp', 256, 256)],
  ['an AVIF', 'image/avif', () => readFile(new URL('../fixtures/quarters.avif', import.meta.url))],
  ['a JPEG with EXIF rotation', 'image/jpeg', () => sidewaysJpeg(160, 224)],
  ['an 8,000 px photo with EXIF rotation', 'image/jpeg', () => sidewaysJpeg(6000, 8000)],
  ['an SVG with only a viewBox', 'image/svg+xml', quartersSvg],
  [
    'a PNG that is served as plain bytes',
    'application/octet-stream',
    () => encode('image/png', 256, 256),
  ],
]) {
  test(`${kind} from another origin is the right way up, sharp and in its colours`, async () => {
    const src =
      site.origin.replace('127.0.0.1', 'localhost') + site.file('/picture', type, await make());
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => {
        window.widestBitmap = 0;
        const { postMessage } = MessagePort.prototype;
        MessagePort.prototype.postMessage = function (message, ...rest) {
          JSON.stringify(message, (_key, value) => {
            if (value instanceof ImageBitmap)
              window.widestBitmap = Math.max(window.widestBitmap, value.width);
            return value;
          });
          postMessage.call(this, message, ...rest);
        };
      });
    const page = await site.open(jelly(src), { prepare });
    await assertQuarters(page);
    const widest = await page.evaluate(() => window.widestBitmap);
    assert.ok(widest > 0 && widest <= 1024, `a bitmap of ${widest} px went to the worker`);
    assert.deepEqual(page.problems, []);
  });
}

test('data: and blob: URLs load', async () => {
  const page = await site.open(jelly(`data:image/svg+xml,${encodeURIComponent(quartersSvg())}`));
  await assertQuarters(page);
  await page.$eval('fx-softbody', async (tag) => {
    tag.src = URL.createObjectURL(await (await fetch(tag.src)).blob());
    await tag.advance(0);
  });
  await assertQuarters(page);
  assert.deepEqual(page.problems, []);
});

test('the newest src wins over a slower, older one', async () => {
  const white = await encode(
    'image/png',
    8,
    8,
    QUARTERS.map(() => [255, 255, 255]),
  );
  const slow = new Promise((resolve) =>
    site.routes.set('/slow.png', (response) => resolve(() => response.end(white))),
  );
  const page = await site.open(jelly('/slow.png'));
  const answerSlowly = await slow;
  await page.$eval(
    'fx-softbody',
    (tag, src) => ((tag.src = src), tag.ready),
    site.file('/quick.svg', 'image/svg+xml', quartersSvg()),
  );
  answerSlowly();
  await page.$eval('fx-softbody', (tag) => tag.advance(0.1));
  await assertQuarters(page);
  assert.deepEqual(page.problems, []);
});

const FILE_INPUTS = [
  'ribbon src',
  'ribbon texture',
  'hyperspace texture',
  'coaster src',
  'softbody src',
  'breakout src',
].map((input) => input.split(' '));
const tagsWithFile = (url, inputs = FILE_INPUTS) =>
  inputs
    .map(
      ([name, attribute]) =>
        `<fx-${name} paused ${attribute}="${url}" style="float: left; width: 150px"></fx-${name}>`,
    )
    .join('');

site.routes.set(
  '/private',
  (response) => (response.removeHeader('access-control-allow-origin'), response.end('secret')),
);
site.file('/huge', 'image/png', Buffer.alloc(51_000_000));
site.file('/noise', 'image/png', 'This is not a picture.');
for (const [url, reason] of [
  ['/missing', /the server answered 404/],
  [`${site.origin.replace('127.0.0.1', 'localhost')}/private`, /CORS/],
  ['/huge', /larger than the limit of \d+ MB/],
  ['/noise', /: \w+/],
]) {
  test(`every tag says once why it cannot use ${url.split('/').at(-1)}, and draws its default`, async () => {
    const page = await site.open(tagsWithFile(url), { prepare: recordErrors });
    await tagsReady(page);
    const errors = await page.evaluate(() => window.fxErrors);
    assert.deepEqual(
      errors.map((message) => message.split('=')[0]).sort(),
      FILE_INPUTS.map(([name, attribute]) => `<fx-${name}> ${attribute}`).sort(),
    );
    for (const message of errors) assert.match(message, reason);
  });
}

const IMAGE_INPUTS = FILE_INPUTS.filter((input) => !/coaster|ribbon,src/.test(String(input)));
const foreignObjectSvg = site.file(
  '/foreign-object.svg',
  'image/svg+xml',
  quartersSvg('<foreignObject width="1" height="1"/>'),
);

test('an SVG with a <foreignObject> draws in every tag', async () => {
  const page = await site.open(
    `<div>${jelly(foreignObjectSvg)}</div>${tagsWithFile(foreignObjectSvg, IMAGE_INPUTS)}`,
  );
  await assertQuarters(page);
  assert.deepEqual(page.problems, []);
});

test('where the policy forbids data: images, such an SVG gives an error and spares its neighbour', async () => {
  const plain = site.file('/plain.svg', 'image/svg+xml', quartersSvg());
  const page = await site.open(jelly(plain) + jelly(foreignObjectSvg), {
    headers: { 'content-security-policy': "default-src 'self'; style-src 'self' 'unsafe-inline'" },
    prepare: recordErrors,
  });
  await assertQuarters(page);
  await page.waitForFunction(() => window.fxErrors.length);
  assert.match(await page.evaluate(() => window.fxErrors.join()), /<foreignObject>.*img-src/);
});

/** A valid, black PNG with one bit for each pixel. */
function blackPng(side) {
  const chunk = (type, data) => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    bytes.writeUInt32BE(data.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  for (const offset of [0, 4]) header.writeUInt32BE(side, offset);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Buffer.alloc(side * (1 + side / 8)))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** Counts in `window.decodes` the files that are decoded: in all, and the most at one time. */
function countDecodes(page) {
  return page.evaluateOnNewDocument(() => {
    const decodes = (window.decodes = { total: 0, active: 0, peak: 0 });
    const { createImageBitmap } = window;
    window.createImageBitmap = (...args) => {
      decodes.total++;
      decodes.peak = Math.max(decodes.peak, ++decodes.active);
      return createImageBitmap(...args).finally(() => decodes.active--);
    };
  });
}

test('an image with too many pixels is refused before it is decoded', async () => {
  const src = site.file('/vast.png', 'image/png', blackPng(16_000));
  const page = await site.open(tagsWithFile(src, IMAGE_INPUTS), {
    prepare: (tab) => Promise.all([recordErrors(tab), countDecodes(tab)]),
  });
  await page.waitForFunction((count) => window.fxErrors.length === count, {}, IMAGE_INPUTS.length);
  for (const message of await page.evaluate(() => window.fxErrors))
    assert.match(message, /16000×16000 pixels are more than the limit of 70 megapixels/);
  assert.equal(await page.evaluate(() => window.decodes.total), 0);
});

const slotted = (urls) =>
  `<fx-softbody paused>${urls.map((url) => `<img slot="jelly" src="${url}">`).join('')}</fx-softbody>`;
const untilBodies = (page, count) =>
  page.waitForFunction(
    async (wanted) =>
      (await document.querySelector('fx-softbody').inspect()).bodies.length === wanted,
    {},
    count,
  );

test('large photos are decoded one at a time', async () => {
  const photo = blackPng(2000);
  const urls = [1, 2, 3, 4].map((index) => site.file(`/photo-${index}.png`, 'image/png', photo));
  const page = await site.open(slotted(urls), { prepare: countDecodes });
  await untilBodies(page, 4);
  assert.deepEqual(await page.evaluate(() => window.decodes), { total: 4, active: 0, peak: 1 });
});

for (const [how, answer] of [
  ['never answers', () => {}],
  ['stops half way', (response) => response.write('half')],
]) {
  test(`a server that ${how} gives an error, and the other images show before that`, async () => {
    site.routes.set('/stalled.png', answer);
    const good = site.file('/good.svg', 'image/svg+xml', quartersSvg());
    const page = await site.open('', { prepare: recordErrors });
    await page.evaluate(
      (html) => {
        // The test ends each long interval by hand.
        const { setInterval } = window;
        const ticks = [];
        window.endIntervals = () => ticks.forEach((tick) => tick());
        window.setInterval = (tick, ms) => (ms < 5000 ? setInterval(tick, ms) : -ticks.push(tick));
        document.body.innerHTML = html;
      },
      slotted([good, '/stalled.png', good, good]),
    );
    await untilBodies(page, 3);
    assert.deepEqual(await page.evaluate(() => window.fxErrors), []);
    await page.waitForFunction(() => (window.endIntervals(), window.fxErrors.length));
    assert.match(await page.evaluate(() => window.fxErrors.join()), /stalled.png.*sent nothing/);
    await untilBodies(page, 3);
  });
}

test('no script in an SVG file runs, and nothing that it names is fetched', async () => {
  const traps = `<script>fetch('/trap/script')</script><style>@import url(/trap/style);</style>
    <image href="/trap/image" width="1" height="1" onerror="fetch('/trap/handler')"/><use href="/trap/use.svg#a"/>`;
  const src = site.file('/traps.svg', 'image/svg+xml', quartersSvg(traps));
  const headers = {
    'content-security-policy': "default-src 'self'; style-src 'self' 'unsafe-inline'",
  };
  const page = await site.open(
    tagsWithFile(
      src,
      FILE_INPUTS.filter(([name]) => name !== 'coaster'),
    ),
    { headers },
  );
  await tagsReady(page);
  await page.waitForNetworkIdle({ idleTime: 100, concurrency: 1 });
  assert.deepEqual(
    [site.requests.filter((path) => path.includes('/trap/')), page.problems],
    [[], []],
  );
});

test('markup in text stays text', async () => {
  const text = '&lt;img src=/trap/text onerror=alert(1)&gt;';
  const tags = ['ribbon', 'hyperspace', 'softbody', 'breakout'].map(
    (name) => `<fx-${name} paused text="${text}" alt="${text}" style="width: 200px"></fx-${name}>`,
  );
  const page = await site.open(tags.join(''));
  await tagsReady(page);
  assert.equal(await page.$('>>> img'), null);
  assert.ok(!site.requests.includes('/trap/text'));
});

for (const [backdrop, fill] of [
  ['#fff', '255,255,255'],
  ['#000', '0,0,0'],
]) {
  test(`a translucent picture in the colour of its ${backdrop} page leaves no fringe`, async () => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><circle cx="10" cy="10" r="7" fill="rgba(${fill},0.7)"/></svg>`;
    const src = site.file('/disc.svg', 'image/svg+xml', svg);
    const tags = `${jelly(src)}<fx-ribbon paused texture="${src}" twist="0" strands="1"></fx-ribbon>
      <fx-ribbon paused colors="rgba(${fill},0.5)" twist="0" strands="1"></fx-ribbon>
      <fx-hyperspace paused texture="${src}" colors="${backdrop}" glow="0" star-size="20"></fx-hyperspace>`;
    const page = await site.open(
      `<style>html { background: ${backdrop} } body > * { float: left; width: 200px; background: none }</style>${tags}`,
    );
    await tagsReady(page);
    const expected = backdrop === '#fff' ? 255 : 0;
    const { data } = await screenshot(page);
    assert.equal(
      data.filter((channel, at) => at % 4 !== 3 && Math.abs(channel - expected) > 2).length,
      0,
    );
  });
}

test('a web font that is added late takes over', async () => {
  const page = await site.open(
    '<fx-softbody paused anchored text="I" style="width: 400px; font-family: Slab, sans-serif"></fx-softbody>',
  );
  await tagsReady(page);
  await page.addStyleTag({
    content: '@font-face { font-family: Slab; src: url(/test/fixtures/slab.otf) }',
  });
  // The font's only letter is twice as wide as it is high.
  await page.waitForFunction(async () => {
    const [{ outline }] = (await document.querySelector('fx-softbody').inspect()).bodies;
    const extent = (axis) =>
      Math.max(...outline.map((point) => point[axis])) -
      Math.min(...outline.map((point) => point[axis]));
    return extent(0) > 1.5 * extent(1);
  });
});
