import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { PNG } from 'pngjs';
import { openSite, tagsReady } from '../../tools/site.js';

const FOLDER = new URL('../../../shared/data/svg/', import.meta.url);
const HEIGHT = 480;

const site = await openSite();
after(() => site.close());

/** Whether each pixel of an element is nearer black than white. */
async function darkPixelsOf(page, selector) {
  const { data } = PNG.sync.read(Buffer.from(await (await page.$(selector)).screenshot()));
  return Array.from({ length: data.length / 4 }, (_, pixel) => data[4 * pixel] < 128);
}

for (const name of readdirSync(FOLDER)) {
  test(`the flat ribbon overlaps the browser's stroke of ${name}`, async (context) => {
    const file = readFileSync(new URL(name, FOLDER), 'utf8');
    const [, , width, height] = /viewBox="(.*?)"/.exec(file)[1].split(' ');
    const page = await site.open(
      `<style>
        svg, fx-ribbon { display: block; width: ${(HEIGHT * width) / height}px; height: ${HEIGHT}px }
        * { fill: none; stroke: #000; stroke-width: var(--width); stroke-linejoin: round;
          stroke-linecap: round; vector-effect: non-scaling-stroke }
      </style>
      <fx-ribbon src="${site.file(`/${name}`, 'image/svg+xml', file)}" colors="#000" flow="0"></fx-ribbon>${file}`,
      { scripts: ['fx-ribbon.js'], height: 2 * HEIGHT },
    );
    await tagsReady(page);
    // The tag leaves out a background, such as the white of a flag.
    await page.$$eval('svg path[fill="#fff"]', (paths) => paths.forEach((path) => path.remove()));
    for (const thickness of [6, 24]) {
      await page.$eval(
        'fx-ribbon',
        (tag, pixels) => {
          document.body.style.setProperty('--width', `${pixels}px`);
          return Object.assign(tag, { thickness: pixels, paused: true }).advance(0);
        },
        thickness,
      );
      const [ours, theirs] = [
        await darkPixelsOf(page, 'fx-ribbon'),
        await darkPixelsOf(page, 'svg'),
      ];
      const count = (isCounted) =>
        ours.filter((isDark, pixel) => isCounted(isDark, theirs[pixel])).length;
      const overlap = count((one, other) => one && other) / count((one, other) => one || other);
      context.diagnostic(`${thickness} px: ${(100 * overlap).toFixed(1)}%`);
      assert.ok(overlap >= 0.97, `${overlap} at ${thickness} px`);
    }
    assert.deepEqual(page.problems, []);
    await page.close();
  });
}
