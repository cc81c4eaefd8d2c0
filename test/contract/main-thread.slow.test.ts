import { loadTag } from '../support/tags.js';
import { describeEffects, describeSharedRuntime } from './suite.js';

// With no way to start a worker, the stage runs on the page thread.
delete window.Worker;
await loadTag('elements');
describeEffects('main');
describeSharedRuntime('main');
