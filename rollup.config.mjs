import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild, { minify } from 'rollup-plugin-esbuild';
import { compactText } from './tools/build/compact-text.js';
import { privateLit } from './tools/build/private-lit.js';
import { stageCarriers } from './tools/build/stage-carriers.js';
import { trimThree } from './tools/build/trim-three.js';
import { virtualModules } from './tools/build/virtual-modules.js';
import { effectNames } from './tools/effect-names.js';

const TARGET = 'es2022';
const carriers = stageCarriers();

const compile = () => [
  compactText(),
  nodeResolve({ browser: true }),
  commonjs({ exclude: ['**/node_modules/three/**', 'src/**'] }),
  esbuild({ target: TARGET, include: /\.ts$/ }),
];
const minified = () => minify({ target: TARGET });
const elementOf = (name) => `src/effects/${name}/element.ts`;

/** `effects/ribbon/driver.ts` becomes `ribbon-driver`, so that a network log can be read. */
function chunkName({ facadeModuleId }) {
  const effect = /effects.(\w+)/.exec(facadeModuleId ?? '')?.[1];
  return `${effect ? `${effect}-` : ''}[name]-[hash].js`;
}

function failOnWarning(warning) {
  const isInLibrary = warning.ids?.every((id) => id.includes('node_modules'));
  if (warning.code !== 'CIRCULAR_DEPENDENCY' || !isInLibrary) throw new Error(warning.message);
}

const effectRegistry = virtualModules({
  'fx:effects': () => {
    const lazy = (name) =>
      `${name}: () => import(${JSON.stringify(resolve(`src/effects/${name}/scene/effect.ts`))})`;
    return `export const effects = { ${effectNames.map(lazy).join(', ')} };`;
  },
});

const stage = (output) => ({
  input: 'src/worker.ts',
  plugins: [effectRegistry, trimThree(), ...compile()],
  output,
});

const stageModules = {
  dir: 'dist/cdn/stage',
  entryFileNames: '[name]-[hash].js',
  chunkFileNames: chunkName,
  // All that effects share is one chunk, so that no effect waits for a second round trip.
  manualChunks: (id) =>
    /node_modules.three.|src.(stage|geometry|bridge)./.test(id) ? 'stage' : undefined,
  sourcemap: true,
  plugins: [minified(), carriers.record('es')],
};

const stageScript = {
  file: 'node_modules/.cache/fx-elements/stage.js',
  format: 'iife',
  name: 'stage',
  inlineDynamicImports: true,
  plugins: [carriers.record('iife')],
};

const cdn = (input, toRoot) => ({
  input,
  preserveEntrySignatures: 'allow-extension',
  plugins: [carriers.cdn(toRoot), privateLit(), ...compile()],
  output: {
    dir: 'dist/cdn',
    chunkFileNames: (chunk) => `chunks/${chunkName(chunk)}`,
    sourcemap: true,
    plugins: [minified()],
  },
});

// The five-tag entry is built on its own, so that it is one file.
const allTags = cdn({ 'fx-elements': 'src/index.ts' }, '.');
const singleTags = cdn(
  Object.fromEntries(effectNames.map((name) => [`fx-${name}`, elementOf(name)])),
  '..',
);
singleTags.output.manualChunks = (id) =>
  /node_modules.@?lit|src.(element|bridge|params).|^\0fx:/.test(id) ? 'core' : undefined;

const standalone = {
  input: 'src/index.ts',
  plugins: [carriers.standalone(), privateLit(), ...compile()],
  preserveEntrySignatures: false,
  output: {
    file: 'dist/cdn/fx-elements.standalone.js',
    format: 'iife',
    inlineDynamicImports: true,
    sourcemap: true,
    plugins: [minified()],
  },
};

const npm = {
  input: {
    index: 'src/index.ts',
    ...Object.fromEntries(effectNames.map((name) => [name, elementOf(name)])),
  },
  external: [/^lit($|\/)/, /^\.\.\/\.\.\/cdn\//],
  makeAbsoluteExternalsRelative: false,
  plugins: [carriers.npm(), ...compile()],
  output: {
    dir: 'dist/npm',
    chunkFileNames: (chunk) => `chunks/${chunkName(chunk)}`,
    manualChunks: (id) =>
      /src.(element|bridge|params).|^\0fx:(launcher|stage-)/.test(id) ? 'core' : undefined,
    sourcemap: true,
  },
};

// `npm run build:tags` writes only the one-tag entries, which is all that work on an effect needs.
const builds = process.env.TAGS_ONLY
  ? [stage(stageModules), singleTags]
  : [stage([stageModules, stageScript]), allTags, singleTags, standalone, npm];

rmSync('dist', { recursive: true, force: true });

export default builds.map((build) => ({ ...build, onwarn: failOnWarning }));
