// Writes custom-elements.json and docs/reference. With --check, fails when they are stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { format } from 'prettier';
import { readTagDefinitions } from '../tag-definitions.js';
import { BASE_CLASS, analyzerPlugin, elementSourcePath } from './analyzer-plugin.js';
import { referencePages } from './reference-pages.js';
import { tagsInManifest } from './read-tags.js';

const REFERENCE = 'docs/reference';

// Git may check files out with Windows line ends.
const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

const definitions = await readTagDefinitions();
const manifest = create({
  modules: [BASE_CLASS.module, ...definitions.map(elementSourcePath)].map((path) =>
    ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest, true),
  ),
  plugins: [analyzerPlugin(definitions)],
});

const files = new Map([['custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`]]);
for (const [name, page] of Object.entries(referencePages(tagsInManifest(manifest)))) {
  files.set(`${REFERENCE}/${name}`, await format(page, { parser: 'markdown', printWidth: 100 }));
}

if (process.argv.includes('--check')) {
  const present = readdirSync(REFERENCE).map((name) => `${REFERENCE}/${name}`);
  const stale = [...new Set([...files.keys(), ...present])].filter(
    (path) => !existsSync(path) || read(path) !== files.get(path),
  );
  if (stale.length) {
    console.error(`Stale: ${stale.join(', ')}. Run \`npm run manifest\`.`);
    process.exitCode = 1;
  }
} else {
  rmSync(REFERENCE, { recursive: true, force: true });
  mkdirSync(REFERENCE);
  for (const [path, text] of files) writeFileSync(path, text);
}
