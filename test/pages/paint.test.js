import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { build } from 'esbuild';
import { openSite } from '../../tools/site.js';

const SIZE = { width: 360, height: 200 };
const MARK = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10" width="200" height="100">
  <rect width="10" height="10" fill="#e33"/><circle cx="15" cy="5" r="5" fill="#36f"/></svg>`;

/** Each has an element `#it`, and the CSS for it. */
const CASES = {
  badge: [
    '<a id="it" href="/">Motion design</a>',
    `#it { display: inline-block; padding: 12px 28px; border: 3px solid #124; border-radius: 99px;
      background: oklch(0.8 0.15 80); color: #124; text-decoration: none; text-transform: uppercase;
      letter-spacing: 0.08em }`,
  ],
  'wrapped headline': [
    '<h1 id="it">Fly to the <em>farthest</em> star, officially</h1>',
    '#it { font-size: 44px; margin: 0; text-align: center } em { color: #c04 }',
  ],
  'mixed directions': [
    '<p id="it" dir="rtl">مرحبا بالعالم (React) 2024! שלום-abc</p>',
    '#it { font-size: 40px; margin: 0 }',
  ],
  'text without spaces': [
    '<p id="it" lang="zh">星辰大海是我们的征途，一起出发吧</p>',
    '#it { font-size: 44px; margin: 0 }',
  ],
  'gradient text': [
    '<h1 id="it">Launch <b>day</b></h1>',
    `#it { font-size: 50px; margin: 0; color: transparent;
      background: linear-gradient(100deg, #f06, #fa0 40%, #06f 120%) text }`,
  ],
  'gradients, shadows and uneven borders': [
    '<div id="it"><div></div></div>',
    `#it { padding: 30px; border-radius: 30px 4px / 50px 4px; border: solid; border-width: 4px 12px;
      border-color: red green blue orange; box-shadow: 4px 6px 10px #0008, 0 0 0 3px #0cf, inset 0 0 12px navy;
      background: radial-gradient(circle at 20% 30%, gold, transparent 60%), linear-gradient(to top right, teal, pink) }
      #it div { height: 70px; width: 70px; border-radius: 50%; background: conic-gradient(from 30deg, red, blue, red) }`,
  ],
  'images, clipping and stacking': [
    '<div id="it"><b>New</b><img src="/mark.svg" alt=""><i></i></div>',
    `#it { position: relative; overflow: hidden; border-radius: 40px; height: 140px; background: url(/mark.svg) 0 0 / 60px }
      img { width: 120px; height: 160px; object-fit: cover; object-position: 30% 0 }
      b { position: absolute; left: 80px; top: 40px; padding: 8px; background: #fff; opacity: 0.7; rotate: 45deg }
      i { display: inline-block; width: 120px; height: 60px; background: #000; mask: url(/mark.svg) center / contain no-repeat }`,
  ],
  'inline SVG': [
    `<svg id="it" viewBox="0 0 60 30" width="320" height="130">
      <defs><linearGradient id="fade"><stop stop-color="#f06"/><stop offset="1" stop-color="#06f"/></linearGradient>
      <symbol id="dot" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="currentColor"/></symbol>
      <clipPath id="half"><rect width="60" height="22"/></clipPath></defs>
      <g transform="rotate(10 10 10)"><rect x="2" y="2" width="20" height="12" rx="3" fill="url(#fade)"/></g>
      <path d="M26 4l8 10 8-10" fill="none" stroke="url(#fade)" stroke-width="3" stroke-linecap="round"/>
      <use href="#dot" x="46" y="2" width="12" height="12" color="green"/>
      <ellipse cx="10" cy="22" rx="8" ry="5" clip-path="url(#half)"/><text x="24" y="27" font-size="11">Acme</text></svg>`,
    '#it { display: block; fill: #530 }',
  ],
  'pseudo-elements': [
    '<span id="it">Available</span>',
    `#it { display: inline-flex; align-items: center; gap: 10px; padding: 10px 20px; background: #eee; position: relative }
      #it::before { content: ''; width: 24px; height: 24px; border-radius: 50%; background: #0a0 }
      #it::after { content: ''; position: absolute; inset: auto 0 0; height: 8px; background: #00f }`,
  ],
};

let site;
before(async () => {
  site = await openSite();
  const { outputFiles } = await build({
    stdin: {
      resolveDir: 'src/paint',
      contents: `import { paintElement } from './paint-element.ts';
        import { ElementPainter } from './element-painter.ts';
        Object.assign(window, { paintElement, ElementPainter, signal: new AbortController().signal });`,
    },
    bundle: true,
    write: false,
  });
  site.file('/paint.js', 'text/javascript', outputFiles[0].text);
  site.file('/mark.svg', 'image/svg+xml', MARK);
});
after(() => site.close());

