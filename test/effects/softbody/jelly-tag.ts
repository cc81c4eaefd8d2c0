import { loadTag, mount } from '../../support/tags.js';

await loadTag('softbody');
document.fonts.add(await new FontFace('Bars', 'url(/test/fixtures/slab.otf)').load());

export const jelly = (attributes = '', children = '') =>
  mount(
    `<fx-softbody paused style="width: 400px; height: 300px; font-family: Bars" ${attributes}>${children}</fx-softbody>`,
  );
export const bodiesOf = async (tag) => (await tag.inspect()).bodies;

export function boundsOf({ outline }) {
  const [xs, ys] = [0, 1].map((axis) => outline.map((point) => point[axis]));
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  return {
    left,
    right,
    top,
    bottom,
    width: right - left,
    x: (left + right) / 2,
    y: (top + bottom) / 2,
  };
}
