import { readFont, transformText, type CssFont } from '../content/font.js';
import { languageOf } from '../element/language-of.js';
import { parseShadows, toPixels } from './css-values.js';
import {
  group,
  union,
  type DisplayItem,
  type Rect,
  type Steps,
  type TextRun,
} from './display-list.js';
import type { LayoutReader } from './layout-reader.js';

const RIGHT_TO_LEFT = /(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{1e800}-\u{1efff}]/u;

/** All of a text run but its characters and its place. */
export type TextStyle = Omit<TextRun, 'text' | 'rect'>;

export function textStyleOf(
  element: Element,
  style: CSSStyleDeclaration,
  decoration?: TextRun['decoration'],
): TextStyle {
  const width = toPixels(style.webkitTextStrokeWidth);
  return {
    kind: 'text',
    font: readFont(style, languageOf(element)),
    size: toPixels(style.fontSize),
    fill: style.webkitTextFillColor,
    stroke: width ? { color: style.webkitTextStrokeColor, width } : undefined,
    decoration,
  };
}

/** The browser has already ordered the runs, so each needs only the direction of its own letters. */
function directionOf(text: string, paragraph: CssFont['direction']): CssFont['direction'] {
  if (RIGHT_TO_LEFT.test(text)) return 'rtl';
  return /[\p{L}\p{N}]/u.test(text) ? 'ltr' : paragraph;
}

export function textRun(text: string, rect: Rect, style: TextStyle): TextRun {
  const font = { ...style.font, direction: directionOf(text, style.font.direction) };
  return { ...style, font, rect, text: transformText(text, font) };
}

/** Splits a word that wraps or changes direction among the boxes that it has. */
function* splitWord(
  word: string,
  boxes: Rect[],
  measure: (start: number, end: number) => Rect[],
): Steps<[string, Rect][]> {
  const pieces = boxes.map((box): [string, Rect] => ['', box]);
  let at = 0;
  for (const { segment, index } of new Intl.Segmenter().segment(word)) {
    const rect = measure(index, index + segment.length).at(-1);
    const holds = (box: Rect): boolean =>
      !rect ||
      (Math.abs(rect.y - box.y) < 1 &&
        Math.abs(rect.x + rect.width / 2 - box.x - box.width / 2) <= box.width / 2);
    if (!holds(boxes[at])) at = Math.max(0, boxes.findIndex(holds));
    pieces[at][0] += segment;
    yield;
  }
  return pieces;
}

/** The words of a text node, each where the browser has put it. */
export function* textRuns(node: Text, style: TextStyle, reader: LayoutReader): Steps<TextRun[]> {
  const runs: TextRun[] = [];
  const { data } = node;
  const range = node.ownerDocument.createRange();
  // An underline runs on through the spaces.
  for (const { 0: word, index } of data.matchAll(style.decoration ? /\S+|\s+/g : /\S+/g)) {
    const measure = (start: number, end: number): Rect[] => {
      // The page may change the text between two slices. Its watcher then asks for a new picture.
      if (node.data !== data) return [];
      range.setStart(node, index + start);
      range.setEnd(node, index + end);
      return reader.fragmentsOf(range).filter(({ width }) => width > 0);
    };
    const boxes = measure(0, word.length);
    const whole = union(boxes);
    if (!whole) continue;
    const pieces: [string, Rect][] =
      boxes.length > 1 ? yield* splitWord(word, boxes, measure) : [[word, whole]];
    for (const [text, rect] of pieces) runs.push(textRun(text.replace(/\s+/, ' '), rect, style));
    yield;
  }
  return runs;
}

/** Text with the shadows under it. */
export function withTextShadows(
  runs: TextRun[],
  style: CSSStyleDeclaration,
  hasSoftShadows: boolean,
): DisplayItem[] {
  const shadows = parseShadows(style.textShadow)
    .filter(({ blur }) => hasSoftShadows || !blur)
    .map(({ color, x, y, blur }) =>
      group(
        runs.map((run) => ({
          ...run,
          fill: color,
          blur,
          stroke: undefined,
          decoration: undefined,
        })),
        { matrix: new DOMMatrix().translate(x, y) },
      ),
    );
  return [...shadows, ...runs];
}

/** The letters among `items` in an opaque colour, for `background-clip: text`. */
export function textMask(items: DisplayItem[]): DisplayItem[] {
  return items.flatMap((item): DisplayItem | [] => {
    if (item.kind === 'group') return { ...item, items: textMask(item.items), rect: undefined };
    if (item.kind !== 'text' || item.blur !== undefined) return [];
    return { ...item, fill: '#000', stroke: item.stroke && { ...item.stroke, color: '#000' } };
  });
}
