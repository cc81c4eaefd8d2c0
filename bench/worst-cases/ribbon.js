import { longPath } from '../harness/large-content.js';

export default {
  'with 20,000 curves': () => ({
    html: `<fx-ribbon thickness="2" path="${longPath()}"></fx-ribbon>`,
    action: (tag) => tag.reset(),
  }),
};
