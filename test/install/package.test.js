import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { effectNames } from '../../tools/effect-names.js';
import { installApp, packTarball, PROJECT, run } from './install-app.js';

const tarball = await packTarball();
const app = await installApp('types', tarball);
const installed = join(app.folder, 'node_modules/fx-elements');
const files = readdirSync(installed, { recursive: true });
const read = (path) => readFileSync(join(installed, path), 'utf8');
const tool = (name, ...args) => run(PROJECT, join(PROJECT, 'node_modules/.bin', name), ...args);

test('publint finds nothing', () => tool('publint', 'run', tarball, '--strict'));

test('the types of every entry resolve', () =>
  tool(
    'attw',
    tarball,
    '--no-definitely-typed',
    '--profile',
    'esm-only',
    '--entrypoints',
    '.',
    ...effectNames,
    'react',
    ...effectNames.map((name) => `react/${name}`),
    ...['react', 'preact', 'solid', 'vue', 'svelte'].map((name) => `types/${name}`),
  ));

test('Node imports every entry, and each exports its class', async () => {
  for (const name of effectNames) {
    const className = `Fx${name[0].toUpperCase()}${name.slice(1)}`;
    for (const entry of ['fx-elements', `fx-elements/${name}`]) {
      const code = `import { ${className} as Tag, FxErrorEvent } from '${entry}';
        console.log(typeof Tag, typeof FxErrorEvent, typeof window, typeof document);`;
      const printed = await app.node('--input-type=module', '--eval', code);
      assert.equal(printed.trim(), 'function function undefined undefined');
    }
  }
});

test('the files for pages and editors can be found through the exports', async () => {
  const paths = [
    'fx-elements.css',
    'custom-elements.json',
    'types/react',
    'dist/cdn/fx-elements.js',
    'dist/cdn/fx-elements.standalone.js',
    ...effectNames.map((name) => `dist/cdn/fx-${name}.js`),
  ];
  await app.node('--eval', paths.map((path) => `require.resolve('fx-elements/${path}');`).join(''));
  const tagNames = effectNames.map((name) => `fx-${name}`);
  const webTypes = JSON.parse(read(JSON.parse(read('package.json'))['web-types']));
  assert.deepEqual(
    webTypes.contributions.html.elements.map(({ name }) => name),
    tagNames,
  );
  const vsCode = JSON.parse(read('dist/npm/editors/vscode.html-data.json'));
  assert.deepEqual(
    vsCode.tags.map(({ name }) => name),
    tagNames,
  );
});

test('every script has a source map, and every library in one has its licence', () => {
  const notices = read('dist/cdn/LICENSES.txt');
  const libraries = new Set();
  for (const script of files.filter((path) => /^dist.*\.js$/.test(path))) {
    assert.ok(read(script).includes(`sourceMappingURL=${basename(script)}.map`), script);
    for (const source of JSON.parse(read(`${script}.map`)).sources) {
      const [, library] = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(source) ?? [];
      if (library) libraries.add(library);
    }
  }
  assert.ok(libraries.has('three'));
  for (const library of libraries) assert.match(notices, new RegExp(`^${library} \\d`, 'm'));
  // The standalone file has every library but the video encoder.
  const standalone = read('dist/cdn/fx-elements.standalone.js');
  for (const notice of notices.split(/\n-{72}\n\n/))
    assert.equal(
      standalone.includes(notice),
      !notice.startsWith('mediabunny'),
      notice.slice(0, 40),
    );
  assert.doesNotMatch(standalone, /VideoEncoder/);
});

for (const framework of ['dom', 'react', 'preact', 'solid']) {
  test(`the types work with ${framework}, and reject wrong values`, () => app.script(framework));
}
