import { longPath } from '../harness/large-content.js';

const repeat = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join('');
/** Repeatable noise from 0 to 999. */
const noise = (index) => Math.floor(Math.abs(Math.sin(index) * 43_758_545) % 1000);
const jaggedPath = () => `M${repeat(20_000, (x) => `${x / 10} ${noise(x)} `)}`;

/** Runs in the page: a reset, a change that samples the path again, and a resize. */
async function resetChangeAndResize(tag) {
  await tag.reset();
  await Object.assign(tag, { join: 'miter', wave: 0.5 }).advance(0);
  tag.style.width = '70%';
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await tag.advance(0);
}

const withAttributes = (attributes) => ({
  html: `<fx-ribbon ${attributes}></fx-ribbon>`,
  action: resetChangeAndResize,
});

const withFile = (content) => ({
  ...withAttributes('src="/drawing.svg"'),
  files: { '/drawing.svg': `<svg viewBox="0 0 1000 1000">${content}</svg>` },
});

const circles = (count) =>
  repeat(count, (at) => `<circle cx="${noise(2 * at)}" cy="${noise(2 * at + 1)}" r="4"/>`);

export default {
  'with 20,000 curves': () => withAttributes(`thickness="2" path="${longPath()}"`),
  'with 20,000 jagged segments': () => withAttributes(`path="${jaggedPath()}"`),
  'with 20,000 jagged segments of silk, under reduced motion': () => ({
    ...withAttributes(`strands="32" twist="9" path="${jaggedPath()}"`),
    reducedMotion: true,
  }),
  'with 1 MB of hairpins': () => withAttributes(`path="M0 0${'h9v1h-9v1'.repeat(111_000)}"`),
  'morphing between lists of 100,000 points': () => ({
    html: '<fx-ribbon morph="0.2"></fx-ribbon>',
    async action(tag) {
      for (const turns of [40, 50]) {
        tag.path = Float32Array.from({ length: 200_000 }, (_, at) => {
          const angle = (2 * Math.PI * turns * (at >> 1)) / 100_000;
          return angle * (at % 2 ? Math.sin(angle) : Math.cos(angle));
        });
        await tag.advance(0.1);
      }
    },
  }),
  'with a file of 39,000 circles': () => withFile(circles(39_000)),
  'with a 5 MB polyline': () =>
    withFile(
      `<polyline points="${repeat(199_000, (at) => `${noise(at)}.1234567,${noise(at / 3)}.1234567 `)}"/>`,
    ),
  'with 20,000 clipped circles': () =>
    withFile(`<clipPath id="c"><circle cx="500" cy="500" r="400"/></clipPath>
      <g clip-path="url(#c)">${circles(20_000)}</g>`),
  'avoiding 2,000 lines': () => ({
    html: `<fx-ribbon style="font-size: 9px">${repeat(2000, (at) => `<i style="position: absolute; left: ${noise(at) / 3}px; top: ${noise(at + 0.5) / 2}px">line</i>`)}</fx-ribbon>`,
    action: resetChangeAndResize,
  }),
  'through 2,000 elements': () => ({
    html: `<fx-ribbon through="p" style="height: auto">${repeat(2000, (at) => `<p style="--fx-anchor: ${noise(at) / 10}% 0">card</p>`)}</fx-ribbon>`,
    action: resetChangeAndResize,
  }),
  'with 1,000 characters on a wide band': () =>
    withAttributes(`thickness="600" text="${'Wide band '.repeat(100)}"`),
};
