import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { effectNames } from '../../tools/effect-names.js';
import { NAMES } from '../support/every-tag.js';

// The build finds a new folder by itself. These two lists do not, and would leave it out in silence.

test('every effect is listed in test/support/every-tag.js, so that the shared tests cover it', () => {
  assert.deepEqual(NAMES.toSorted(), effectNames.toSorted());
});

test('every effect is exported from src/index.ts', () => {
  const index = readFileSync(new URL('../../src/index.ts', import.meta.url), 'utf8');
  assert.deepEqual(
    effectNames.filter((name) => !index.includes(`'./effects/${name}/element.js'`)),
    [],
  );
});
