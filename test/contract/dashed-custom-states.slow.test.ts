import { loadTag } from '../support/tags.js';
import { describeFirstFrames, describeSharedRuntime } from './suite.js';

// As in Chrome before 125. Past `add()`, the tags take the same path as with no states at all.
const { add } = CustomStateSet.prototype;
CustomStateSet.prototype.add = function (name) {
  if (!name.startsWith('--'))
    throw new DOMException(`"${name}" must start with "--"`, 'SyntaxError');
  return add.call(this, name);
};
await loadTag('elements');
describeFirstFrames('worker');
describeSharedRuntime('worker');
