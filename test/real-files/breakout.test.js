import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { openSite, tagsReady } from '../../tools/site.js';

const LEVEL_COUNTS = { LBreakout2: 25, Bombs: 25, TheEnd: 14 };
const LONGEST_SECONDS = 15 * 60;

const site = await openSite();
after(() => site.close());

/** Runs in the page. Gives the game time, to the next half minute, in which a level was cleared. */
async function clearLevel(tag, level, longestSeconds) {
  let isCleared = false;
  tag.addEventListener('fx-clear', (event) => (isCleared = event.level === level), { once: true });
  tag.level = level;
  let seconds = 0;
  for (; !isCleared && seconds <= longestSeconds; seconds += 30) await tag.advance(30);
  return seconds;
}

for (const [name, count] of Object.entries(LEVEL_COUNTS)) {
  test(`autoplay clears each level of ${name} within fifteen minutes`, async (context) => {
    const file = readFileSync(new URL(`../../../shared/data/breakout/${name}`, import.meta.url));
    const src = site.file(`/${name}`, 'application/octet-stream', file);
    const page = await site.open(
      `<fx-breakout src="${src}" autoplay lives="0" paused></fx-breakout>`,
      { scripts: ['fx-breakout.js'], width: 120, height: 180 },
    );
    await tagsReady(page);
    assert.equal((await page.$eval('fx-breakout', (tag) => tag.inspect())).levels, count);
    const times = [];
    for (let level = 1; level <= count; level++) {
      times.push(await page.$eval('fx-breakout', clearLevel, level, LONGEST_SECONDS));
      assert.ok(times.at(-1) <= LONGEST_SECONDS, `level ${level} was not cleared`);
    }
    context.diagnostic(`the slowest took at most ${Math.max(...times)} s`);
    assert.deepEqual(page.problems, []);
    await page.close();
  });
}
