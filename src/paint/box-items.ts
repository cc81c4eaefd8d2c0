import { parseGradient } from './css-gradient.js';
import {
  isTransparent,
  parseShadows,
  SIDES,
  sidesOf,
  splitValue,
  toPixels,
  unquote,
  type Shadow,
} from './css-values.js';
import {
  cornersOf,
  group,
  inset,
  type DisplayItem,
  type Group,
  type Rect,
  type Shape,
} from './display-list.js';
import { RoundedBox } from './rounded-box.js';

/** The boxes inside a border box, by their CSS names. */
export function innerBox(style: CSSStyleDeclaration, box: RoundedBox, name: string): RoundedBox {
  if (name !== 'padding-box' && name !== 'content-box') return box;
  const paddingBox = box.inset(sidesOf(style, 'border-*-width'));
  return name === 'padding-box' ? paddingBox : paddingBox.inset(sidesOf(style, 'padding-*'));
}

export function clipTo({ path, rect }: RoundedBox, items: DisplayItem[]): Group {
  return group(items, { clip: path, rect });
}

export function fillBox({ path, rect }: RoundedBox, fill: string): Shape {
  return { kind: 'shape', path, rect, fill };
}

/** Where an image of `natural` size lies in `area`, for computed size and position values. */
export function placeImage(
  area: Rect,
  natural: { width: number; height: number },
  size: string,
  position: string,
): Rect {
  const ratios = [area.width / natural.width, area.height / natural.height];
  const [sizeX, sizeY = 'auto'] = splitValue(size, ' ');
  const given = [
    toPixels(sizeX, area.width) / natural.width,
    toPixels(sizeY, area.height) / natural.height,
  ];
  const uniform = {
    cover: Math.max(...ratios),
    contain: Math.min(...ratios),
    'scale-down': Math.min(1, ...ratios),
  }[size];
  const width = natural.width * (uniform ?? (given[0] || given[1] || 1));
  const height = natural.height * (uniform ?? (given[1] || given[0] || 1));
  const [x = '', y = ''] = splitValue(position, ' ');
  return {
    x: area.x + toPixels(x, area.width - width),
    y: area.y + toPixels(y, area.height - height),
    width,
    height,
  };
}

/**
 * The layers of `background` or `mask`, lowest first. `text` is the shape for `background-clip:
 * text`.
 */
export function imageLayers(
  style: CSSStyleDeclaration,
  property: 'background' | '-webkit-mask',
  box: RoundedBox,
  text: () => DisplayItem[] = () => [],
): DisplayItem[] {
  const color = property === 'background' ? style.backgroundColor : '';
  const images = splitValue(style.getPropertyValue(`${property}-image`) || 'none', ',');
  if (images[0] === 'none' && images.length === 1 && isTransparent(color)) return [];
  return images
    .flatMap((image, layer): DisplayItem | [] => {
      const [clip, origin, size, position, repeat] = [
        'clip',
        'origin',
        'size',
        'position',
        'repeat',
      ].map((name) => {
        const values = splitValue(style.getPropertyValue(`${property}-${name}`), ',');
        return values[layer % values.length] ?? '';
      });
      const { rect } = innerBox(style, box, origin);
      const area = innerBox(style, box, clip);
      const hasColor = layer === images.length - 1 && !isTransparent(color);
      if (hasColor && image === 'none' && clip !== 'text') return fillBox(area, color);
      const items: DisplayItem[] = hasColor
        ? [fillBox(new RoundedBox(inset(box.rect, -1)), color)]
        : [];
      // A gradient has no ratio of its own, so an `auto` side fills the area.
      const gradientSize = /^co/.test(size) ? size : `${size} auto`.replaceAll('auto', '100%');
      const gradient = parseGradient(image, placeImage(rect, rect, gradientSize, position));
      // A gradient's edge colours stand in for its repeats.
      if (gradient)
        items.push(repeat === 'no-repeat' ? gradient : { ...gradient, rect: inset(box.rect, -1) });
      if (image.startsWith('url('))
        items.push({ kind: 'picture', source: unquote(image), rect, size, position, repeat });
      if (!items.length) return [];
      return clip === 'text' ? group(items, { mask: text() }) : clipTo(area, items);
    })
    .reverse();
}

function shadowItem(box: RoundedBox, { color, x, y, blur, spread, isInset }: Shadow): Group {
  const shape = box.inset(isInset ? spread : -spread).translate(x, y);
  const reach = Math.abs(x) + Math.abs(y) + Math.abs(spread) + 2 * blur + 1;
  const around = new RoundedBox(inset(box.rect, -reach)).path;
  const shadow: Shape = { ...fillBox(shape, color), blur };
  return isInset
    ? clipTo(box, [{ ...shadow, path: around + shape.path, fillRule: 'evenodd' }])
    : group([shadow], { clip: around + box.path, clipRule: 'evenodd' });
}

function borderItems(style: CSSStyleDeclaration, box: RoundedBox): DisplayItem[] {
  const widths = sidesOf(style, 'border-*-width');
  if (!widths.some(Boolean)) return [];
  const inner = box.inset(widths);
  const sides = SIDES.map((side, at): Shape | undefined => {
    const color = style.getPropertyValue(`border-${side}-color`);
    const lineStyle = style.getPropertyValue(`border-${side}-style`);
    const width = widths[at];
    if (!width || isTransparent(color)) return undefined;
    if (lineStyle !== 'dashed' && lineStyle !== 'dotted')
      return { ...fillBox(box, color), path: box.path + inner.path, fillRule: 'evenodd' };
    const dashes = lineStyle === 'dashed' ? [2 * width, width] : [width, width];
    return {
      kind: 'shape',
      path: box.inset(width / 2).path,
      rect: box.rect,
      stroke: { color, width, dashes },
    };
  });
  if (new Set(sides.map((side) => JSON.stringify(side))).size === 1)
    return sides[0] ? [sides[0]] : [];
  // Each side has the wedge between the lines through its outer and inner corners.
  const depth =
    Math.min(box.rect.width / (widths[1] + widths[3]), box.rect.height / (widths[0] + widths[2])) ||
    0;
  const outer = cornersOf(box.rect);
  const middle = cornersOf(
    inset(
      box.rect,
      widths.map((width) => width * depth),
    ),
  );
  return sides.flatMap((shape, at) => {
    const next = (at + 1) % 4;
    const wedge = [outer[at], outer[next], middle[next], middle[at]];
    return shape
      ? group([shape], {
          clip: `M${wedge.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ')}Z`,
        })
      : [];
  });
}

/** What CSS draws under a box's content: shadows, backgrounds and the border. */
export function boxItems(
  style: CSSStyleDeclaration,
  box: RoundedBox,
  hasSoftShadows: boolean,
  text?: () => DisplayItem[],
): DisplayItem[] {
  const shadows = parseShadows(style.boxShadow);
  return [
    ...shadows
      .filter(({ isInset, blur }) => !isInset && (hasSoftShadows || !blur))
      .map((shadow) => shadowItem(box, shadow)),
    ...imageLayers(style, 'background', box, text),
    ...shadows
      .filter(({ isInset }) => isInset)
      .map((shadow) => shadowItem(innerBox(style, box, 'padding-box'), shadow)),
    ...borderItems(style, box),
  ];
}
