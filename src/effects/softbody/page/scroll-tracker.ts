import { ancestorsOf } from '../../../element/ancestors.js';

/** Reports how far the page, or any scroller around a tag, has moved since its last report. */
export class ScrollTracker {
  private listening?: AbortController;
  private parent?: ParentNode | null;

  constructor(
    private readonly element: HTMLElement,
    signal: AbortSignal,
    private readonly report: (right: number, down: number) => void,
  ) {
    signal.addEventListener('abort', () => this.listen(false));
  }

  listen(isWanted: boolean): void {
    const parent = isWanted ? this.element.parentNode : undefined;
    if (parent === this.parent) return;
    this.parent = parent;
    this.listening?.abort();
    if (!isWanted) return;
    const { signal } = (this.listening = new AbortController());
    const page = this.element.ownerDocument;
    for (const scroller of ancestorsOf(this.element)) {
      let { scrollLeft: left, scrollTop: top } = scroller;
      const scrolled = (): void => {
        const { scrollLeft, scrollTop } = scroller;
        this.report(scrollLeft - left, scrollTop - top);
        [left, top] = [scrollLeft, scrollTop];
      };
      const target = scroller === page.scrollingElement ? page : scroller;
      target.addEventListener('scroll', scrolled, { signal, passive: true });
    }
  }
}
