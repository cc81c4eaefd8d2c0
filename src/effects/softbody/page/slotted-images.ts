/** Follows a tag's `<img slot="jelly">` children as they come, go and change. */
export class SlottedImages {
  private readonly ids = new WeakMap<Element, number>();
  private lastId = 0;

  constructor(
    private readonly element: HTMLElement,
    signal: AbortSignal,
    onChange: () => void,
  ) {
    const observer = new MutationObserver(onChange);
    observer.observe(element, { childList: true, subtree: true, attributeFilter: ['src', 'slot'] });
    // Which file of a `srcset` the browser has chosen is known once it has loaded.
    element.addEventListener('load', onChange, { signal, capture: true });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  get sources(): { id: number; url: string }[] {
    const images = this.element.querySelectorAll<HTMLImageElement>(':scope > img[slot=jelly]');
    return Array.from(images, (image) => {
      const id = this.ids.get(image) ?? ++this.lastId;
      this.ids.set(image, id);
      const src = image.getAttribute('src')?.trim() ? image.src : '';
      return { id, url: (image.srcset && image.currentSrc) || src };
    }).filter(({ url }) => url);
  }
}
