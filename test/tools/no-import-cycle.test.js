import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { noImportCycle } from '../../tools/eslint-no-import-cycle.js';
import { writeTemporaryFiles } from './temporary-files.js';

test('a cycle through a type-only import is reported, and a file that only imports one is not', async (t) => {
  const cwd = writeTemporaryFiles(t, {
    'ball.ts': "import type { Game } from './game.js';",
    'game.ts': "import './rally.js';",
    'main.ts': "import './game.js'; import './ball.js';",
    'rally.ts': "export * from './ball.js';",
  });
  const overrideConfig = {
    files: ['*.ts'],
    languageOptions: { parser: typescript.parser },
    plugins: { project: { rules: { cycle: noImportCycle } } },
    rules: { 'project/cycle': 'error' },
  };
  const results = await new ESLint({ cwd, overrideConfigFile: true, overrideConfig }).lintFiles([
    'ball.ts',
    'main.ts',
  ]);
  assert.deepEqual(
    results.map(({ messages }) => messages.map(({ message }) => message)),
    [['Import cycle through game.ts → rally.ts → ball.ts'], []],
  );
});
