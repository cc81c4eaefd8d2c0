import { transformOf } from './css-values.js';
import type { Rect } from './display-list.js';
import { roundedRectPath } from './rounded-box.js';

const lengthOf = (length: SVGAnimatedLength): number => length.baseVal.value;

/** The path data of a basic shape, or `undefined` for any other element. */
export function svgPathOf(element: Element): string | undefined {
  switch (element.localName) {
    case 'path':
      return element.getAttribute('d') ?? '';
    case 'polyline':
    case 'polygon':
      return `M${element.getAttribute('points')}${element.localName === 'polygon' ? 'Z' : ''}`;
    case 'line': {
      const { x1, y1, x2, y2 } = element as SVGLineElement;
      return `M${[x1, y1, x2, y2].map(lengthOf).join(' ')}`;
    }
    case 'rect': {
      const shape = element as SVGRectElement;
      const [x, y, width, height, rx, ry] = [
        shape.x,
        shape.y,
        shape.width,
        shape.height,
        shape.rx,
        shape.ry,
      ].map(lengthOf);
      const radii = [Math.min(rx || ry, width / 2), Math.min(ry || rx, height / 2)];
      return roundedRectPath({ x, y, width, height }, [radii, radii, radii, radii]).join(' ');
    }
    case 'circle':
    case 'ellipse': {
      const shape = element as SVGEllipseElement & Partial<Pick<SVGCircleElement, 'r'>>;
      const [x, y, rx, ry] = [shape.cx, shape.cy, shape.r ?? shape.rx, shape.r ?? shape.ry].map(
        lengthOf,
      );
      return `M${x + rx} ${y}A${rx} ${ry} 0 0 1 ${x - rx} ${y}A${rx} ${ry} 0 0 1 ${x + rx} ${y}Z`;
    }
    default:
      return undefined;
  }
}

/** Multiplied out by hand, because `consolidate()` rewrites the attribute. */
export function listMatrix({ baseVal }: SVGAnimatedTransformList): DOMMatrix {
  const product = new DOMMatrix();
  for (let at = 0; at < baseVal.numberOfItems; at++)
    product.multiplySelf(DOMMatrix.fromMatrix(baseVal.getItem(at).matrix));
  return product;
}

export function svgTransformOf(element: SVGGraphicsElement, style: CSSStyleDeclaration): DOMMatrix {
  if (style.transform === 'none') return listMatrix(element.transform);
  const { x, y } = style.transformBox === 'fill-box' ? element.getBBox() : { x: 0, y: 0 };
  return transformOf(style, x, y);
}

/** From the coordinates inside an `<svg>` or `<symbol>` to those of the viewport that it fills. */
export function viewBoxMatrix(
  { viewBox, preserveAspectRatio }: SVGFitToViewBox,
  viewport: Rect,
): DOMMatrix {
  const corner = new DOMMatrix().translate(viewport.x, viewport.y);
  const box = viewBox.baseVal as DOMRect | null;
  if (!box?.width || !box.height) return corner;
  const { align, meetOrSlice } = preserveAspectRatio.baseVal;
  const ratios = [viewport.width / box.width, viewport.height / box.height];
  const fit = meetOrSlice === SVGPreserveAspectRatio.SVG_MEETORSLICE_SLICE ? Math.max : Math.min;
  const isStretched = align === SVGPreserveAspectRatio.SVG_PRESERVEASPECTRATIO_NONE;
  const [scaleX, scaleY] = isStretched ? ratios : [fit(...ratios), fit(...ratios)];
  // The nine alignments are numbered row by row.
  const cell = align - SVGPreserveAspectRatio.SVG_PRESERVEASPECTRATIO_XMINYMIN;
  return corner
    .translate(
      ((viewport.width - box.width * scaleX) * (cell % 3)) / 2,
      ((viewport.height - box.height * scaleY) * Math.floor(cell / 3)) / 2,
    )
    .scale(scaleX, scaleY)
    .translate(-box.x, -box.y);
}
