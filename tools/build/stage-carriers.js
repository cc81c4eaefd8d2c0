import { resolve } from 'node:path';
import { virtualModules } from './virtual-modules.js';

const withoutMapLink = (code) => code.replace(/\/\/# sourceMappingURL=.*/, '');

/**
 * The stage is built first. `record` keeps one of its outputs, and the other plugins hand it to
 * the three page builds, each in the form that its launcher takes.
 */
export function stageCarriers() {
  const outputs = {};
  const entryOf = (format) => outputs[format].find((chunk) => chunk.isEntry);
  const launcher = (name) => () =>
    `export * from ${JSON.stringify(resolve(`src/bridge/launch/${name}.ts`))};`;

  function sourceTable() {
    const rows = outputs.es.map(
      ({ fileName, imports }) =>
        `'${fileName}': { imports: ${JSON.stringify(imports)}, load: () => import('fx:source/${fileName}') }`,
    );
    const worker = entryOf('es').fileName;
    return `export const chunks = { ${rows.join(',')} };
      export const workerChunk = '${worker}';
      export const loadStage = () => import('../../cdn/stage/${worker}');`;
  }

  function sourceOf(fileName) {
    const { code } = outputs.es.find((chunk) => chunk.fileName === fileName);
    const relayed = withoutMapLink(code).replace(/\bimport\((["'`])\.\//g, 'importChunk($1');
    return `export default ${JSON.stringify(relayed)};`;
  }

  return {
    record: (format) => ({
      name: 'record-stage',
      writeBundle(_options, bundle) {
        outputs[format] = Object.values(bundle).filter((file) => file.type === 'chunk');
      },
    }),
    /** `toRoot` leads from the file that holds the launcher to dist/cdn. */
    cdn: (toRoot) =>
      virtualModules({
        'fx:launcher': launcher('cdn'),
        'fx:stage-file': () =>
          `export const workerFile = '${toRoot}/stage/${entryOf('es').fileName}';`,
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
