import assert from 'node:assert/strict';
import { test } from 'node:test';
import { effectNames } from '../../tools/effect-names.js';
import { EFFECT_NAMES } from '../support/every-tag.js';

// The build finds a new folder by itself, but the browser tests cannot read folders.
test('every effect is listed in test/support/every-tag.js, so that the shared tests cover it', () => {
  assert.deepEqual(EFFECT_NAMES.toSorted(), effectNames.toSorted());
});
