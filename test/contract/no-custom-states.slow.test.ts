import { loadTag } from '../support/tags.js';
import {
  describeEffects,
  describeFirstFrames,
  describeLayout,
  describeSharedRuntime,
} from './suite.js';

// As in Safari before 17.4 and Firefox before 126.
delete ElementInternals.prototype.states;
delete window.CustomStateSet;
await loadTag('elements');
describeFirstFrames('worker');
describeEffects('worker');
describeSharedRuntime('worker');
describeLayout('worker');
