import { ElementPainter } from '../../../paint/element-painter.js';
import type { ContentJob, DriverHost } from '../../../session/driver.js';
import type { CoasterProtocol } from '../messages.js';

/** The most that a sign takes of the tag's width and height together, and a cap on its memory. */
const [SHOWN_SHARE, MAX_SIDE_PIXELS] = [0.3, 1024];
/** A short text is scaled up until it has that size. */
const MAX_SCALE = 64;

/** Paints each sign, and again when it looks different. */
export class SignPictures {
  private readonly painters = new Map<
    Element,
    { painter: ElementPainter; abort: AbortController }
  >();

  constructor(private readonly host: DriverHost<CoasterProtocol>) {
    host.signal.addEventListener('abort', () => this.keepOnly([]));
  }

  job(element: Element): ContentJob<ImageBitmap | undefined> {
    const { host } = this;
    const painter = this.painterOf(element);
    const shown = SHOWN_SHARE * (host.view.width + host.view.height);
    const maxSide = Math.min(MAX_SIDE_PIXELS, host.textureSizeFor(shown));
    return {
      key: [painter.version, element, maxSide],
      property: 'slot',
      value: 'sign',
      isOptional: true,
      async load(signal) {
        const picture = await painter.paint({ scale: MAX_SCALE, maxSide }, signal);
        if (picture?.errors.length) throw new Error(picture.errors[0]);
        return picture?.bitmap;
      },
    };
  }

  keepOnly(elements: readonly Element[]): void {
    for (const [element, { abort }] of this.painters) {
      if (elements.includes(element)) continue;
      abort.abort();
      this.painters.delete(element);
    }
  }

  private painterOf(element: Element): ElementPainter {
    const known = this.painters.get(element);
    if (known) return known.painter;
    const abort = new AbortController();
    const painter = new ElementPainter(element, () => this.host.refresh(), abort.signal, {
      omitsSoftShadows: true,
    });
    this.painters.set(element, { painter, abort });
    return painter;
  }
}
