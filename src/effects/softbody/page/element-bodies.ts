import { ElementPainter } from '../../../paint/element-painter.js';
import type { DriverHost } from '../../../session/driver.js';
import { isPaintedBox, withRadii } from '../../../tracking/box-styles.js';
import type { PaintedElement, SoftbodyProtocol } from '../messages.js';
import { ElementPlacer } from './element-placer.js';

/** In pixels. It bounds the memory of 200 large cards. */
const MAX_SIDE = 1536;

/** Paints a tag's slotted elements, and keeps each of them over its body. */
export class ElementBodies {
  readonly placer: ElementPlacer;
  private readonly entries = new Map<
    Element,
    { painter: ElementPainter; abort: AbortController }
  >();

  constructor(
    private readonly host: DriverHost<SoftbodyProtocol>,
    slot: HTMLSlotElement,
  ) {
    this.placer = new ElementPlacer(host, slot);
    host.signal.addEventListener('abort', () => this.keepOnly([]));
  }

  /** It changes when the element's picture is out of date. */
  versionOf(element: Element): number | undefined {
    return this.entries.get(element)?.painter.version;
  }

  keepOnly(elements: readonly Element[]): void {
    for (const [element, { abort }] of this.entries) {
      if (elements.includes(element)) continue;
      abort.abort();
      this.entries.delete(element);
    }
  }

  /** Resolves to `null` for an element that shows nothing. */
  async paint(
    id: number,
    element: Element,
    wantedScale: number,
    signal: AbortSignal,
  ): Promise<PaintedElement | null> {
    const painter = this.entries.get(element)?.painter ?? this.add(id, element);
    const picture = await painter.paint({ scale: wantedScale, maxSide: MAX_SIDE }, signal);
    if (!picture) return null;
    const { bitmap, scale, rect, boxWidth, boxHeight, errors } = picture;
    const style = getComputedStyle(element);
    const [left, top] = [-scale * rect.x, -scale * rect.y];
    const { radii } = withRadii({ left: 0, top: 0, right: boxWidth, bottom: boxHeight }, style);
    const box = {
      left,
      top,
      right: left + scale * boxWidth,
      bottom: top + scale * boxHeight,
      radii: radii.map((radius) => scale * radius),
    };
    // A link around an image or an icon has the outline of that.
    const isBox = isPaintedBox(style) || !element.querySelector('img, svg, canvas, video');
    return { bitmap, scale, origin: [left, top], box: isBox ? box : undefined, errors };
  }

  private add(id: number, element: Element): ElementPainter {
    const abort = new AbortController();
    const painter = new ElementPainter(element, () => this.host.refresh(), abort.signal, {
      omitsSoftShadows: true,
    });
    this.entries.set(element, { painter, abort });
    this.placer.add(id, element, abort.signal);
    return painter;
  }
}
