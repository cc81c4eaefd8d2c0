import { resolve } from 'node:path';
import { effectNames } from '../effect-names.js';
import { filesNeededBy } from './chunk-graph.js';
import { virtualModules } from './virtual-modules.js';

/** The lazy modules of options that a tag may ask to have preloaded, from the effect's folder. */
const OPTION_MODULES = {
  'ribbon/avoid': ['sim/avoid/avoidance.ts', 'scene/text-fade.ts'],
  'ribbon/through': ['sim/thread/thread.ts'],
  'ribbon/src': ['sim/svg/svg-file.ts', 'sim/path/read-path.ts'],
  'ribbon/path': ['sim/path/read-path.ts'],
  'ribbon/material': ['scene/materials/materials.ts'],
};

const withoutMapLink = (code) => code.replace(/\/\/# sourceMappingURL=.*/, '');

/**
 * The stage is built first. `record` keeps one of its outputs, and the other plugins hand it to
 * the three page builds, each in the form that its launcher takes.
 */
export function stageEmbeddingPlugins() {
  const outputs = {};
  const entryOf = (format) => outputs[format].find((chunk) => chunk.isEntry);
  const launcher = (name) => () =>
    `export * from ${JSON.stringify(resolve(`src/bridge/launch/${name}.ts`))};`;

  /** A chunk as a string, with `importChunk()` for `import()`: a Blob URL cannot resolve relative paths. */
  const asStringLiteral = ({ code }) =>
    JSON.stringify(withoutMapLink(code).replace(/\bimport\((["'`])\.\//g, 'importChunk($1'));

  const effectFiles = (name) => filesNeededBy(outputs.es, `src/effects/${name}/scene/effect.ts`);

  function entrySource() {
    const entry = entryOf('es');
    if (entry.imports.length) throw new Error('src/worker.ts may import other modules only lazily');
    const table = Object.fromEntries(effectNames.map((name) => [name, effectFiles(name)]));
    for (const [option, modules] of Object.entries(OPTION_MODULES)) {
      const [name] = option.split('/');
      table[option] = modules
        .flatMap((path) => filesNeededBy(outputs.es, `src/effects/${name}/${path}`))
        .filter((file) => !table[name].includes(file));
    }
    return `export const entrySource = ${asStringLiteral(entry)};
      export const effectFiles = ${JSON.stringify(table)};`;
  }

  function sourceTable() {
    const rows = outputs.es
      .filter(({ isEntry }) => !isEntry)
      .map(
        ({ fileName, imports }) =>
          `'${fileName}': { imports: ${JSON.stringify(imports)}, load: () => import('fx:source/${fileName}') }`,
      );
    return `${entrySource()}
      export const chunks = { ${rows.join(',')} };
      export const loadStage = () => import('../../cdn/stage/${entryOf('es').fileName}');`;
  }

  const sourceOf = (fileName) =>
    `export default ${asStringLiteral(outputs.es.find((chunk) => chunk.fileName === fileName))};`;

  return {
    record: (format) => ({
      name: 'record-stage',
      writeBundle(_options, bundle) {
        outputs[format] = Object.values(bundle).filter((file) => file.type === 'chunk');
      },
    }),
    /** The worker's files for one effect's first frame. */
    filesOf: (name) => [entryOf('es').fileName, ...effectFiles(name)],
    /** `toRoot` is the relative path from the file that holds the launcher to dist/cdn. */
    cdn: (toRoot) =>
      virtualModules({
        'fx:launcher': launcher('cdn'),
        'fx:stage-file': () =>
          `${entrySource()} export const workerFile = '${toRoot}/stage/${entryOf('es').fileName}';`,
      }),
    npm: () => [
      virtualModules({ 'fx:launcher': launcher('npm'), 'fx:stage-sources': sourceTable }),
      virtualModules((name) =>
        name.startsWith('fx:source/') ? sourceOf(name.slice('fx:source/'.length)) : undefined,
      ),
    ],
    standalone: () =>
      virtualModules({
        'fx:launcher': launcher('standalone'),
        'fx:stage-function': () =>
          `export function runStage() { ${withoutMapLink(entryOf('iife').code)}\nreturn stage; }`,
      }),
  };
}
