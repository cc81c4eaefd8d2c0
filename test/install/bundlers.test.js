import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { effectNames } from '../../tools/effect-names.js';
import { serve } from '../../tools/server.js';
import { gitUrl, installApp, packTarball } from './app.js';
import { assertDraws, assertFetchedOnly, visit } from './visit.js';

const app = await installApp('plain', await packTarball());

/** Builds an app with the script of that name, and serves the folder of that name. */
async function built(t, { folder, script }, bundler, policy) {
  await script(bundler);
  const server = await serve({
    root: join(folder, 'out', bundler),
    intercept: (_request, response) =>
      void (policy && response.setHeader('content-security-policy', policy)),
  });
  t.after(() => server.close());
  return server.origin;
}

async function eachEffectDraws(t, origin, { isSplit = true } = {}) {
  for (const effect of effectNames) {
    await t.test(effect, async (t) => {
      const page = await visit(t, `${origin}/?fx-${effect}`);
      await assertDraws(page, effect);
      if (isSplit) await assertFetchedOnly(page, effect);
      assert.deepEqual(page.problems, []);
    });
  }
}

test("Vite's development server", async (t) => {
  await eachEffectDraws(
    t,
    await app.start(t, 'node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', '0'),
  );
});

for (const bundler of ['vite', 'webpack', 'esbuild']) {
  test(`built by ${bundler}`, async (t) => eachEffectDraws(t, await built(t, app, bundler)));
}

test('built by esbuild as one classic script', async (t) => {
  await eachEffectDraws(t, await built(t, app, 'one-script'), { isSplit: false });
});

const TRUSTED_TYPES = "require-trusted-types-for 'script'; trusted-types fx-elements lit-html";

test('a CSP that allows blob: scripts keeps the worker', async (t) => {
  const policy = `default-src 'self'; script-src 'self' blob:; ${TRUSTED_TYPES}`;
  await eachEffectDraws(t, await built(t, app, 'vite', policy));
});

for (const [bundler, policy] of [
  ['vite', "default-src 'self'; worker-src 'none'"],
  ['webpack', "default-src 'self'"],
  ['esbuild', `default-src 'self'; worker-src blob:; ${TRUSTED_TYPES}`],
]) {
  test(`built by ${bundler}, it draws on the page thread under ${policy}`, async (t) => {
    const origin = await built(t, app, bundler, policy);
    for (const effect of effectNames) {
      await t.test(effect, async (t) => {
        const page = await visit(t, `${origin}/?fx-${effect}`);
        await assertDraws(page, effect, 'main');
        assert.deepEqual(
          page.problems.filter((text) => !/Content Security Policy/.test(text)),
          [],
        );
      });
    }
  });
}

test('installed from a git URL', async (t) => {
  const fromGit = await installApp('plain', await gitUrl());
  await eachEffectDraws(t, await built(t, fromGit, 'vite'));
});
