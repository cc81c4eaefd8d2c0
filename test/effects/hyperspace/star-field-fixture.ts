import { loadTag, mount } from '../../support/tags.js';

await loadTag('hyperspace');

document.fonts.add(await new FontFace('Slab', 'url(/test/fixtures/slab.otf)').load());

/** A paused star field, in a font whose only letter is I. */
export function mountStars(attributes = '', width = 320, height = 180, content = '') {
  const style = `width: ${width}px; height: ${height}px; font-family: Slab, sans-serif`;
  return mount(`<fx-hyperspace paused ${attributes} style="${style}">${content}</fx-hyperspace>`);
}

/** The summed alpha, in whole pixels, of a rectangle that is given in fractions of the picture. */
export function totalAlpha({ data, width, height }, left = 0, top = 0, right = 1, bottom = 1) {
  let sum = 0;
  for (let y = Math.round(top * height); y < Math.round(bottom * height); y++)
    for (let x = Math.round(left * width); x < Math.round(right * width); x++)
      sum += data[4 * (y * width + x) + 3];
  return sum / 255;
}

/** The point that a picture's streaks come from: the nearest to all their axes, by least squares. */
export function vanishingPoint({ data, width, height }) {
  const alpha = (x, y) => data[4 * (y * width + x) + 3];
  let [xx, xy, yy, sumX, sumY] = [0, 0, 0, 0, 0];
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const sobel = (at) => 3 * at(-1) + 10 * at(0) + 3 * at(1);
      const across = sobel((by) => alpha(x + 1, y + by) - alpha(x - 1, y + by));
      const down = sobel((by) => alpha(x + by, y + 1) - alpha(x + by, y - 1));
      const offset = across * x + down * y;
      xx += across * across;
      xy += across * down;
      yy += down * down;
      sumX += across * offset;
      sumY += down * offset;
    }
  }
  const determinant = xx * yy - xy * xy;
  return [
    (yy * sumX - xy * sumY) / determinant / width,
    (xx * sumY - xy * sumX) / determinant / height,
  ];
}
