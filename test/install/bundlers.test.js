import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { effectNames } from '../../tools/effect-names.js';
import { serve } from '../../tools/server.js';
import { SAMPLE_EFFECT } from '../support/every-tag.js';
import { gitUrl, installApp, packTarball } from './install-app.js';
import { assertDraws, assertFetchedOnly, visit } from './page-checks.js';

const app = await installApp('plain', await packTarball());

const isUnrelatedToPolicy = (problem) => !problem.includes('Content Security Policy');

/** Builds an app once with the script of that name, and serves the folder of that name. */
async function buildAndServe(t, { folder, script }, bundler, policy) {
  const root = join(folder, 'out', bundler);
  if (!existsSync(root)) await script(bundler);
  const server = await serve({
    root,
    intercept: (_request, response) =>
      void (policy && response.setHeader('content-security-policy', policy)),
  });
  t.after(() => server.close());
  return server.origin;
}

/** All effects are loaded in the same way, so only each bundler's plain build is tried with all. */
async function assertEffectsDraw(t, origin, { effects = [SAMPLE_EFFECT], isSplit = true } = {}) {
  for (const effect of effects) {
    await t.test(effect, async (t) => {
      const page = await visit(t, `${origin}/?fx-${effect}`);
      await assertDraws(page, effect);
      if (isSplit) await assertFetchedOnly(page, effect);
      assert.deepEqual(page.problems, []);
    });
  }
}

test("Vite's development server", async (t) => {
  await assertEffectsDraw(
    t,
    await app.start(t, 'node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', '0'),
  );
});

for (const bundler of ['vite', 'webpack', 'esbuild']) {
  test(`built by ${bundler}`, async (t) =>
    assertEffectsDraw(t, await buildAndServe(t, app, bundler), { effects: effectNames }));
}

test('built by esbuild as one classic script', async (t) => {
  await assertEffectsDraw(t, await buildAndServe(t, app, 'one-script'), { isSplit: false });
});

const dataUrl = (type, text) => `data:${type},${encodeURIComponent(text)}`;
const SVG_URL = dataUrl(
  'image/svg+xml',
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="teal" d="M1 1h7L4 8z"/></svg>',
);
const TRACK_URL = dataUrl('text/csv', 'x,y,z\n0,20,0\n60,5,0\n60,10,60\n0,5,60');

for (const [thread, policy] of [['worker'], ['main', "worker-src 'none'"]]) {
  test(`chunks that an effect loads later arrive too, on the ${thread} thread`, async (t) => {
    const origin = await buildAndServe(t, app, 'webpack', policy);
    for (const [effect, src] of Object.entries({
      ribbon: SVG_URL,
      softbody: SVG_URL,
      coaster: TRACK_URL,
    })) {
      const page = await visit(t, `${origin}/?fx-${effect}`);
      await assertDraws(page, effect, thread);
      const fetchedAtFirst = page.scripts.size;
      await page.$eval(
        `fx-${effect}`,
        (tag, url) => Object.assign(tag, { src: url }).inspect(),
        src,
      );
      assert.ok(page.scripts.size > fetchedAtFirst, effect);
      assert.deepEqual(page.problems.filter(isUnrelatedToPolicy), []);
    }
  });
}

const TRUSTED_TYPES = "require-trusted-types-for 'script'; trusted-types fx-elements lit-html";

test('a CSP that allows blob: scripts keeps the worker', async (t) => {
  const policy = `default-src 'self'; script-src 'self' blob:; ${TRUSTED_TYPES}`;
  await assertEffectsDraw(t, await buildAndServe(t, app, 'vite', policy));
});

for (const [bundler, policy] of [
  ['vite', "default-src 'self'; worker-src 'none'"],
  ['webpack', "default-src 'self'"],
  ['esbuild', `default-src 'self'; worker-src blob:; ${TRUSTED_TYPES}`],
]) {
  test(`built by ${bundler}, it draws on the page thread under ${policy}`, async (t) => {
    const origin = await buildAndServe(t, app, bundler, policy);
    const page = await visit(t, `${origin}/?fx-${SAMPLE_EFFECT}`);
    await assertDraws(page, SAMPLE_EFFECT, 'main');
    assert.deepEqual(page.problems.filter(isUnrelatedToPolicy), []);
  });
}

test('installed from a git URL', async (t) => {
  const fromGit = await installApp('plain', await gitUrl());
  await assertEffectsDraw(t, await buildAndServe(t, fromGit, 'vite'));
});