function open(markup, css) {
  site.file('/case.css', 'text/css', `body { padding: 20px; font: bold 28px sans-serif } ${css}`);
  return site.open(
    `<link rel="stylesheet" href="/case.css"><script src="/paint.js"></script><main>${markup}</main>`,
    {
      ...SIZE,
      scripts: [],
      deviceScaleFactor: 2,
      headers: {
        'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'",
      },
    },
  );
}

/** Of the pixels that the browser or the painter draws on, the share in which they agree. */
async function agreement(page, change = () => undefined) {
  site.file('/shot.png', 'image/png', await page.screenshot(), { 'cache-control': 'no-store' });
  const corner = await page.$eval('#it', (it) => it.getBoundingClientRect().toJSON());
  await page.evaluate(change);
  return page.evaluate(async ({ x, y }) => {
    const shot = await createImageBitmap(await (await fetch('/shot.png')).blob());
    const { bitmap, rect } = await window.paintElement(
      document.querySelector('#it'),
      { scale: 2 },
      window.signal,
    );
    const [real, painted] = [
      [shot, 0, 0],
      [bitmap, Math.round(2 * (x + rect.x)), Math.round(2 * (y + rect.y))],
    ].map((drawing) => {
      const context = new OffscreenCanvas(shot.width, shot.height).getContext('2d');
      context.fillStyle = '#fff';
      context.fillRect(0, 0, shot.width, shot.height);
      context.drawImage(...drawing);
      return context.getImageData(0, 0, shot.width, shot.height).data;
    });
    let [inked, alike] = [0, 0];
    for (let at = 0; at < real.length; at += 4) {
      const channels = [at, at + 1, at + 2];
      if (channels.every((channel) => real[channel] > 240 && painted[channel] > 240)) continue;
      inked++;
      if (channels.every((channel) => Math.abs(real[channel] - painted[channel]) < 100)) alike++;
    }
    return alike / inked;
  }, corner);
}

for (const [name, [markup, css]] of Object.entries(CASES))
  test(`paints as the browser does, under a strict policy: ${name}`, async () => {
    const page = await open(markup, css);
    const share = await agreement(page);
    assert.ok(share > 0.97, `${share} of the pixels agree`);
    assert.deepEqual(page.problems, []);
    await page.close();
  });

test('paints a hidden, turned element as if it were neither, and leaves it as it was', async () => {
  const page = await open(...CASES.badge);
  const share = await agreement(page, () => {
    const hidden = { opacity: 0, visibility: 'hidden', transform: 'rotate(45deg) skewX(9deg)' };
    document.querySelector('#it').animate(hidden, { fill: 'forwards' });
    document.querySelector('main').style.scale = 0.5;
    window.edits = 0;
    new MutationObserver(() => window.edits++).observe(document, {
      subtree: true,
      attributes: true,
      childList: true,
    });
  });
  assert.ok(share > 0.97, `${share} of the pixels agree`);
  assert.deepEqual(
    await page.evaluate(() => [window.edits, document.getAnimations().length]),
    [0, 1],
  );
  await page.close();
});

test('names an image that it cannot read, and paints the rest', async () => {
  const page = await open(
    '<p id="it">Team <img src="/gone.png" width="40" height="40" alt=""></p><p id="empty"></p>',
    '',
  );
  const [errors, empty] = await page.evaluate(async () => {
    const paint = (id) =>
      window.paintElement(document.getElementById(id), { scale: 1 }, window.signal);
    return [(await paint('it')).errors, await paint('empty')];
  });
  assert.match(errors.join(), /gone\.png cannot be read: the server answered 404/);
  assert.equal(empty, null);
  await page.close();
});

test('asks for a repaint when the look changes, and only then', async () => {
  const page = await open(
    '<p id="it">AAA</p>',
    `#it { font-family: Late, serif } .dark #it { color: #fff }
    @media (prefers-color-scheme: dark) { #it { background: #000 } }`,
  );
  await page.evaluate(async () => {
    window.painter = new window.ElementPainter(
      document.querySelector('#it'),
      () => undefined,
      window.signal,
    );
    await window.painter.paint({ scale: 1 });
  });
  const changes = [
    () => page.evaluate(() => document.documentElement.classList.add('dark')),
    () => page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]),
    () => page.$eval('#it', (it) => void (it.firstChild.data = 'AAB')),
    () =>
      page.evaluate(
        () => void document.fonts.add(new FontFace('Late', 'url(/test/fixtures/slab.otf)')),
      ),
  ];
  for (const [index, change] of changes.entries()) {
    await change();
    await page.waitForFunction((count) => window.painter.version > count, {}, index);
  }
  const extra = await page.evaluate(async () => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 300));
    await document.fonts.ready.then(pause);
    const { version } = window.painter;
    document.querySelector('main').style.transform = 'translate(3.3px, 7.7px) rotate(20deg)';
    document.querySelector('#it').style.opacity = 0;
    await pause();
    return window.painter.version - version;
  });
  assert.equal(extra, 0);
  await page.close();
});
