import assert from 'node:assert/strict';
import { test } from 'node:test';
import { effectNames } from '../../tools/effect-names.js';
import { installApp, packTarball } from './install-app.js';

const app = await installApp('unit-tests', await packTarball());

for (const environment of ['jsdom', 'happy-dom']) {
  test(`under ${environment}, every tag renders its content and nothing is unhandled`, async () => {
    assert.match(
      await app.script(environment),
      new RegExp(`Tests +${2 * effectNames.length} passed`),
    );
  });
}
