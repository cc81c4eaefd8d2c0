import { loadImage } from '../../../content/image.js';
import { ElementPainter } from '../../../paint/element-painter.js';
import type { ElementShape, ShapePicture } from '../messages.js';

const MAX_SHAPES = 100;
/** Stars lie over a CSS px apart, so a finer picture would place them no better. */
const MAX_SCALE = 2;
const MAX_PIXELS = 600_000;
const IMAGE_SIDE_PIXELS = 768;

interface Entry {
  painter: ElementPainter;
  watching: AbortController;
  shape?: Promise<ElementShape | undefined>;
}

/** Makes the pictures that stars form, and paints an element again only when it has changed. */
export class ShapePainter {
  private readonly entries = new Map<Element, Entry>();
  private serial = 0;

  constructor(
    private readonly signal: AbortSignal,
    private readonly idOf: (element: Element) => number,
    private readonly onChange: () => void,
  ) {
    signal.addEventListener('abort', () => this.keepOnly([]));
  }

  keepOnly(elements: Element[]): void {
    for (const [element, { watching }] of this.entries) {
      if (elements.includes(element)) continue;
      watching.abort();
      this.entries.delete(element);
    }
  }

  async paintElements(elements: Element[]): Promise<ElementShape[]> {
    this.signal.throwIfAborted();
    if (elements.length > MAX_SHAPES)
      throw new Error(`${elements.length} elements match, and the limit is ${MAX_SHAPES}`);
    const shapes = await Promise.all(
      elements.map((element) => {
        const entry = this.entries.get(element) ?? this.watch(element);
        entry.shape ??= this.paint(entry.painter);
        // A failure is not kept, so that setting `gather` again retries.
        entry.shape.catch(() => (entry.shape = undefined));
        return entry.shape;
      }),
    );
    return shapes.filter((shape) => !!shape);
  }

  async loadImage(url: string, signal: AbortSignal): Promise<ShapePicture> {
    const { bitmap } = await loadImage(url, IMAGE_SIDE_PIXELS, signal);
    return { bitmap, serial: this.serial++ };
  }

  private watch(element: Element): Entry {
    const watching = new AbortController();
    const onChange = (): void => {
      entry.shape = undefined;
      this.onChange();
    };
    const entry: Entry = {
      watching,
      painter: new ElementPainter(element, onChange, watching.signal, { isContentOnly: true }),
    };
    this.entries.set(element, entry);
    return entry;
  }

  private async paint(painter: ElementPainter): Promise<ElementShape | undefined> {
    const { width, height } = painter.element.getBoundingClientRect();
    const picture = await painter.paint({
      scale: Math.min(MAX_SCALE, Math.sqrt(MAX_PIXELS / width / height)),
    });
    if (picture?.errors.length) throw new Error(picture.errors[0]);
    return picture && { ...picture, elementId: this.idOf(painter.element), serial: this.serial++ };
  }
}
