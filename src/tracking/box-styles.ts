import type { Bounds } from '../geometry/bounds.js';
import type { RoundedBox } from './tracked-element.js';

const IMAGES_AND_CONTROLS =
  'img,svg,video,canvas,iframe,object,embed,audio,button,input,select,textarea,progress,meter,[role=button]';
const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];
const SIDES = ['top', 'right', 'bottom', 'left'];

export const isImageOrControl = (element: Element): boolean => element.matches(IMAGES_AND_CONTROLS);

const isTransparent = (color: string): boolean => /^rgba\(.*, 0\)$|\/ 0\)$/.test(color);

/** Whether an element has a background, or a border on all sides. One rule under a heading is no box. */
export function isPaintedBox(style: CSSStyleDeclaration): boolean {
  // Gradient text has a background, but only its letters show it.
  const hasBackground =
    !style.backgroundClip.includes('text') &&
    (style.backgroundImage !== 'none' || !isTransparent(style.backgroundColor));
  return (
    hasBackground ||
    SIDES.every(
      (side) =>
        parseFloat(style.getPropertyValue(`border-${side}-width`)) > 0 &&
        !isTransparent(style.getPropertyValue(`border-${side}-color`)),
    )
  );
}

/** Resolves a computed pair such as `50% calc(100% - 8px)` to CSS px. One value stands for both. */
function resolvePair(computed: string, { left, top, right, bottom }: Bounds): number[] {
  const [across = '', down = across] = computed.match(/calc\(.*?\)|\S+/g) ?? [];
  const resolve = (length: string, size: number): number =>
    [...length.replaceAll(' ', '').matchAll(/([-+]?[\d.]+(?:e[-+]?\d+)?)(%|px)/g)].reduce(
      (sum, [, value, unit]) => sum + Number(value) * (unit === '%' ? size / 100 : 1),
      0,
    );
  return [resolve(across, right - left), resolve(down, bottom - top)];
}

/** An elliptical corner becomes the circle that fits inside it. */
export function withRadii(bounds: Bounds, style: CSSStyleDeclaration): RoundedBox {
  const largest = Math.min(bounds.right - bounds.left, bounds.bottom - bounds.top) / 2;
  const [first, second, third, fourth] = CORNERS.map((corner) =>
    Math.min(largest, ...resolvePair(style.getPropertyValue(`border-${corner}-radius`), bounds)),
  );
  return { ...bounds, radii: [first, second, third, fourth] };
}

/** Reads `--fx-anchor`. The browser parses it, as the `object-position` of a hidden element. */
export class AnchorReader {
  private readonly probe = document.createElement('i');

  constructor(box: HTMLElement, signal: AbortSignal) {
    this.probe.style.display = 'none';
    box.append(this.probe);
    signal.addEventListener('abort', () => this.probe.remove());
  }

  read(style: CSSStyleDeclaration, bounds: Bounds): [number, number] {
    const position = style.getPropertyValue('--fx-anchor').trim() || 'center';
    if (!CSS.supports('object-position', position))
      throw new Error(
        `--fx-anchor is "${position}": expected a position such as left, right top or 20% 50%`,
      );
    this.probe.style.objectPosition = position;
    const [x, y] = resolvePair(getComputedStyle(this.probe).objectPosition, bounds);
    return [bounds.left + x, bounds.top + y];
  }
}
