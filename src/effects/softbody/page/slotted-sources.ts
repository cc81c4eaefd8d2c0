export interface SlottedSource {
  id: number;
  element: Element;
  /** Only a bare `<img>` or `<picture>` has one. Any other element is painted. */
  url?: string;
}

function urlOf(image: HTMLImageElement, hasSources: boolean): string {
  const src = image.getAttribute('src')?.trim() ? image.src : '';
  return ((hasSources || image.srcset !== '') && image.currentSrc) || src;
}

/** Observes the elements in a tag's `jelly` slot. */
export class SlottedSources {
  readonly slot: HTMLSlotElement;
  private readonly ids = new WeakMap<Element, number>();
  private lastId = 0;

  constructor(root: ShadowRoot, signal: AbortSignal, onChange: (isSrcSet: boolean) => void) {
    this.slot = root.querySelector('[name=jelly]') as HTMLSlotElement;
    const observer = new MutationObserver((records) =>
      onChange(records.some(({ attributeName }) => attributeName === 'src')),
    );
    observer.observe(root.host, { childList: true, subtree: true, attributeFilter: ['src'] });
    this.slot.addEventListener('slotchange', () => onChange(false), { signal });
    // Which file of a `srcset` the browser has chosen is known once it has loaded.
    this.slot.addEventListener('load', () => onChange(false), { signal, capture: true });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  get sources(): SlottedSource[] {
    return this.slot.assignedElements({ flatten: true }).flatMap((element) => {
      const id = this.ids.get(element) ?? ++this.lastId;
      this.ids.set(element, id);
      if (!element.matches('img, picture')) return { id, element };
      const image = element.querySelector('img') ?? (element as HTMLImageElement);
      const url = urlOf(image, image !== element);
      return url ? { id, element, url } : [];
    });
  }

  elementOf(id?: number): Element | null {
    return this.sources.find((source) => source.id === id)?.element ?? null;
  }
}
