import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { test } from 'node:test';
import { recordErrors, TAG_SELECTOR, testSite } from '../support/pages.js';
import { serveLibrary } from '../support/playground.js';
import { SAMPLE_FILES } from '../support/sample-files.js';

const site = await testSite();
serveLibrary(site);
site.routes.set(/^\/(?!page[-.]|dist\/|fx-elements\/)/, (response, { url }) => {
  const file = SAMPLE_FILES[extname(url)];
  return file ? response.writeHead(200, { 'content-type': file.type }).end(file.body) : false;
});

const manuals = [
  ...readdirSync('.'),
  ...readdirSync('docs', { recursive: true }).map((path) => `docs/${path}`),
];
const snippets = manuals
  .filter((path) => path.endsWith('.md'))
  .flatMap((path) => {
    const text = readFileSync(path, 'utf8');
    return [...text.matchAll(/^ *```html\n(.*?)^ *```/gms)].map(({ 1: html, index }) => ({
      html,
      place: `${path}:${text.slice(0, index).split('\n').length}`,
    }));
  });

test('the docs have HTML snippets', () => assert.ok(snippets.length > 10));

for (const { html, place } of snippets) {
  test(`the snippet at ${place} runs without an error`, async () => {
    const bringsItsScript = /<script[^>]* src=/.test(html);
    const page = await site.open(html, {
      ...(bringsItsScript && { scripts: [] }),
      width: 400,
      height: 300,
      prepare: recordErrors,
    });
    const names = await page.$$eval(TAG_SELECTOR, (tags) =>
      Promise.all(
        tags.map(async (tag) => {
          tag.pause();
          await tag.inspect();
          // An error is dispatched in the update that follows it.
          await tag.updateComplete;
          return tag
            .getAttributeNames()
            .filter((name) => !tag.constructor.observedAttributes.includes(name) && !(name in tag));
        }),
      ),
    );
    assert.deepEqual(await page.evaluate(() => window.fxErrors), []);
    assert.deepEqual(page.problems, []);
    const isGlobal = (name) => /^(class|tabindex|aria-.+|data-.+)$/.test(name);
    assert.deepEqual(
      names.flat().filter((name) => !isGlobal(name)),
      [],
      'unknown attributes',
    );
  });
}
