import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { effectNames } from './tools/effect-names.js';
import { noImportCycle } from './tools/eslint-no-import-cycle.js';

const LIT = '^lit($|/)';
const THREE = '^three($|/)';
const folders = (...names) => `(^|/)(${names.join('|')})/`;

/** Keeps the layers of docs/architecture.md apart. */
function forbid(files, patterns, ignores = []) {
  const restricted = patterns.map((pattern) =>
    typeof pattern === 'string' ? { regex: pattern } : pattern,
  );
  return {
    files,
    ignores,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: restricted }] },
  };
}
const typesOnly = (regex) => ({ regex, allowTypeImports: true });
const PAGE_SIDE = folders('element', 'session', 'content', 'paint', 'tracking');
const STAGE_SIDE = folders('stage', 'sim', 'scene');

function effectLayers(name) {
  const root = `src/effects/${name}`;
  const others = `\\.\\./(effects/)?(${effectNames.filter((other) => other !== name).join('|') || name})/`;
  return [
    forbid([`${root}/**`], [others, THREE, STAGE_SIDE]),
    forbid([`${root}/{params,presets,messages}.ts`], [others, THREE, LIT, STAGE_SIDE, PAGE_SIDE]),
    forbid([`${root}/sim/**`], [others, LIT, PAGE_SIDE, folders('stage', 'scene')]),
    forbid([`${root}/scene/**`], [others, LIT, PAGE_SIDE]),
  ];
}

export default defineConfig(
  { ignores: ['**/dist/', '.cache/'] },
  js.configs.recommended,
  {
    plugins: { project: { rules: { 'no-import-cycle': noImportCycle } } },
    rules: { 'project/no-import-cycle': 'error' },
  },
  { languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['src/**'],
    extends: [typescript.configs.recommended],
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/prefer-promise-reject-errors': 'off',
    },
  },
  forbid(['src/params/**'], ['^(?!\\./)']),
  forbid(['src/bridge/**'], [LIT, THREE, PAGE_SIDE, STAGE_SIDE, folders('effects')]),
  forbid(['src/content/**'], [THREE, STAGE_SIDE, folders('effects', 'element', 'session')]),
  forbid(
    ['src/element/**'],
    [THREE, STAGE_SIDE, folders('effects'), typesOnly(folders('session', 'content'))],
  ),
  forbid(['src/{session,tracking,paint,record}/**'], [THREE, STAGE_SIDE, folders('effects')]),
  forbid(['src/stage/**'], [LIT, PAGE_SIDE, folders('effects'), typesOnly(folders('params'))]),
  forbid(['src/geometry/**'], [LIT, PAGE_SIDE, STAGE_SIDE, folders('effects')]),
  effectNames.map(effectLayers),
);
