import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openSite } from '../../tools/site.js';
import { testLinkJumps } from '../support/link-jump-cases.js';

const site = await openSite();
after(() => site.close());
const { openFirst, arrive, goBack } = testLinkJumps(site);

test('the next page opens on the last frame of the jump, but not after a plain link', async (context) => {
  for (const [className, expected] of [
    ['', true],
    ['plain', false],
  ]) {
    const page = await openFirst(context);
    await page.$eval('#link', (link, name) => (link.className = name), className);
    await Promise.all([page.waitForNavigation(), page.click('#link')]);
    const hasSnapshot = await page.$eval('fx-hyperspace', async (tag) => {
      await tag.ready;
      return !!(await tag.pageReveal.snapshot);
    });
    assert.equal(hasSnapshot, expected);
  }
});

test('the next page takes over at the peak, and only slows down', async (context) => {
  const { firstWarp, wasVeiled } = await arrive(context);
  assert.deepEqual([firstWarp, wasVeiled], [1, true]);
});

// Not among the cases for any browser, because a test cannot run scripts on Firefox's error page.
test('Back shows the page again after a navigation that failed', async (context) => {
  site.routes.set('/broken', (response) => response.destroy());
  const page = await openFirst(context, '/broken');
  await Promise.all([page.waitForNavigation(), page.click('#link')]);
  await goBack(page);
});

test('a link is followed with no jump under reduced motion', async (context) => {
  const page = await openFirst(context, '/nothing');
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  const isFollowed = await page.$eval('#link', (link) =>
    link.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true })),
  );
  assert.equal(isFollowed, true);
});
