import { readFileSync } from 'node:fs';

export const VERSIONS_FILE = 'docs/limits.md';

/** From a row's name in that file to its browsers' names in MDN's compatibility data. */
const BROWSERS = { Chrome: ['chrome'], Firefox: ['firefox'], Safari: ['safari', 'safari_ios'] };

/** The versions in the table that users read, such as `{ chrome: '111', … }`. */
export function readMinimumVersions() {
  const text = readFileSync(VERSIONS_FILE, 'utf8');
  return Object.fromEntries(
    Object.entries(BROWSERS).flatMap(([row, browsers]) => {
      const version = new RegExp(`^\\| ${row}\\b[^|]*\\| ([\\d.]+) +\\|`, 'm').exec(text)?.[1];
      if (!version) throw new Error(`${VERSIONS_FILE} gives no minimum version of ${row}`);
      return browsers.map((browser) => [browser, version]);
    }),
  );
}
