import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { launchChrome } from '../../tools/browser.js';
import { effectNames } from '../../tools/effect-names.js';
import { PROJECT } from './install-app.js';

/** Lit's development build says that it is one, and software WebGL warns about its own speed. */
const UNRELATED_MESSAGES = /^Lit is in dev mode|GL Driver Message \(OpenGL, Performance/;

const browser = await launchChrome();
after(() => browser.close());

/** Bundlers rename chunks, so one is recognised by its longest run of characters that no minifier escapes. */
function fingerprintOf(prefix) {
  const folder = join(PROJECT, 'dist/cdn/stage');
  const file = readdirSync(folder).find((name) => name.startsWith(prefix) && name.endsWith('.js'));
  const runs = readFileSync(join(folder, file), 'utf8').match(/[\w ,.;()=*+-]+/g);
  return runs.reduce((longest, each) => (each.length > longest.length ? each : longest));
}

/** Opens a page until test `t` ends. `page.problems` collects errors and warnings. */
export async function visit(t, url) {
  const page = await browser.newPage();
  t.after(() => page.close());
  page.setDefaultTimeout(60_000);
  page.problems = [];
  page.scripts = new Set();
  page.on('pageerror', (error) => page.problems.push(error.message));
  page.on('console', (message) => {
    const isIcon = message.location().url?.endsWith('/favicon.ico');
    const isExpected = isIcon || UNRELATED_MESSAGES.test(message.text());
    if (/^(error|warn)/.test(message.type()) && !isExpected) page.problems.push(message.text());
  });
  page.on('request', (request) => {
    if (/^http.*\.m?js\b/.test(request.url())) page.scripts.add(request.url());
  });
  await page.goto(url);
  return page;
}

export async function assertDraws(page, effect, thread = 'worker') {
  const tag = await page.waitForSelector(`fx-${effect}:defined`);
  const report = await tag.evaluate(async (element) => {
    await element.ready;
    element.pause();
    await element.advance(1);
    return element.inspect();
  });
  assert.equal(report.thread, thread);
  await page.waitForFunction(
    (element) => {
      const context = new OffscreenCanvas(320, 180).getContext('2d');
      context.drawImage(element.shadowRoot.querySelector('canvas'), 0, 0, 320, 180);
      return new Set(new Uint32Array(context.getImageData(0, 0, 320, 180).data.buffer)).size > 4;
    },
    {},
    tag,
  );
}

/** The page has fetched that effect and no other, and Three.js once: not the fallback's copy too. */
export async function assertFetchedOnly(page, effect) {
  const texts = await Promise.all([...page.scripts].map(async (url) => (await fetch(url)).text()));
  const scriptsWith = (fingerprint) => texts.filter((text) => text.includes(fingerprint));
  const fetched = effectNames.filter(
    (name) => scriptsWith(fingerprintOf(`${name}-effect-`)).length,
  );
  assert.deepEqual(fetched, [effect]);
  assert.equal(scriptsWith('webglcontextcreationerror').length, 1);
}
