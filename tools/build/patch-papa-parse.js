import { patchDependency } from './patch-dependency.js';

/**
 * A string in Papa Parse holds ` global.`, which makes publint take the standalone file for
 * CommonJS. Brackets keep the meaning.
 */
export const patchPapaParse = () =>
  patchDependency({
    name: 'patch-papa-parse',
    files: /node_modules.papaparse./,
    edit: (source) => source.replace(/ global(?=\.IS_PAPA_WORKER=)/g, ' (global)'),
  });
