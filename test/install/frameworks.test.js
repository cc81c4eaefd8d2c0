import assert from 'node:assert/strict';
import { test } from 'node:test';
import { installApp, packTarball } from './install-app.js';
import { assertDraws, assertFetchedOnly, visit } from './page-checks.js';

const tarball = await packTarball();

/** Polls, because waiting for a selector misses a text node that changes in place. */
const outputShows = (page, text) =>
  page.waitForFunction(
    (expected) => document.querySelector('output').textContent === expected,
    {},
    text,
  );

async function assertTyped(app, file) {
  await app.script('check');
  await app.withEdit(file, 'warp-on="hold"', 'warp-on="sometimes"', () =>
    assert.rejects(app.script('check'), /sometimes/),
  );
}

/**
 * Every app is the same page: a star field with an attribute, a list as a property, and a button
 * that sets `warp`. Its `<output>` shows the last event.
 */
async function assertWorks(t, origin) {
  const markup = await (await fetch(origin)).text();
  assert.match(markup, /<fx-hyperspace[^>]* warp-on="hold"[^>]*><h1>Launch day</);

  const page = await visit(t, origin);
  const values = () =>
    page.$eval('fx-hyperspace', ({ warpOn, starSize, colors, warp, speed }) => ({
      warpOn,
      starSize,
      colors,
      warp,
      speed,
    }));
  const expected = { warpOn: 'hold', starSize: 3, colors: ['red', 'rgb(0, 255, 0)'], speed: 1 };

  await outputShows(page, 'hydrated');
  await assertDraws(page, 'hyperspace');
  assert.deepEqual(await values(), { ...expected, warp: false });
  for (const warp of [true, false]) {
    await page.click('button');
    await outputShows(page, `warp ${warp}`);
    assert.deepEqual(await values(), { ...expected, warp });
  }
  await assertFetchedOnly(page, 'hyperspace');
  assert.deepEqual(page.problems, []);
}

/** A list of jelly links that React adds to, removes from and reorders. */
async function assertLinksWork(t, url) {
  const page = await visit(t, url);
  await outputShows(page, 'hydrated');
  await assertDraws(page, 'softbody');
  /** The middle of each link's body, by the link's text. */
  const places = (seconds) =>
    page.$eval(
      'fx-softbody',
      async (tag, seconds) => {
        await tag.advance(seconds);
        const links = tag.querySelectorAll('a');
        const { x, y } = tag.getBoundingClientRect();
        return Object.fromEntries(
          (await tag.inspect()).bodies.map(({ outline }, i) => {
            const mean = (axis) =>
              outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
            return [links[i].textContent, [x + mean(0), y + mean(1)]];
          }),
        );
      },
      seconds,
    );
  for (const [button, names] of [
    ['#add', ['illustration', 'go', 'motion', 'type']],
    ['#reverse', ['type', 'motion', 'go', 'illustration']],
    ['#remove', ['type', 'motion', 'go']],
  ]) {
    const before = await places(15);
    await page.click(button);
    const after = await places(0);
    assert.deepEqual(Object.keys(after), names);
    for (const name of names.filter((each) => each in before))
      assert.ok(
        Math.hypot(...after[name].map((value, axis) => value - before[name][axis])) < 3,
        name,
      );
  }
  const { motion } = await places(15);
  await page.$eval('fx-softbody', (tag) => tag.play());
  await page.mouse.click(...motion);
  await outputShows(page, 'grabbed motion');
  assert.equal(new URL(page.url()).hash, '#motion');
  assert.deepEqual(page.problems, []);
}

// These run in development mode, since only that warns of a mismatch in hydration.
for (const [framework, file] of [
  ['react', 'App.tsx'],
  ['vue', 'App.vue'],
  ['svelte', 'App.svelte'],
]) {
  test(`${framework}: typed, rendered on a server and hydrated`, async (t) => {
    const app = await installApp(framework, tarball);
    await assertTyped(app, file);
    app.add('serve.js');
    const origin = await app.start(t, 'serve.js');
    await assertWorks(t, origin);
    if (framework === 'react') await assertLinksWork(t, new URL('/links', origin).href);
  });
}

test('Next.js: typed, built, rendered on a server and hydrated', async (t) => {
  const app = await installApp('next', tarball);
  app.add('react/App.tsx', 'app/page.tsx');
  await app.script('build');
  await assertTyped(app, 'app/page.tsx');
  const origin = await app.start(
    t,
    'node_modules/next/dist/bin/next',
    'start',
    '-H',
    '127.0.0.1',
    '-p',
    '0',
  );
  await assertWorks(t, origin);

  const page = await visit(t, `${origin}/server`);
  await assertDraws(page, 'hyperspace');
  await page.waitForFunction(() => document.querySelector('fx-hyperspace').colors[0] === 'gold');
  assert.deepEqual(page.problems, []);
});
