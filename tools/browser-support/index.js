// Fails when the library needs a newer browser than docs/limits.md states. Run it after a build.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { browsersLacking } from './compat-data.js';
import { cssFeatures } from './css-features.js';
import { readMinimumVersions, VERSIONS_FILE } from './minimum-versions.js';
import { OPTIONAL_FEATURES } from './optional-features.js';
import { scriptFeatures } from './script-features.js';
import { browsersLackingSyntax } from './syntax-support.js';

const STYLE_SHEET = 'dist/cdn/fx-elements.css';

const minimumVersions = readMinimumVersions();
const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
const tooNew = [
  ...scriptFeatures(fileNames, options),
  ...cssFeatures(readFileSync(STYLE_SHEET, 'utf8')).map((feature) => ({
    feature,
    place: STYLE_SHEET,
  })),
]
  .map((use) => ({ ...use, needs: browsersLacking(use.feature, minimumVersions) }))
  .filter(({ needs }) => needs.length > 0);

const covers = (entry, feature) => `${feature}.`.startsWith(`${entry}.`);
const optional = [...OPTIONAL_FEATURES.keys()];

const errors = new Set();
for (const { feature, place, needs } of tooNew)
  if (!optional.some((entry) => covers(entry, feature)))
    errors.add(`${place}: ${feature} needs ${needs.join(', ')}`);

for (const entry of optional)
  if (!tooNew.some(({ feature }) => covers(entry, feature)))
    errors.add(`optional-features.js: ${entry} is no longer used, or no longer too new`);

// The built files hold the libraries too.
for (const file of readdirSync('dist', { recursive: true }).filter((path) =>
  path.endsWith('.js'),
)) {
  const lacking = await browsersLackingSyntax(
    readFileSync(`dist/${file}`, 'utf8'),
    minimumVersions,
  );
  if (lacking.length) errors.add(`dist/${file}: its syntax is too new for ${lacking.join(', ')}`);
}

if (errors.size) {
  console.error([...errors].join('\n'));
  console.error(
    `\nAvoid the feature, give it a fallback and list it in tools/browser-support/optional-features.js, or raise the version in ${VERSIONS_FILE}.`,
  );
  process.exitCode = 1;
}
