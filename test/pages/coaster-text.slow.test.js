import assert from 'node:assert/strict';
import { test } from 'node:test';
import { testSite } from '../support/pages.js';

const site = await testSite();

test('dark text turns white over a dark sky, and any other text keeps its colour', async () => {
  const page = await site.open(
    '<fx-coaster paused scenery="night" style="width: 160px"><p>Hello</p></fx-coaster>',
  );
  const colorWith = (attributes) =>
    page.$eval(
      'fx-coaster',
      async (tag, texts) => {
        for (const [name, text] of Object.entries(texts)) tag.setAttribute(name, text);
        await tag.inspect();
        return getComputedStyle(tag.firstChild).color;
      },
      attributes,
    );
  assert.equal(await colorWith({}), 'rgb(255, 255, 255)');
  assert.equal(await colorWith({ scenery: 'plain' }), 'rgb(0, 0, 0)');
  assert.equal(await colorWith({ 'sky-color': '#0a2540' }), 'rgb(255, 255, 255)');
  assert.equal(await colorWith({ style: 'width: 160px; color: gold' }), 'rgb(255, 215, 0)');
});
