import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { openSite, tagsReady } from '../../tools/site.js';

const text = readFileSync(
  new URL('../../../shared/data/coaster/two-arrows-low.csv', import.meta.url),
  'utf8',
);
const rows = text
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((line) => line.split('\t').map(Number));

const site = await openSite();
after(() => site.close());
const page = await site.open(
  '<fx-coaster paused scenery="none" style="width: 64px"></fx-coaster>',
  { scripts: ['fx-coaster.js'] },
);
await tagsReady(page);

let files = 0;
const load = (body) =>
  page.$eval(
    'fx-coaster',
    (tag, src) => Object.assign(tag, { src }).profile(),
    site.file(`/track-${++files}.csv`, 'text/csv', body),
  );
const gap = (first, second) => Math.hypot(...first.map((value, axis) => value - second[axis]));

test('the real track is a closed 1,167 m with seven inversions, and has no jump', async (context) => {
  const profile = await load(text);
  const length = profile.distance.at(-1);
  assert.equal(profile.closed, true);
  assert.ok(Math.abs(length - 1167) < 2, `${length} m`);
  const steps = 1167;
  const states = await page.$eval(
    'fx-coaster',
    async (tag, steps) => {
      const states = [];
      for (let step = 0; step <= steps; step++)
        states.push(await Object.assign(tag, { progress: step / steps }).inspect());
      tag.progress = null;
      return states;
    },
    steps,
  );
  let inversions = 0;
  let isInverted = false;
  let largestTurn = 0;
  for (const [at, { position, up }] of states.entries()) {
    const before = states.at(at ? at - 1 : -2);
    assert.ok(Math.abs(gap(position, before.position) - length / steps) < 0.01);
    largestTurn = Math.max(largestTurn, gap(up, before.up));
    if (!isInverted && up[1] < -0.5) inversions++;
    isInverted = up[1] < (isInverted ? 0 : -0.5);
  }
  context.diagnostic(`${length.toFixed(1)} m, at most ${largestTurn.toFixed(2)} rad a metre`);
  assert.equal(inversions, 7);
  assert.ok(largestTurn < 0.3);
  for (const row of rows) {
    const [nearest] = states.toSorted(
      (first, second) => gap(first.position, row.slice(1)) - gap(second.position, row.slice(1)),
    );
    assert.ok(gap(nearest.up, row.slice(10)) < 0.15, `row ${row[0]}`);
  }
});

test('the train completes laps of it', async () => {
  const { time } = await load(text);
  const { lap, distance } = await page.$eval(
    'fx-coaster',
    async (tag, seconds) => {
      tag.reset();
      await tag.advance(seconds);
      return tag.inspect();
    },
    3 * time.at(-1),
  );
  assert.equal(lap, 3);
  assert.ok(distance < 0.1);
});

test('its spreadsheet-saved forms are the same ride', async () => {
  const clean = await load(text);
  const semicolons = text
    .replaceAll('\t', ';')
    .replaceAll('"', '')
    .replace(/(\d)\.(\d)/g, '$1,$2');
  for (const form of [
    text.replaceAll('\t', ','),
    `\ufeffTwo Arrows;;\n;;\n${semicolons}`.replace(/\r?\n/g, '\r\n;;;\r\n'),
  ])
    assert.deepEqual(await load(form), clean);
  assert.deepEqual(page.problems, []);
});

test('a broken row is named by its line', async () => {
  await load(text.replace(/\n200\t[^\t]+/, '\n200\t#REF!'));
  assert.match(page.problems.join(), /line 201 has "#REF!" for "PosX"/);
});

test('stops on it are level, and its signs are large for two seconds', async () => {
  const src = site.file('/story.csv', 'text/csv', text);
  const pair =
    '<p slot="stop">Stop</p><p slot="sign" style="background: #f0f; padding: 1em 2em">.</p>';
  const story = await site.open(
    `<fx-coaster paused quality="low" src="${src}" style="width: 160px">${pair.repeat(5)}</fx-coaster>`,
    { scripts: ['fx-coaster.js'] },
  );
  const { ups, shares } = await story.$eval('fx-coaster', async (tag) => {
    const { story, time } = await tag.profile();
    const context2d = new OffscreenCanvas(160, 90).getContext('2d');
    const [ups, shares] = [[], []];
    for (const { kind, at } of story)
      for (const offset of kind === 'stop' ? [1] : [-1, 0, 1]) {
        tag.reset();
        await tag.advance(time[Math.round(at * (time.length - 1))] + offset);
        context2d.drawImage(await createImageBitmap(await tag.toBlob()), 0, 0);
        const { data } = context2d.getImageData(0, 0, 160, 90);
        const magenta = data.filter(
          (green, at) => at % 4 === 1 && green < 90 && data[at + 1] > 200,
        );
        if (kind === 'stop') ups.push((await tag.inspect()).up[1]);
        else shares.push(magenta.length / (160 * 90));
      }
    return { ups, shares };
  });
  assert.ok(ups.length === 5 && Math.min(...ups) > 0.97, String(ups));
  assert.ok(Math.min(...shares) > 0.05, String(shares));
  await story.close();
});

test('its inversions do not flash on a whole screen', async (context) => {
  const meter = readFileSync(new URL('../support/flash-meter.ts', import.meta.url));
  const script = site.file('/flashes.js', 'text/javascript', meter);
  const src = site.file('/filmed.csv', 'text/csv', text);
  const screen = await site.open(
    `<fx-coaster paused src="${src}" max-pixel-ratio="0.1" style="height: 720px"></fx-coaster>`,
    { scripts: ['fx-coaster.js'], width: 1280, height: 720 },
  );
  await tagsReady(screen);
  const film = async (tag, script, scenery, from) => {
    const { FlashMeter, SAFE_AREA_FRACTION } = await import(script);
    const meter = new FlashMeter(30, 255);
    const context2d = new OffscreenCanvas(128, 72).getContext('2d', { willReadFrequently: true });
    Object.assign(tag, { scenery }).reset();
    await tag.advance(from);
    for (let frame = 0; frame < 45; frame++) {
      await tag.advance(1 / 30);
      context2d.reset();
      context2d.drawImage(await createImageBitmap(await tag.toBlob()), 0, 0);
      meter.watch(context2d.getImageData(0, 0, 128, 72));
    }
    return { share: Math.max(...Object.values(meter.worst)), limit: SAFE_AREA_FRACTION };
  };
  for (const scenery of ['day', 'sunset', 'none']) {
    const shares = [];
    for (const from of [62.6, 64.6, 76.2, 81.4]) {
      const { share, limit } = await screen.$eval('fx-coaster', film, script, scenery, from);
      context.diagnostic(`${scenery} from ${from} s: ${(100 * share).toFixed(1)}%`);
      assert.ok(share <= limit, `${scenery} from ${from} s`);
      shares.push(share);
    }
    // One calm stretch may not flash at all, but a blank film would give nothing but zeros.
    assert.ok(Math.max(...shares) > 0, scenery);
  }
  await screen.close();
});
