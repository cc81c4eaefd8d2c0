// Runs the tests in test/pages: the `*.slow.test.js` files with `--slow`, and the others without.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const FOLDER = 'test/pages';
const wantsSlow = process.argv.includes('--slow');
const files = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.test.js') && file.endsWith('.slow.test.js') === wantsSlow)
  .map((file) => `${FOLDER}/${file}`);
if (files.length === 0) throw new Error(`No test file in ${FOLDER} matches.`);

// Two browsers at a time finish sooner, since each often waits. CI takes the steadier way.
const concurrency = process.env.CI ? 1 : 2;
const options = ['--test', `--test-concurrency=${concurrency}`, '--test-reporter=spec'];
process.exit(spawnSync(process.execPath, [...options, ...files], { stdio: 'inherit' }).status ?? 1);
