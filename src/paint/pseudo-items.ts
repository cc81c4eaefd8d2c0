import { boxItems, imageLayers, innerBox } from './box-items.js';
import { sidesOf, toPixels, transformOf, unquote } from './css-values.js';
import { group, type DisplayItem, type Rect } from './display-list.js';
import { RoundedBox } from './rounded-box.js';
import { textRun, textStyleOf } from './text-items.js';

/** What a `::before` or `::after` is placed by. */
export interface PseudoSurroundings {
  paddingBox: Rect;
  contentBox: Rect;
  /** The first piece of content for `::before`, and the last for `::after`. */
  neighbour?: Rect;
  gap: number;
}

function borderBoxSize(style: CSSStyleDeclaration): number[] {
  const [padding, border] = [sidesOf(style, 'padding-*'), sidesOf(style, 'border-*-width')];
  const edges = (axis: number): number =>
    style.boxSizing === 'border-box'
      ? 0
      : padding[axis] + padding[axis + 2] + border[axis] + border[axis + 2];
  return [toPixels(style.width) + edges(1), toPixels(style.height) + edges(0)];
}

/**
 * No API gives the box of a pseudo-element. A positioned one is placed by its insets, and any
 * other beside the content on that line, which suits dots, arrows and icons.
 */
export function pseudoItems(
  element: Element,
  style: CSSStyleDeclaration,
  isAfter: boolean,
  { paddingBox, contentBox, neighbour, gap }: PseudoSurroundings,
  hasSoftShadows: boolean,
): DisplayItem {
  const [marginTop, marginRight, , marginLeft] = sidesOf(style, 'margin-*');
  const [width, sizedHeight] = borderBoxSize(style);
  const line = neighbour ?? contentBox;
  const height = style.height.endsWith('px') ? sizedHeight : line.height;
  const isOnRight = isAfter === (style.direction === 'ltr');
  const rect = {
    x: line.x + (line.width - width) / 2,
    y: line.y + (line.height - height) / 2,
    width,
    height,
  };
  let align: 'left' | 'center' | 'right' = 'center';
  if (style.position === 'absolute') {
    rect.x = paddingBox.x + toPixels(style.left, paddingBox.width) + marginLeft;
    rect.y = paddingBox.y + toPixels(style.top, paddingBox.height) + marginTop;
  } else if (neighbour) {
    rect.x = isOnRight
      ? line.x + line.width + gap + marginLeft
      : line.x - gap - marginRight - width;
    if (!width) align = isOnRight ? 'left' : 'right';
  }
  const box = RoundedBox.of(style, rect);
  const items = boxItems(style, box, hasSoftShadows);
  const text = style.content.startsWith('"') && unquote(style.content);
  if (text)
    items.push(
      textRun(text, innerBox(style, box, 'content-box').rect, {
        ...textStyleOf(element, style),
        align,
      }),
    );
  const mask = imageLayers(style, '-webkit-mask', box);
  return group(items, {
    matrix: transformOf(style, rect.x, rect.y),
    opacity: Number(style.opacity),
    mask: mask.length ? mask : undefined,
  });
}
