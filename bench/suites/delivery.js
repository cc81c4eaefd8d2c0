import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WITH_OWN_CONTENT } from '../../test/support/own-content.js';
import { effectNames } from '../../tools/effect-names.js';
import { entryFiles } from '../harness/entry-files.js';
import { PROJECT } from '../harness/folders.js';
import { SLOW_4G } from '../harness/gzip-server.js';
import { casePerEffect, tagHtml } from '../harness/effect-scenarios.js';
import { recordScreen, firstFrameOnScreenMs } from '../harness/loading.js';
import { peer, tags } from '../harness/subjects.js';
import { atMost, ratioAtMost } from '../harness/targets.js';

const THROTTLED = { link: SLOW_4G };
const SCRIPT_LINE = { head: '<script type="module" src="/dist/cdn/fx-elements.js"></script>' };
/** The tags that most often fill the top of a page. */
const HEROES = ['ribbon', 'hyperspace'];

const preloadSnippet = (name) => ({
  head: readFileSync(join(PROJECT, `dist/cdn/preload/fx-${name}.html`), 'utf8').replaceAll(
    '/fx-elements/',
    '/dist/cdn/',
  ),
});

async function entryRow(entry, mostKilobytes) {
  const files = await entryFiles(entry);
  return {
    figure: `Gzipped entry, ${entry}.js and its static imports`,
    unit: 'KB',
    ours: files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000,
    target: atMost(mostKilobytes),
  };
}

/** The median of three visits. */
async function onScreenMs(lab, subject) {
  const times = [];
  while (times.length < 3)
    times.push(
      await lab.visit(subject, firstFrameOnScreenMs, { ...THROTTLED, prepare: recordScreen }),
    );
  return times.sort((first, second) => first - second)[1];
}

let vantaOnScreenMs;

export default {
  'entry sizes': () =>
    Promise.all([
      entryRow('fx-elements', 22),
      ...effectNames.map((name) => entryRow(`fx-${name}`, 18)),
    ]),

  ...casePerEffect('bytes', async (lab, { name }) => {
    const ours = await lab.load(tags(tagHtml(name), SCRIPT_LINE));
    const vanta = await lab.load(peer('vanta'));
    return {
      figure: `Gzipped bytes to the first frame, ${name}`,
      unit: 'KB',
      ours: ours.kilobytes,
      peer: vanta.kilobytes,
      peerName: vanta.name,
      target: name === 'hyperspace' ? atMost(125) : ratioAtMost(1),
    };
  }),

  ...casePerEffect('on screen', async (lab, { name }) => {
    vantaOnScreenMs ??= await onScreenMs(lab, peer('vanta'));
    const row = async (source, subject, highestRatio) => ({
      figure: `Time until the picture is on the screen on slow 4G, ${name} ${source}`,
      unit: 'ms',
      ours: await onScreenMs(lab, subject),
      peer: vantaOnScreenMs,
      peerName: peer('vanta').name,
      target: highestRatio && ratioAtMost(highestRatio),
    });
    const isHero = HEROES.includes(name);
    const rows = [
      await row('from the script line', tags(tagHtml(name), SCRIPT_LINE), isHero ? 1 : 1.25),
    ];
    if (isHero)
      rows.push(
        await row('from the preload snippet', tags(tagHtml(name), preloadSnippet(name)), 0.85),
      );
    return [...rows, await row('with its own content', tags(WITH_OWN_CONTENT[name], SCRIPT_LINE))];
  }),
};
