import { longTrack } from '../harness/large-content.js';

export default {
  'with a 10 km track': () => ({
    html: '<fx-coaster src="/track.csv"></fx-coaster>',
    files: { '/track.csv': longTrack() },
    action: (tag) => tag.reset(),
  }),
};
