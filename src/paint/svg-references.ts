import { toPixels } from './css-values.js';
import { inset, type ColorStop, type Gradient, type Rect } from './display-list.js';
import { listMatrix } from './svg-geometry.js';

/** How far a chain of `href`s is followed. It may be a circle. */
const MAX_CHAIN = 8;

/** The element that `#id` or `url(#id)` names, in the tree of `from`. */
export function referencedBy(from: Element, reference: string): Element | null {
  const id = /#([^"')]+)/.exec(reference)?.[1];
  return id ? (from.getRootNode() as Document | ShadowRoot).getElementById(id) : null;
}

export const hrefOf = (element: Element): string =>
  (element as Partial<SVGURIReference>).href?.baseVal ?? '';

/** From fractions of a bounding box to user units. */
export const boxMatrix = ({ x, y, width, height }: Rect): DOMMatrix =>
  new DOMMatrix([width, 0, 0, height, x, y]);

/** A `<linearGradient>` or `<radialGradient>` over a shape with the bounding box `box`. */
export function svgGradient(element: SVGGradientElement, box: Rect, margin: number): Gradient {
  const chain: Element[] = [];
  for (
    let link: Element | null = element;
    link && chain.length < MAX_CHAIN;
    link = referencedBy(link, hrefOf(link))
  )
    chain.push(link);
  const owner = (name: string): Element | undefined =>
    chain.find((link) => link.hasAttribute(name));
  const isUserSpace = owner('gradientUnits')?.getAttribute('gradientUnits') === 'userSpaceOnUse';
  const viewport = (element.ownerSVGElement?.viewBox.baseVal as DOMRect | null) ?? box;
  const read = (name: string, initial: string): number =>
    toPixels(
      owner(name)?.getAttribute(name) ?? initial,
      isUserSpace ? (name.includes('y') ? viewport.height : viewport.width) : 1,
    );

  const transformed = owner('gradientTransform') as SVGGradientElement | undefined;
  const space = (isUserSpace ? new DOMMatrix() : boxMatrix(box)).multiply(
    transformed && listMatrix(transformed.gradientTransform),
  );
  const isLinear = element.localName === 'linearGradient';
  const [x, y] = isLinear
    ? [read('x1', '0'), read('y1', '0')]
    : [read('cx', '50%'), read('cy', '50%')];
  const [dx, dy] = isLinear ? [read('x2', '100%') - x, read('y2', '0') - y] : [read('r', '50%'), 0];
  const stopElements = chain.find((link) => link.querySelector('stop'))?.querySelectorAll('stop');
  const stops = Array.from(stopElements ?? [], (stop): ColorStop => {
    const { stopColor, stopOpacity } = getComputedStyle(stop);
    return [stop.offset.baseVal, stopColor.replace(/^rgb\((.*)\)$/, `rgba($1, ${stopOpacity})`)];
  });
  return {
    kind: isLinear ? 'linear' : 'radial',
    rect: inset(box, -margin),
    matrix: space.multiply(new DOMMatrix([dx, dy, -dy, dx, x, y])),
    stops,
  };
}
