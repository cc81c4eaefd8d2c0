import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { PNG } from 'pngjs';
import { openSite, tagsReady } from '../../tools/site.js';

const FOLDER = new URL('../../../shared/data/svg/', import.meta.url);
const [SIDE, MARGIN] = [240, 100];

const site = await openSite();
after(() => site.close());

/** Intersection over union of the tag, on the left of the page, and the `<img>` on its right. */
async function overlap(page) {
  const { data, width, height } = PNG.sync.read(
    Buffer.from(await page.screenshot({ omitBackground: true })),
  );
  let [both, either] = [0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width / 2; x++) {
      const [ours, theirs] = [x, x + width / 2].map((at) => data[4 * (y * width + at) + 3] >= 128);
      both += ours && theirs;
      either += ours || theirs;
    }
  }
  return both / either;
}

/** At `speed="0"` the tag takes input but stands still, so that this alone moves its clock. */
function run(page, seconds) {
  const advance = async (tag, seconds) => {
    Object.assign(tag, { paused: true, speed: 1 });
    await tag.advance(seconds);
    Object.assign(tag, { paused: false, speed: 0 });
    return (await tag.inspect()).bodies;
  };
  return page.$eval('fx-softbody', advance, seconds);
}

for (const name of readdirSync(FOLDER)) {
  test(`${name} hangs where an <img> has it, also after a hard drag`, async (context) => {
    const src = site.file(`/${name}`, 'image/svg+xml', readFileSync(new URL(name, FOLDER)));
    const style = `float: left; width: ${SIDE}px; height: ${SIDE}px; margin: ${MARGIN}px; object-fit: contain`;
    const whole = SIDE + 2 * MARGIN;
    const page = await site.open(
      `<fx-softbody anchored speed="0" src="${src}" style="${style}"></fx-softbody><img src="${src}" style="${style}">`,
      { scripts: ['fx-softbody.js'], width: 2 * whole, height: whole },
    );
    await tagsReady(page);
    const atFirst = await overlap(page);

    const [{ outline }] = await run(page, 0);
    const [x, y] = outline[0].map((value) => MARGIN + Math.min(SIDE - 2, Math.max(2, value)));
    await page.mouse.move(x, y);
    await page.mouse.down();
    const middle = whole / 2;
    for (const place of [
      [whole - x, whole - y],
      [0, middle],
      [middle, 0],
      [whole, middle],
      [middle, whole - 1],
    ]) {
      await page.mouse.move(...place);
      await run(page, 0.3);
    }
    const dragged = await overlap(page);
    await page.mouse.up();
    const bodies = await run(page, 8);
    const atLast = await overlap(page);

    context.diagnostic([atFirst, dragged, atLast].map((share) => share.toFixed(3)).join(' → '));
    assert.deepEqual(
      bodies.map(({ asleep }) => asleep),
      [true],
    );
    assert.ok(atFirst >= 0.95 && dragged < 0.8 && atLast >= 0.95);
    assert.deepEqual(page.problems, []);
    await page.close();
  });
}
