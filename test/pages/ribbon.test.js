import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openSite, tagsReady } from '../../tools/site.js';

const site = await openSite();
after(() => site.close());

test('an SVG file is read under a strict policy, by a reader that loads only then', async () => {
  site.file(
    '/mark.svg',
    'image/svg+xml',
    '<svg><image href="/beacon.png"/><path d="M0 0h7"/></svg>',
  );
  const headers = {
    'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'",
  };
  site.requests.length = 0;
  const page = await site.open('<fx-ribbon paused text="Hi"></fx-ribbon>', {
    scripts: ['fx-ribbon.js'],
    headers,
  });
  await tagsReady(page);
  const wasRequested = (pattern) => site.requests.some((path) => pattern.test(path));
  assert.equal(wasRequested(/svg-file/), false);
  await page.$eval('fx-ribbon', (tag) => (tag.src = '/mark.svg'));
  assert.equal((await page.$eval('fx-ribbon', (tag) => tag.inspect())).length, 7);
  assert.deepEqual([wasRequested(/svg-file/), wasRequested(/beacon/)], [true, false]);
  assert.deepEqual(page.problems, []);
});
