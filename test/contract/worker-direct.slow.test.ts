import { expect, fixtureCleanup } from '@open-wc/testing';
import { forceDirectDrawing } from '../support/direct-drawing.js';
import { tagHtml, EFFECT_NAMES } from '../support/every-tag.js';
import { loadTag, mount } from '../support/tags.js';
import { describeEffects, describeFirstFrames, describeSharedRuntime } from './suite.js';

forceDirectDrawing();

// Few tags can draw directly at a time, so those of one test must be released before the next.
const RELEASE_DELAY_MS = 500;
const { setTimeout: wait } = window;
window.setTimeout = (run, delayMs) => wait(run, delayMs === RELEASE_DELAY_MS ? 20 : delayMs);
afterEach(async () => {
  fixtureCleanup();
  await new Promise((resolve) => wait(resolve, 40));
});

await loadTag('elements');

describe('direct drawing', () => {
  for (const name of EFFECT_NAMES) {
    it(`is in use for <fx-${name}>`, async () => {
      const tag = await mount(tagHtml(name, 'paused style="width: 160px"'));
      expect(await tag.inspect()).to.include({ output: 'direct' });
    });
  }
});
describeFirstFrames('worker');
describeEffects('worker');
describeSharedRuntime('worker');
