import fc from 'fast-check';

const ALIGNMENTS = {
  left: 'justify-content: center; align-items: start',
  centre: 'justify-content: center; align-items: center',
  right: 'justify-content: center; align-items: end',
  foot: 'justify-content: end; align-items: start',
  top: 'justify-content: start; align-items: center',
};

/** Boxes stand for the lines of a headline, a paragraph and a button, so no font matters. */
export function heroHtml({ width, height, alignment, textWidth }, attributes = '') {
  const widest = Math.min(width - 48, textWidth);
  const line = (share, lineHeight) =>
    `<button style="border: 0; width: ${share * widest}px; height: ${lineHeight}px"></button>`;
  const lines = [line(1, 64), line(0.7, 64), line(0.85, 22), line(0.6, 22), line(0.3, 48)];
  return `<fx-ribbon ${attributes} style="box-sizing: border-box; width: ${width}px; height: ${height}px;
    padding: 48px ${Math.max(24, width / 2 - 600)}px; display: flex; flex-direction: column; gap: 12px;
    ${ALIGNMENTS[alignment]}">${lines.join('')}</fx-ribbon>`;
}

export const hero = fc.record({
  width: fc.constantFrom(360, 390, 600, 768, 1024, 1280, 1440, 1920, 2560),
  height: fc.integer({ min: 64, max: 110 }).map((tens) => 10 * tens),
  alignment: fc.constantFrom(...Object.keys(ALIGNMENTS)),
  textWidth: fc.integer({ min: 380, max: 720 }),
});

/** The highest alpha, 0 to 255, in a picture of a tag under any of the tag's children. */
export function alphaUnderContent(tag, { data, width }) {
  const box = tag.getBoundingClientRect();
  const scale = width / box.width;
  let highest = 0;
  for (const child of tag.children) {
    const { left, top, right, bottom } = child.getBoundingClientRect();
    for (let y = Math.floor((top - box.top) * scale); y < (bottom - box.top) * scale; y++)
      for (let x = Math.floor((left - box.left) * scale); x < (right - box.left) * scale; x++)
        highest = Math.max(highest, data[4 * (y * width + x) + 3] ?? 0);
  }
  return highest;
}
