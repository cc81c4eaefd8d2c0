import { loadTag } from '../support/tags.js';
import {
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
