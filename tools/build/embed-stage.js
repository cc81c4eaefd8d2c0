import { resolve } from 'node:path';
import { effectNames } from '../effect-names.js';
import { filesNeededBy } from './chunk-graph.js';
import { virtualModules } from './virtual-modules.js';

const withoutMapLink = (code) => code.replace(/\/\/# sourceMappingURL=.*/, '');

/**
 * The stage is built first. `record` keeps one of its outputs, and the other plugins hand it to
 * the three page builds, each in the form that its launcher takes.
 */
export function stageEmbeddingPlugins() {
  const outputs = {};
  /** The modules that the stage imports lazily. */
  let lazyIds = [];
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
    return `export const entrySource = ${asStringLiteral(entry)};
      export const effectFiles = ${JSON.stringify(table)};`;
  }

  function lazyFilesSource(name) {
    const pattern = new RegExp(`/(src/effects/${name}/(.+)\\.ts)$`);
    const rows = lazyIds
      .map((id) => pattern.exec(id.replaceAll('\\', '/')))
      .filter((match) => match && match[2] !== 'scene/effect')
      .map(([, path, key]) => [
        key,
        filesNeededBy(outputs.es, path).filter((file) => !effectFiles(name).includes(file)),
      ]);
    return `export default ${JSON.stringify(Object.fromEntries(rows))};`;
  }

  const lazyFiles = (sourceFor) =>
    Object.fromEntries(effectNames.map((name) => [`fx:lazy-files/${name}`, () => sourceFor(name)]));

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
        if (format === 'es')
          lazyIds = [...this.getModuleIds()]
            .filter((id) => this.getModuleInfo(id).dynamicImporters.length)
            .sort();
      },
    }),
    /** The worker's files for one effect's first frame. */
    filesOf: (name) => [entryOf('es').fileName, ...effectFiles(name)],
    /** `toRoot` is the relative path from the file that holds the launcher to dist/cdn. */
    cdn: (toRoot) =>
      virtualModules({
        ...lazyFiles(lazyFilesSource),
        'fx:launcher': launcher('cdn'),
        'fx:stage-file': () =>
          `${entrySource()} export const workerFile = '${toRoot}/stage/${entryOf('es').fileName}';`,
      }),
    npm: () => [
      virtualModules({
        ...lazyFiles(lazyFilesSource),
        'fx:launcher': launcher('npm'),
        'fx:stage-sources': sourceTable,
      }),
      virtualModules((name) =>
        name.startsWith('fx:source/') ? sourceOf(name.slice('fx:source/'.length)) : undefined,
      ),
    ],
    standalone: () =>
      virtualModules({
        ...lazyFiles(() => 'export default {};'),
        'fx:launcher': launcher('standalone'),
        'fx:stage-function': () =>
          `export function runStage() { ${withoutMapLink(entryOf('iife').code)}\nreturn stage; }`,
      }),
  };
}
