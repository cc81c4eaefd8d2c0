// Takes a screenshot, or a film strip, of any HTML that uses the tags. See docs/architecture.md.
import { parseArgs } from 'node:util';
import { writeFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { effectNames } from './effect-names.js';
import { openSite, tagsReady } from './site.js';

const {
  values: options,
  positionals: [html],
} = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string', default: 'look.png' },
    size: { type: 'string', default: '1280x720' },
    ratio: { type: 'string', default: '1' },
    times: { type: 'string', default: '0' },
    columns: { type: 'string', default: '2' },
  },
});
const [width, height] = options.size.split('x').map(Number);
const times = options.times.split(',').map(Number);

const site = await openSite();
const shots = [];
try {
  const names = effectNames.filter((name) => html.includes(`<fx-${name}`));
  const page = await site.open(html.replace(/<fx-\w+/g, '$& paused loading="eager"'), {
    scripts: names.map((name) => `fx-${name}.js`),
    width,
    height,
    deviceScaleFactor: Number(options.ratio),
  });
  await tagsReady(page).finally(() =>
    page.problems.splice(0).forEach((problem) => console.error(problem)),
  );
  for (const [index, time] of times.entries()) {
    const advance = (tags, seconds) => Promise.all(tags.map((tag) => tag.advance(seconds)));
    await page.$$eval(
      names.map((name) => `fx-${name}`).join(),
      advance,
      time - (times[index - 1] ?? 0),
    );
    shots.push(PNG.sync.read(Buffer.from(await page.screenshot())));
  }
  for (const problem of page.problems) console.error(problem);
} finally {
  await site.close();
}

const columns = Math.min(shots.length, Number(options.columns));
const [{ width: cellWidth, height: cellHeight }] = shots;
const strip = new PNG({
  width: cellWidth * columns,
  height: cellHeight * Math.ceil(shots.length / columns),
});
shots.forEach((shot, index) => {
  const [left, top] = [(index % columns) * cellWidth, Math.floor(index / columns) * cellHeight];
  PNG.bitblt(shot, strip, 0, 0, cellWidth, cellHeight, left, top);
});
await writeFile(options.out, PNG.sync.write(strip));
