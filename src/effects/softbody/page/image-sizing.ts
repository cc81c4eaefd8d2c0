import type { Picture } from '../../../bridge/protocol.js';

/** Makes a tag take its size as an `<img>` does: from CSS first, then from the image's own. */
export class ImageSizing {
  private readonly sheet = new CSSStyleSheet({ disabled: true });

  constructor(root: ShadowRoot, signal: AbortSignal) {
    root.adoptedStyleSheets.push(this.sheet);
    signal.addEventListener('abort', () => {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== this.sheet);
    });
  }

  measure({ naturalWidth, naturalHeight }: Picture): void {
    // The repeated :host outranks the square that the element's own styles start with.
    this.sheet.replaceSync(`:host:host:host:host:host {
      display: inline-block;
      min-width: 0;
      max-width: 100%;
      contain: size;
      contain-intrinsic-size: ${naturalWidth}px ${naturalHeight}px;
      aspect-ratio: ${naturalWidth} / ${naturalHeight};
    }`);
  }

  apply(isLikeAnImage: boolean): void {
    if (this.sheet.disabled === isLikeAnImage) this.sheet.disabled = !isLikeAnImage;
  }
}
