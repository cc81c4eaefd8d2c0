import { EFFECT_NAMES, SAMPLE_EFFECT } from '../support/every-tag.js';
import { effectAttributeCases, sharedAttributeCases } from './attributes.js';
import { customStateCases } from './custom-states.js';
import { effectDrawingCases, firstFrameCases, sharedDrawingCases } from './drawing.js';
import { effectLifecycleCases, sharedLifecycleCases } from './lifecycle.js';
import { effectSchedulingCases, sharedSchedulingCases } from './scheduling.js';
import { effectResizeCases, layoutCases } from './sizing.js';

function describeCases(title, names, thread, groups) {
  for (const name of names) {
    describe(`<fx-${name}> on the ${thread} thread: ${title}`, () => {
      for (const addCases of groups) addCases(name, thread);
    });
  }
}

/** Every tag starts and animates. */
export const describeFirstFrames = (thread) =>
  describeCases('first frames', EFFECT_NAMES, thread, [firstFrameCases]);

/** The cases that an effect's own code can break. They run on every tag. */
export const describeEffects = (thread) =>
  describeCases('the effect', EFFECT_NAMES, thread, [
    effectDrawingCases,
    effectAttributeCases,
    effectSchedulingCases,
    effectResizeCases,
    effectLifecycleCases,
  ]);

/** The cases that run only code that all tags share, so one tag is enough. */
export const describeSharedRuntime = (thread) =>
  describeCases('the shared runtime', [SAMPLE_EFFECT], thread, [
    sharedDrawingCases,
    sharedAttributeCases,
    sharedSchedulingCases,
    sharedLifecycleCases,
  ]);

/** The only cases that need `ElementInternals.states`. */
export const describeCustomStates = (thread) =>
  describeCases('custom states', [SAMPLE_EFFECT], thread, [customStateCases]);

/** CSS layout is shared too, except that the game has size rules of its own. */
export const describeLayout = (thread) =>
  describeCases('layout', [SAMPLE_EFFECT, 'breakout'], thread, [layoutCases]);
