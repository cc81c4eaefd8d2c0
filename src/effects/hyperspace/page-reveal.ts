/** How the page was first shown. */
export interface PageReveal {
  /** The animation that holds the last page's frame on the screen, if that page jumped. */
  snapshot?: Promise<Animation | undefined>;
  /** The tag saw the page being revealed, so the lack of a snapshot means that there was no jump. */
  wasSeen?: boolean;
  isUsed?: boolean;
  /** Allows a view transition to or from this page, until the returned function is called. */
  allowTransition(): () => void;
  watch(): void;
}

/** The last page's frame stays at most this long, fading in its last fifth. */
const HOLD_MS = 2000;

/**
 * A page that jumps out and a page that is about to be shown both allow a view transition. The
 * browser then keeps the last frame of the jump on the screen, and it is held there, moving,
 * until this page's stars take over. It is in the entry, since it must run before the first paint.
 */
export function createPageReveal(tag: Element): PageReveal {
  const reveal: PageReveal = {
    allowTransition() {
      const page = tag.ownerDocument;
      const sheet = new (page.defaultView as typeof window).CSSStyleSheet();
      sheet.replaceSync('@view-transition{navigation:auto}');
      page.adoptedStyleSheets = [...page.adoptedStyleSheets, sheet];
      return () =>
        void (page.adoptedStyleSheets = page.adoptedStyleSheets.filter((each) => each !== sheet));
    },
    watch() {
      if (!('onpagereveal' in window)) return;
      const hold = (): Animation =>
        document.documentElement.animate(
          {
            opacity: [1, 1, 1, 1, 1, 0],
            scale: [1, 2],
            zIndex: [1, 1],
            mixBlendMode: ['normal', 'normal'],
          },
          { duration: HOLD_MS, pseudoElement: '::view-transition-old(root)' },
        );
      const onReveal = ({ viewTransition }: PageRevealEvent): void => {
        reveal.wasSeen = true;
        reveal.snapshot = viewTransition?.ready.then(hold, () => undefined);
      };
      const withdraw = reveal.allowTransition();
      addEventListener('pagereveal', onReveal);
      // The event comes before the first frame, or has already passed.
      requestAnimationFrame(() => {
        withdraw();
        removeEventListener('pagereveal', onReveal);
      });
    },
  };
  return reveal;
}
