import { effectNames } from '../effect-names.js';
import { filesNeededBy } from './chunk-graph.js';

/** Where the docs put the library on a site. */
const BASE_URL = '/fx-elements/';

/**
 * Writes preload/fx-<name>.html for each tag: the script line, and a `<link>` for every other file
 * of that tag's first frame. `stageFiles(name)` lists those of the worker.
 */
export function preloadSnippets(stageFiles) {
  return {
    name: 'preload-snippets',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      const entry = chunks.find(({ isEntry }) => isEntry).fileName;
      for (const name of effectNames) {
        const pageFiles = ['src/session/session.ts', `src/effects/${name}/driver.ts`].flatMap(
          (path) => filesNeededBy(chunks, path),
        );
        const files = new Set([...stageFiles(name).map((file) => `stage/${file}`), ...pageFiles]);
        files.delete(entry);
        const lines = [
          `<script type="module" src="${BASE_URL}${entry}"></script>`,
          ...[...files].map((file) => `<link rel="modulepreload" href="${BASE_URL}${file}">`),
        ];
        this.emitFile({
          type: 'asset',
          fileName: `preload/fx-${name}.html`,
          source: `${lines.join('\n')}\n`,
        });
      }
    },
  };
}
