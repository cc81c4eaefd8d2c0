import { effectNames } from '../../tools/effect-names.js';
import { entryFiles } from '../harness/entry-files.js';
import { atMost } from '../harness/targets.js';

async function entryRow(entry, mostKilobytes) {
  const files = await entryFiles(entry);
  return {
    figure: `Gzipped entry, ${entry}.js and its static imports`,
    unit: 'KB',
    ours: files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000,
    target: atMost(mostKilobytes),
  };
}

export default {
  'entry sizes': () =>
    Promise.all([
      entryRow('fx-elements', 25),
      ...effectNames.map((name) => entryRow(`fx-${name}`, 15)),
    ]),
};
