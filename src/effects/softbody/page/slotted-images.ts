/** Observes the `<img>` and `<picture>` children in a tag's `jelly` slot. */
export class SlottedImages {
  private readonly ids = new WeakMap<Element, number>();
  private lastId = 0;

  constructor(
    private readonly element: HTMLElement,
    signal: AbortSignal,
    onChange: (isSrcSet: boolean) => void,
  ) {
    const observer = new MutationObserver((records) =>
      onChange(records.some(({ attributeName }) => attributeName === 'src')),
    );
    observer.observe(element, { childList: true, subtree: true, attributeFilter: ['src', 'slot'] });
    // Which file of a `srcset` the browser has chosen is known once it has loaded.
    element.addEventListener('load', () => onChange(false), { signal, capture: true });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  get sources(): { id: number; url: string }[] {
    const images = this.element.querySelectorAll<HTMLImageElement>(
      ':scope > img[slot=jelly], :scope > picture[slot=jelly] > img',
    );
    return Array.from(images, (image) => {
      const id = this.ids.get(image) ?? ++this.lastId;
      this.ids.set(image, id);
      const src = image.getAttribute('src')?.trim() ? image.src : '';
      const hasChoice = image.srcset !== '' || image.parentNode !== this.element;
      return { id, url: (hasChoice && image.currentSrc) || src };
    }).filter(({ url }) => url);
  }
}
