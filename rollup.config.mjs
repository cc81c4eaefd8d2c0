import { readFileSync, rmSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import esbuild, { minify } from 'rollup-plugin-esbuild';
import { minifyGlslAndCss } from './tools/build/minify-glsl-and-css.js';
import { typeDeclarations } from './tools/build/type-declarations.js';
import { staticImportsOf } from './tools/build/chunk-graph.js';
import { editorCompletions } from './tools/build/editor-completions.js';
import { emitFiles } from './tools/build/emit-files.js';
import { licenceNotices, NOTICES_FILE } from './tools/build/licence-notices.js';
import { placeholderCss } from './tools/build/placeholder-css.js';
import { patchPapaParse } from './tools/build/patch-papa-parse.js';
import { isolateLitGlobals } from './tools/build/isolate-lit-globals.js';
import { preloadSnippets } from './tools/build/preload-snippets.js';
import {
  reactBanner,
  reactDeclarations,
  reactEntries,
  reactModules,
} from './tools/build/react-components.js';
import { stageEmbeddingPlugins } from './tools/build/embed-stage.js';
import { removeUnusedThreeMethods } from './tools/build/remove-unused-three-methods.js';
import { trimThree } from './tools/build/trim-three.js';
import { virtualModules } from './tools/build/virtual-modules.js';
import { effectNames } from './tools/effect-names.js';
import { tagsInManifest } from './tools/manifest/read-tags.js';
import { readTagDefinitions } from './tools/tag-definitions.js';

const TARGET = 'es2022';
/** Chromium then compiles a file on another thread as it arrives, and not at each first call. */
const COMPILE_WHILE_LOADING = '//# allFunctionsCalledOnLoad';
const stageEmbedding = stageEmbeddingPlugins();
const licences = licenceNotices();

const compile = () => [
  minifyGlslAndCss(),
  nodeResolve({ browser: true }),
  // `sax` tries to require Node's streams, which users' bundlers must not see.
  commonjs({ exclude: ['**/node_modules/three/**', 'src/**'], ignoreTryCatch: 'remove' }),
  esbuild({ target: TARGET, include: /\.ts$/ }),
];
const quickMinifier = minify({ target: TARGET, legalComments: 'none', treeShaking: true });
const thoroughMinifier = terser({
  ecma: 2020,
  compress: { passes: 2 },
  format: { comments: false, preamble: COMPILE_WHILE_LOADING },
});
/** Terser is far slower, and 2 to 4% smaller, which is worth it for the files of a first frame. */
const FIRST_FRAME_CHUNK =
  /^(fx-(?!record|elements\.standalone)|.*(stage|effect|core|session|driver)-)/;
// A library's own licence comments are replaced by one notice for the chunk.
const minified = (notice = licences.brief()) => [
  {
    name: 'minify',
    renderChunk(code, chunk, options) {
      const isThorough = !process.env.TAGS_ONLY && FIRST_FRAME_CHUNK.test(chunk.fileName);
      return (isThorough ? thoroughMinifier : quickMinifier).renderChunk.call(
        this,
        code,
        chunk,
        options,
      );
    },
  },
  notice,
];
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
/** Relative to the project, so that the name of a parent folder never matches a pattern. */
const projectPath = (id) => relative('.', id.replace('\0', '')).replaceAll('\\', '/');
const chunkOf = (name, pattern) => (id) => (pattern.test(projectPath(id)) ? name : undefined);
const elementOf = (name) => `src/effects/${name}/element.ts`;

/** `effects/ribbon/driver.ts` becomes `ribbon-driver`, so that a network log can be read. */
function chunkName({ facadeModuleId, moduleIds }) {
  // A chunk that shares its code with a lazy one has no facade.
  const effect = /^src.effects.(\w+)/.exec(projectPath(facadeModuleId ?? moduleIds.at(-1)))?.[1];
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

// The standalone file inlines every lazy module, and the video encoder is too large for that.
const withoutRecorder = {
  name: 'without-recorder',
  load: (id) =>
    projectPath(id) === 'src/stage/video/recorder.ts'
      ? `export const Recorder = { start() {
          throw new Error('record() needs the tags from a module script or the package, not the standalone file');
        } };`
      : null,
};

// Mediabunny's `browser` field empties this module, but the resolver ignores that beside `exports`.
const withoutNodeFiles = {
  name: 'without-node-files',
  load: (id) => (/mediabunny.*\bnode\.js$/.test(id) ? 'export const fs = undefined;' : null),
};

const stageBuild = (output, ...plugins) => ({
  input: 'src/worker.ts',
  // Mediabunny's compiled helpers test a top-level `this`, which is meant to be undefined.
  context: '(void 0)',
  plugins: [
    ...plugins,
    effectRegistry,
    withoutNodeFiles,
    trimThree(),
    removeUnusedThreeMethods(),
    patchPapaParse(),
    ...compile(),
  ],
  output,
});

const stageModules = {
  dir: 'dist/cdn/stage',
  entryFileNames: '[name]-[hash].js',
  chunkFileNames: chunkName,
  // All that effects share is one chunk, so that no effect waits for a second round trip.
  manualChunks: chunkOf(
    'stage',
    /node_modules\/three\/|^src\/(stage(?!\/video|\/tile-renderer)|geometry(?!\/(background-removal|oklch|single-tone))|bridge|params)\//,
  ),
  sourcemap: true,
  plugins: [minified(), stageEmbedding.record('es')],
};

const stageScript = {
  file: 'node_modules/.cache/fx-elements/stage.js',
  format: 'iife',
  name: 'stage',
  // Three.js's modules are found in the chunk by their text.
  indent: false,
  inlineDynamicImports: true,
  plugins: [stageEmbedding.record('iife')],
};

const cdnBuild = (input, toRoot) => ({
  input,
  preserveEntrySignatures: 'allow-extension',
  plugins: [stageEmbedding.cdn(toRoot), isolateLitGlobals(), ...compile()],
  output: {
    dir: 'dist/cdn',
    chunkFileNames: (chunk) => `chunks/${chunkName(chunk)}`,
    // A tiny chunk that others import would cost them a request.
    experimentalMinChunkSize: 1000,
    sourcemap: true,
    plugins: minified(),
  },
});

// The five-tag entry is built on its own, so that it is one file.
const allTags = cdnBuild({ 'fx-elements': 'src/index.ts' }, '.');
allTags.output.manualChunks = (id, { getModuleInfo }) => {
  // One chunk, because a chunk's own imports are found only once it has arrived.
  if (/^src\/(tracking\/|geometry\/bounds)/.test(projectPath(id))) return 'element-tracker';
  const isNeededBy = (path) => staticImportsOf(resolve(path), getModuleInfo).has(id);
  // As chunks of their own, the small modules that drivers share would cost a round trip.
  const isShared = /^src\/(geometry\/extent|session\/(hud-layer|localizer|preload))/.test(
    projectPath(id),
  );
  const isLazy = (isShared || isNeededBy('src/session/session.ts')) && !isNeededBy('src/index.ts');
  return isLazy ? 'session' : undefined;
};
// Rollup would otherwise move modules between that chunk and the entry, which must stand alone.
Object.assign(allTags.output, { onlyExplicitManualChunks: true, experimentalMinChunkSize: 0 });
allTags.plugins.push(preloadSnippets(stageEmbedding.filesOf));
const singleTags = cdnBuild(
  Object.fromEntries(effectNames.map((name) => [`fx-${name}`, elementOf(name)])),
  '..',
);
singleTags.output.manualChunks = chunkOf(
  'core',
  /node_modules\/@?lit|^src\/(element|bridge|params)\/|^fx:(?!lazy-files)/,
);

const recorder = { ...cdnBuild({ 'fx-record': 'src/record/index.ts' }), plugins: compile() };

// The standalone file is built after the others, so by then the notices are complete.
const cdnExtras = emitFiles(async () => ({
  [NOTICES_FILE]: licences.text(),
  'fx-elements.css': placeholderCss(await readTagDefinitions()),
}));

const standalone = {
  input: 'src/index.ts',
  plugins: [stageEmbedding.standalone(), isolateLitGlobals(), ...compile(), cdnExtras],
  preserveEntrySignatures: false,
  output: {
    file: 'dist/cdn/fx-elements.standalone.js',
    format: 'iife',
    inlineDynamicImports: true,
    sourcemap: true,
    plugins: [minified(licences.full(['mediabunny']))],
  },
};

const npmEntries = {
  index: 'src/index.ts',
  record: 'src/record/index.ts',
  ...Object.fromEntries(effectNames.map((name) => [name, elementOf(name)])),
};

const npmExtras = emitFiles(() => {
  const tags = tagsInManifest(readJson('custom-elements.json'));
  return {
    ...typeDeclarations(npmEntries, tags),
    ...reactDeclarations,
    ...editorCompletions(tags, readJson('package.json')),
  };
});

const npm = {
  input: { ...npmEntries, ...reactEntries },
  external: [/^(lit|react)($|\/)/, /^\.\.\/\.\.\/cdn\//],
  makeAbsoluteExternalsRelative: false,
  plugins: [stageEmbedding.npm(), reactModules(), ...compile(), npmExtras],
  output: {
    dir: 'dist/npm',
    banner: reactBanner,
    chunkFileNames: (chunk) => `chunks/${chunkName(chunk)}`,
    manualChunks: chunkOf('core', /^src\/(element|bridge|params)\/|^fx:(launcher|stage-)/),
    sourcemap: true,
    plugins: [licences.brief()],
  },
};

// `npm run build:tags` writes only the module scripts, which is all that most tests need.
const builds = process.env.TAGS_ONLY
  ? [stageBuild(stageModules), allTags, singleTags, recorder]
  : [
      stageBuild(stageModules),
      stageBuild(stageScript, withoutRecorder),
      allTags,
      singleTags,
      recorder,
      standalone,
      npm,
    ];

rmSync('dist', { recursive: true, force: true });

export default builds.map((build) => ({ ...build, onwarn: failOnWarning }));
