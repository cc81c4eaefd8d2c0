import type { DecodedImage } from '../../../bridge/protocol.js';
import { adoptStyles, dropStyles } from '../../../element/adopt-styles.js';

/** Makes a tag take its size as an `<img>` does: from CSS first, then from the image's own. */
export class IntrinsicSize {
  private isEnabled = false;
  private rule = '';
  private appliedRule = '';

  constructor(
    private readonly root: ShadowRoot,
    signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => this.apply(false));
  }

  setNaturalSize({ naturalWidth, naturalHeight }: DecodedImage): void {
    // Repeating :host raises the specificity above the element's own rule, which makes it square.
    // As a float, the picture fills the content box and leaves the padding free.
    this.rule = `:host:host:host:host:host {
      display: inline-block;
      min-width: 0;
      max-width: 100%;
      contain: size;
      contain-intrinsic-size: ${naturalWidth}px ${naturalHeight}px;
      aspect-ratio: auto ${naturalWidth} / ${naturalHeight};
    }
    :host [part='canvas'] {
      position: relative;
      float: left;
      width: 100%;
      height: 100%;
      margin-right: -100%;
    }`;
    this.apply(this.isEnabled);
  }

  apply(isEnabled: boolean): void {
    this.isEnabled = isEnabled;
    const rule = isEnabled ? this.rule : '';
    if (rule === this.appliedRule) return;
    dropStyles(this.root, this.appliedRule);
    if (rule) adoptStyles(this.root, rule);
    this.appliedRule = rule;
  }
}
