import { loadTag } from '../support/tags.js';
import { describeFirstFrames } from './suite.js';

// With no way to start a worker, the stage runs on the page thread.
delete window.Worker;
await loadTag('elements');
describeFirstFrames('main');
