import { badges } from '../harness/badges.js';
import { largePhoto } from '../harness/large-content.js';

/** 200 different letters: Latin, Greek and Cyrillic. */
const LETTERS = [
  [0x41, 26],
  [0x61, 26],
  [0xe0, 23],
  [0x100, 44],
  [0x3b1, 17],
  [0x410, 64],
]
  .flatMap(([first, count]) =>
    Array.from({ length: count }, (_, i) => String.fromCodePoint(first + i)),
  )
  .join('');

const star = (hue) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M5 0l3 10L0 4h10L2 10z" fill="hsl(${hue} 80% 50%)"/></svg>`;
const STARS = Object.fromEntries(
  Array.from({ length: 200 }, (_, i) => [`/star-${i}.svg`, star(i)]),
);

/** Runs in the page: a reset, a resize, and a change that rebuilds every body. */
async function resetResizeAndChange(tag) {
  tag.reset();
  await tag.inspect();
  tag.style.width = '900px';
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  await tag.inspect();
  tag.points = 8;
  await tag.inspect();
}

const jelly = (attributes, { children = '', ...options } = {}) => ({
  html: `<fx-softbody ${attributes}>${children}</fx-softbody>`,
  action: resetResizeAndChange,
  ...options,
});

export default {
  'with 200 bodies, reduced motion': () => jelly('count="200"', { reducedMotion: true }),
  'with 50 bodies of 256 points': () => jelly('count="50" points="256"'),
  'with 200 different letters': () => jelly(`text="${LETTERS}" points="64" outline="2"`),
  'with 200 links among 300 obstacles': () =>
    jelly('obstacles="i"', {
      children: `<p style="padding-top: 400px">${'<i style="margin: 12px">word</i> '.repeat(300)}</p>${badges(200)}`,
    }),
  'with a long text as one body of glass': () =>
    jelly(`split="none" material="glass" text="${'Wobbly words\n'.repeat(8)}"`),
  'with 200 images': () =>
    jelly('', {
      children: Object.keys(STARS)
        .map((src) => `<img slot="jelly" src="${src}">`)
        .join(''),
      files: STARS,
    }),
  'with a large logo on a plain background': () =>
    jelly('src="/logo.svg" size="4000" points="256"', {
      files: {
        '/logo.svg': star(0).replace('<path', '<rect width="10" height="10" fill="#fff"/>$&'),
      },
    }),
  'with an anchored 12 MP photo': async (lab) =>
    jelly('anchored src="/photo.jpg"', { files: { '/photo.jpg': await largePhoto(lab) } }),
};
