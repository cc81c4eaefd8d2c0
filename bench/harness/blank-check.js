import { writeFile } from 'node:fs/promises';
import { PNG } from 'pngjs';

/** Out of 255. */
const VISIBLE_CONTRAST = 16;
const MIN_DRAWN_PIXELS = 10;

function showsSomething({ data, width, height }, box) {
  const [left, right] = [Math.max(0, box.left), Math.min(width, box.right)].map(Math.round);
  const [top, bottom] = [Math.max(0, box.top), Math.min(height, box.bottom)].map(Math.round);
  const corner = 4 * (top * width + left);
  let drawn = 0;
  for (let y = top; y < bottom; y++) {
    for (let at = 4 * (y * width + left); at < 4 * (y * width + right); at += 4) {
      const differs = (channel) =>
        Math.abs(data[at + channel] - data[corner + channel]) > VISIBLE_CONTRAST;
      if ([0, 1, 2].some(differs) && ++drawn >= MIN_DRAWN_PIXELS) return true;
    }
  }
  return false;
}

/** Saves a screenshot, and throws when a box in the viewport is one flat colour. */
export async function assertNoBlankBox(page, file) {
  const boxes = await page.$$eval('main > *', (elements) => {
    // Text over an empty canvas must not count as a picture.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('::part(hud) { opacity: 0 !important }');
    document.adoptedStyleSheets = [sheet];
    for (const element of elements)
      for (const animation of element.shadowRoot?.getAnimations() ?? [])
        if (animation instanceof CSSTransition) animation.finish();
    return elements
      .map((element) => element.getBoundingClientRect().toJSON())
      .filter(({ top, bottom }) => bottom > 0 && top < innerHeight);
  });
  const png = Buffer.from(await page.screenshot());
  await writeFile(file, png);
  const image = PNG.sync.read(png);
  const blank = boxes.filter((box) => !showsSomething(image, box));
  if (blank.length) throw new Error(`${blank.length} of ${boxes.length} boxes are blank: ${file}`);
}
