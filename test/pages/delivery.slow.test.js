import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { tagsReady } from '../../tools/site.js';
import { EFFECT_NAMES } from '../support/every-tag.js';
import {
  allTags,
  findBlankTags,
  inspectAll,
  oneTag,
  smallTags,
  TAG_SELECTOR,
  testSite,
  evaluateWithGlContexts,
} from '../support/pages.js';

const site = await testSite();
const otherOrigin = site.origin.replace('127.0.0.1', 'localhost');
const moduleScript = (origin) =>
  `<script type="module" src="${origin}/dist/cdn/fx-elements.js"></script>`;
const oneTagScripts = (origin) =>
  EFFECT_NAMES.map((name) => moduleScript(origin).replace('fx-elements', `fx-${name}`)).join('');
const STANDALONE = '<script defer src="/dist/cdn/fx-elements.standalone.js"></script>';

async function assertDraws(page, thread) {
  assert.deepEqual(await findBlankTags(page), []);
  assert.deepEqual(
    new Set((await inspectAll(page)).map((report) => report.thread)),
    new Set([thread]),
  );
}

// Each of the three builds holds its own copy of the effects, so each is tried once with all tags.
const FIVE = allTags('paused');
const TWO = smallTags(['ribbon', 'hyperspace'], 'paused');
const ONE = oneTag('paused');

for (const [delivery, html] of Object.entries({
  'a module script': moduleScript('') + FIVE,
  'a module script with a version query': moduleScript('').replace('.js', '.js?v=2') + ONE,
  'a module script from another origin': moduleScript(otherOrigin) + ONE,
  'the standalone file': STANDALONE + FIVE,
  'five one-tag scripts': oneTagScripts('') + FIVE,
  'five one-tag scripts from another origin': oneTagScripts(otherOrigin) + TWO,
  'three copies of the library': moduleScript('') + moduleScript(otherOrigin) + STANDALONE + TWO,
})) {
  test(`from ${delivery}, the tags draw in one worker, and add no global or stored data`, async () => {
    const prepare = (page) =>
      page.evaluateOnNewDocument(() => (window.globalsBefore = Object.keys(window)));
    const page = await site.open(html, { scripts: [], prepare });
    await assertDraws(page, 'worker');
    assert.equal(page.workers().length, 1);
    assert.equal(await evaluateWithGlContexts(page, (contexts) => contexts.length), 1);
    assert.deepEqual(page.problems, []);
    const traces = await page.evaluate(async () => ({
      globals: Object.keys(window).filter((name) => !window.globalsBefore.includes(name)),
      stored:
        localStorage.length +
        sessionStorage.length +
        document.cookie.length +
        (await indexedDB.databases()).length,
    }));
    assert.deepEqual(traces, { globals: ['globalsBefore'], stored: 0 });
  });
}

test('from the standalone file on disk, a tag draws in the worker', async (context) => {
  const folder = await mkdtemp(join(tmpdir(), 'fx-'));
  context.after(() => rm(folder, { recursive: true }));
  const script = new URL('../../dist/cdn/fx-elements.standalone.js', import.meta.url);
  const style = `<style>${TAG_SELECTOR} { float: left; width: 200px; height: 150px }</style>`;
  await writeFile(
    join(folder, 'page.html'),
    `<!doctype html><script defer src="${script}"></script>${style}${ONE}`,
  );
  const page = await site.browser.newPage();
  await page.goto(pathToFileURL(join(folder, 'page.html')).href);
  await assertDraws(page, 'worker');
});

const TRUSTED_TYPES = "require-trusted-types-for 'script'; trusted-types fx-elements lit-html";
for (const [policy, script, thread, tags = oneTag] of [
  ["default-src 'self'", moduleScript(''), 'worker'],
  // The strictest policy covers every tag's own styles and HUD.
  [`default-src 'self'; ${TRUSTED_TYPES}`, moduleScript(''), 'worker', allTags],
  [`default-src 'self'; ${TRUSTED_TYPES}`, oneTagScripts(''), 'worker'],
  [
    `default-src 'self' ${otherOrigin}; worker-src blob: ${otherOrigin}; ${TRUSTED_TYPES}`,
    moduleScript(otherOrigin),
    'worker',
  ],
  ["default-src 'self'; worker-src 'none'", moduleScript(''), 'main'],
  [`default-src 'self' ${otherOrigin}`, moduleScript(otherOrigin), 'main'],
  [
    "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
    moduleScript(''),
    'main',
  ],
  ["default-src 'self'", STANDALONE, 'main'],
]) {
  const build = { [STANDALONE]: 'standalone', [oneTagScripts('')]: 'one-tag' }[script] ?? 'module';
  test(`under ${policy.replaceAll(otherOrigin, 'cdn')}, the ${build} script draws on the ${thread} thread`, async () => {
    const headers = { 'content-security-policy': policy };
    const page = await site.open(script + tags('paused controls'), { scripts: [], headers });
    await assertDraws(page, thread);
    const unexpected = page.problems.filter(
      (problem) => thread === 'worker' || !/worker|TrustedTypePolicy|GL Driver/i.test(problem),
    );
    assert.deepEqual(unexpected, []);
  });
}

test('beside the page’s own Three.js and Lit, on the page thread, nothing warns', async () => {
  const own = `<script>delete window.Worker</script><script type="module">
    import '/node_modules/three/build/three.module.js';
    import '/node_modules/lit-html/development/lit-html.js';</script>`;
  const page = await site.open(own + ONE);
  await assertDraws(page, 'main');
  assert.deepEqual(
    page.problems.filter((problem) => /multiple/i.test(problem)),
    [],
  );
  assert.equal(await page.evaluate(() => window.litHtmlVersions.length), 1);
});

test('where only a <canvas> has WebGL, as in WebKitGTK, two tags draw on the page thread', async (context) => {
  const withoutWebGL = `{ const { getContext } = OffscreenCanvas.prototype;
    OffscreenCanvas.prototype.getContext = function (kind, options) {
      return kind === '2d' ? getContext.call(this, kind, options) : null;
    }; }`;
  const pattern = /stage\/worker-/;
  site.routes.set(pattern, (response, { url }) => {
    const source = readFileSync(new URL(`../..${url}`, import.meta.url), 'utf8');
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(withoutWebGL + source);
  });
  context.after(() => site.routes.delete(pattern));
  await assertDraws(await site.open(TWO), 'main');
});

test('in a sandboxed frame, a tag draws', async () => {
  const inner = site.file('/inner.html', 'text/html', `<!doctype html>${STANDALONE}${ONE}`);
  const page = await site.open(
    `<iframe sandbox="allow-scripts" width="700" height="500" src="${inner}"></iframe>`,
    { scripts: [] },
  );
  const frame = await (await page.$('iframe')).contentFrame();
  await tagsReady(frame);
  assert.ok((await inspectAll(frame)).every(({ frames }) => frames > 0));
});
