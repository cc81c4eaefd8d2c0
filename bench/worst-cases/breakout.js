import { brickImage } from '../harness/large-content.js';

export default {
  'with 4,096 bricks': () => ({
    html: '<fx-breakout src="/bricks.png"></fx-breakout>',
    files: { '/bricks.png': brickImage() },
    action: (tag) => tag.reset(),
  }),
};
