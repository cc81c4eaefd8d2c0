import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openSite, tagsReady } from '../../tools/site.js';

const site = await openSite();
after(() => site.close());

test('a click toggles warp', async () => {
  const page = await site.open('<fx-hyperspace></fx-hyperspace>', {
    scripts: ['fx-hyperspace.js'],
  });
  await tagsReady(page);
  await page.mouse.click(100, 100);
  assert.equal(await page.$eval('fx-hyperspace', (tag) => tag.hasAttribute('warp')), true);
  assert.deepEqual(page.problems, []);
  await page.close();
});
