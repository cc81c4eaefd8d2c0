import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { testSite } from '../support/pages.js';
import { shapeCoverage } from '../support/shape-coverage.js';

const FOLDER = new URL('../../../shared/data/svg/', import.meta.url);
const site = await testSite();

for (const name of readdirSync(FOLDER)) {
  test(`stars form ${name}, as an image and inline`, async (context) => {
    const file = readFileSync(new URL(name, FOLDER), 'utf8');
    const src = site.file(`/${name}`, 'image/svg+xml', file);
    // Black ink is what gets stars, also on the flag, whose white is a backdrop.
    const page = await site.open(
      `<style>#shape { color: black; filter: invert(1); margin: 10px } #shape > * { display: block; width: 240px; height: 240px }</style>
      <fx-hyperspace paused gather="#shape" stars="0" glow="0" style="height: 100vh"><div id="shape"></div></fx-hyperspace>`,
      { scripts: ['fx-hyperspace.js'], width: 260, height: 260 },
    );
    for (const markup of [`<img src="${src}">`, file]) {
      await page.$eval(
        '#shape',
        (shape, html) => (shape.outerHTML = `<div id="shape">${html}</div>`),
        markup,
      );
      const result = await shapeCoverage(page);
      context.diagnostic(JSON.stringify(result));
      assert.ok(result.covered > 0.9 && result.onShape > 0.9, JSON.stringify(result));
    }
  });
}
