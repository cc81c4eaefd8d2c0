import { effectNames } from '../../tools/effect-names.js';
import { entryFiles } from '../harness/entry-files.js';
import { SLOW_4G } from '../harness/gzip-server.js';
import { casePerEffect, tagHtml } from '../harness/effect-scenarios.js';
import { recordScreen, firstFrameOnScreenMs } from '../harness/loading.js';
import { peer, tags } from '../harness/subjects.js';
import { atMost, ratioAtMost } from '../harness/targets.js';

const THROTTLED = { link: SLOW_4G };
const ALL_TAGS_ENTRY = { head: '<script type="module" src="/dist/cdn/fx-elements.js"></script>' };

async function entryRow(entry, mostKilobytes) {
  const files = await entryFiles(entry);
  return {
    figure: `Gzipped entry, ${entry}.js and its static imports`,
    unit: 'KB',
    ours: files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000,
    target: atMost(mostKilobytes),
  };
}

function firstFrameRows(name, ours, theirs, bytesTarget, timeTarget) {
  const row = (figure, unit, key) => ({
    figure: `${figure}, ${name}`,
    unit,
    ours: ours[key],
    peer: theirs[key],
    peerName: theirs.name,
  });
  return [
    { ...row('Gzipped bytes to the first frame', 'KB', 'kilobytes'), target: bytesTarget },
    { ...row('Time to the first frame on slow 4G', 'ms', 'firstFrameMs'), target: timeTarget },
  ];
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
      entryRow('fx-elements', 25),
      ...effectNames.map((name) => entryRow(`fx-${name}`, 15)),
    ]),

  ...casePerEffect('first frame', async (lab, { name }) => {
    const ours = await lab.load(tags(tagHtml(name)), THROTTLED);
    const vanta = await lab.load(peer('vanta'), THROTTLED);
    if (name !== 'hyperspace')
      return firstFrameRows(name, ours, vanta, ratioAtMost(1), ratioAtMost(1));
    return [
      ...firstFrameRows(name, ours, vanta, atMost(125), ratioAtMost(1)),
      ...firstFrameRows(name, ours, await lab.load(peer('tsparticles'), THROTTLED)),
    ];
  }),

  ...casePerEffect('on screen', async (lab, { name }) => ({
    figure: `Time until the picture is on the screen on slow 4G, ${name} from fx-elements.js`,
    unit: 'ms',
    ours: await onScreenMs(lab, tags(tagHtml(name), ALL_TAGS_ENTRY)),
    peer: (vantaOnScreenMs ??= await onScreenMs(lab, peer('vanta'))),
    peerName: peer('vanta').name,
    target: ratioAtMost(1),
  })),
};
