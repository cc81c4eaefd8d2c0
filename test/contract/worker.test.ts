import { loadTag } from '../support/tags.js';
import {
  describeCustomStates,
  describeEffects,
  describeFirstFrames,
  describeLayout,
  describeSharedRuntime,
} from './suite.js';

await loadTag('elements');
describeFirstFrames('worker');
describeEffects('worker');
describeSharedRuntime('worker');
describeLayout('worker');
describeCustomStates('worker');
