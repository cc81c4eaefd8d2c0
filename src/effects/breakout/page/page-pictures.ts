import { paintElement } from '../../../paint/paint-element.js';
import type { DriverHost } from '../../../session/driver.js';
import { isPaintedBox } from '../../../tracking/box-styles.js';
import type { BreakoutProtocol } from '../messages.js';
import type { GameTag } from './game-tag.js';

/** The game starts after this long. A brick whose picture is not there yet breaks into plain shards. */
const MAX_WAIT_MS = 400;
/** Shards are small and fast, so a large image needs no more. */
const MAX_IMAGE_SIDE_PIXELS = 768;

interface Entry {
  id: number;
  /** It changes when the element must be painted again. */
  signature: string;
  isText: boolean;
  isPainted: boolean;
}

/** Paints the elements that hold bricks, and sends the pictures to the stage for their shards. */
export class PagePictures {
  private entries = new Map<Element, Entry>();
  private previous = new Map<Element, Entry>();
  private nextId = 0;
  private painting?: Promise<void>;

  constructor(private readonly host: DriverHost<BreakoutProtocol>) {}

  /** Begins a new layout. The stage drops each picture that it does not name. */
  beginLayout(): void {
    this.previous = this.entries;
    this.entries = new Map();
  }

  idFor(element: Element, width: number, height: number, isText: boolean): number {
    const content = isText
      ? element.textContent
      : (element as Partial<HTMLImageElement>).currentSrc;
    const signature = [Math.round(width), Math.round(height), content].join();
    let entry = this.previous.get(element);
    if (entry?.signature !== signature)
      entry = { id: this.nextId++, signature, isText, isPainted: false };
    this.entries.set(element, entry);
    return entry.id;
  }

  /** Only the first layout of a game waits for its pictures. */
  async paint(): Promise<void> {
    this.painting ??= this.paintAll().finally(() => (this.painting = undefined));
    if (this.previous.size) return;
    await Promise.race([this.painting, new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS))]);
  }

  clear(): void {
    this.previous.clear();
    this.entries.clear();
  }

  /** Text comes first, because an image may have to be fetched. The ball meets the last elements first. */
  private async paintAll(): Promise<void> {
    while (!this.host.signal.aborted) {
      const waiting = [...this.entries].filter(([, { isPainted }]) => !isPainted);
      const next = waiting.findLast(([, { isText }]) => isText) ?? waiting.at(-1);
      if (!next) return;
      next[1].isPainted = true;
      // What cannot be painted breaks into plain shards.
      await this.paintOne(...next).catch(() => undefined);
    }
  }

  private async paintOne(element: Element, { id, isText }: Entry): Promise<void> {
    const { host } = this;
    const options = isText
      ? { omits: () => true, omitsBoxes: isPaintedBox(getComputedStyle(element)) }
      : { omitsSoftShadows: true, maxSide: MAX_IMAGE_SIDE_PIXELS };
    const scale = host.view.pixelRatio;
    const picture = await paintElement(element, { scale, ...options }, host.signal);
    if (!picture) return;
    const { bitmap, rect, boxWidth, boxHeight, errors } = picture;
    const area = {
      left: rect.x / boxWidth,
      top: rect.y / boxHeight,
      right: (rect.x + rect.width) / boxWidth,
      bottom: (rect.y + rect.height) / boxHeight,
    };
    // The tag's first frame waits for the first layout, and the stage takes no command before it.
    void (host.element as GameTag).ready
      .then(
        () => {
          if (!errors.length && this.entries.size)
            void host.command('addPicture', id, { bitmap, area });
        },
        () => undefined,
      )
      .then(() => bitmap.close());
  }
}
