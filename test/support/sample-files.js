import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';

const photo = new PNG({ width: 64, height: 64 });
photo.data.forEach((_, at) => (photo.data[at] = at % 4 === 3 ? 255 : (at * (1 + (at % 4))) % 256));

const TRACK = [
  [0, 30, 0],
  [60, 5, 10],
  [90, 12, 60],
  [40, 4, 90],
  [-20, 10, 50],
];
const LEVEL = ['Level:', 'Tests', 'One row', 'Bricks:', 'dddddddddddddd']
  .concat(Array(17).fill('.'.repeat(14)), 'Bonus:', Array(18).fill('.'.repeat(14)))
  .join('\n');

const image = { type: 'image/png', body: PNG.sync.write(photo) };
const levelset = { type: 'text/plain', body: `Version: 1.00\n${LEVEL}\n` };

/** A small valid file for each extension that a user's own content may have. */
export const SAMPLE_FILES = {
  '.svg': { type: 'image/svg+xml', body: readFileSync('demo/art/peach.svg') },
  '.png': image,
  '.jpg': image,
  '.webp': image,
  '.csv': { type: 'text/csv', body: ['x,y,z', ...TRACK].join('\n') },
  '.json': { type: 'application/json', body: JSON.stringify(TRACK) },
  '.txt': levelset,
  '': levelset,
};
