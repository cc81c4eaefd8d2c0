import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { effectNames } from './effect-names.js';

/** Takes the place of src/element/define.ts, and keeps what each tag hands to it. */
const RECORDER = `
  import { sharedParams } from '../params/shared.js';
  import { styles } from './styles.js';
  export const effectElement = (definition) =>
    class { static definition = { ...definition, sharedParams, sharedCss: String(styles) }; static styles = styles; };
  export const tags = [];
  export const register = (tagName, { definition, styles }) =>
    tags.push({ ...definition, tagName, css: [styles].flat(Infinity).join('') });`;

const recorder = {
  name: 'recorder',
  setup(bundler) {
    bundler.onLoad({ filter: /element.define\.ts$/ }, () => ({ contents: RECORDER }));
    bundler.onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === 'dynamic-import' ? { path, external: true } : undefined,
    );
  },
};

/**
 * Runs each effect's element.ts, and returns its `Definition` with `tagName`, `sharedParams`,
 * its shadow root's `css`, the `sharedCss` within that, and `attributeName()`. Defaults and presets may be any expression,
 * so they cannot be read from the syntax.
 */
export async function readTagDefinitions() {
  const contents = `
    ${effectNames.map((name) => `import './effects/${name}/element.js';`).join('')}
    export { tags } from './element/define.js';
    export { attributeName } from './params/param.js';`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL('../src', import.meta.url)) },
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
    plugins: [recorder],
  });
  const { tags, attributeName } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
  );
  return tags.map((tag) => ({ ...tag, attributeName }));
}
