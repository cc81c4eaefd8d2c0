import { generatedArticle } from '../harness/generated-article.js';
import { brickImage, largePhoto } from '../harness/large-content.js';

const rows = (letter) => `${letter.repeat(14)}\n`.repeat(18);
const LEVEL = `Level:\nAuthor\nName\nBricks:\n${rows('a')}Bonus:\n${rows('+')}`;

async function playAndChange(tag) {
  tag.start();
  await tag.advance(3);
  tag.preset = 'paper';
  await tag.inspect();
  tag.style.width = '40%';
  await tag.inspect();
  tag.reset();
  await tag.inspect();
}

const game = (attributes, options) => ({
  html: `<fx-breakout ${attributes}></fx-breakout>`,
  action: playAndChange,
  ...options,
});
const withFile = (path, file) => game(`src="${path}"`, { files: { [path]: file } });

export default {
  'with 4,096 bricks': () => withFile('/bricks.png', brickImage()),
  'with a photo': async (lab) => withFile('/photo.jpg', await largePhoto(lab)),
  'with 1,000 levels': () => withFile('/levels', LEVEL.repeat(1000)),
  'with a levelset of 2 MB': () =>
    withFile('/levels', `${' '.repeat(19)}\n`.repeat(99_900) + LEVEL),
  'with 4,096 explosive bricks, under reduced motion': () =>
    game(`layout="${`${'*'.repeat(128)}/`.repeat(32)}"`, { reducedMotion: true }),
  'with a page of 5,000 tiny words': () =>
    game('bricks="h1, p, img" style="position: fixed; inset: 0; z-index: 9"', {
      after: `<div style="position: absolute; inset: 0">${generatedArticle({ words: 5000, columns: 4, fontSize: 6 })}</div>`,
    }),
  'with 100 letters': () => game(`text="${'Wide words '.repeat(10).slice(0, 100)}"`),
  'with 50 lines': () => game(`text="${'W\n'.repeat(50)}"`),
};
