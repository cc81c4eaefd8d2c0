import { screenshot } from './pages.js';

/** CSS px within which a star counts as lying on a point of the shape. */
const REACH = 2;

/** The share of the pixels lit in `first` that have a lit pixel of `second` near them. */
function shareNear(first, second) {
  const isLit = ({ data, width }, x, y) =>
    Math.max(...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)) > 48;
  const offsets = Array.from({ length: 2 * REACH + 1 }, (_, at) => at - REACH);
  let [lit, near] = [0, 0];
  for (let y = REACH; y < first.height - REACH; y++) {
    for (let x = REACH; x < first.width - REACH; x++) {
      if (!isLit(first, x, y)) continue;
      lit++;
      if (offsets.some((dy) => offsets.some((dx) => isLit(second, x + dx, y + dy)))) near++;
    }
  }
  return near / lit;
}

/**
 * Compares the browser's own drawing of `#shape`, light on black, with the stars of a paused tag
 * that has no field. `covered` is the share of the shape that has stars, and `onShape` the reverse.
 */
export async function shapeCoverage(page) {
  const show = (isReal) =>
    page
      .$eval(
        'fx-hyperspace',
        async (tag, real) => {
          await tag.advance(3);
          tag.querySelector('#shape').style.opacity = Number(real);
          const box = tag.shadowRoot.querySelector('[part=canvas]');
          Object.assign(box.style, { transition: 'none', opacity: Number(!real) });
          await new Promise(requestAnimationFrame);
        },
        isReal,
      )
      .then(() => screenshot(page));
  const [real, stars] = [await show(true), await show(false)];
  return { covered: shareNear(real, stars), onShape: shareNear(stars, real) };
}
