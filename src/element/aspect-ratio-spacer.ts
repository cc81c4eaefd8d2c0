import type { ReactiveController } from 'lit';
import { windowOf } from './window-of.js';

/** A whole page may be slotted, and each element costs a `getComputedStyle()`. */
const MAX_INSPECTED_ELEMENTS = 200;

function clearsFloats(host: Element): boolean {
  return [...host.querySelectorAll('*')]
    .slice(0, MAX_INSPECTED_ELEMENTS)
    .some((element) =>
      [null, '::after'].some((pseudo) => getComputedStyle(element, pseudo).clear !== 'none'),
    );
}

/**
 * Gives a tag a height from its width when nothing else gives it one. CSS alone handles a definite
 * `height`. This class hides the spacer for what a shadow tree's CSS cannot detect: `min-height`,
 * `aspect-ratio`, and flex or grid content.
 */
export class AspectRatioSpacer implements ReactiveController {
  readonly node = document.createElement('div');
  private isFitted = false;
  private contentClears?: boolean;

  constructor(private readonly host: HTMLElement) {
    this.node.className = 'spacer';
  }

  hostConnected(): void {
    this.isFitted = false;
    this.contentClears = undefined;
  }

  hostUpdated(): void {
    // After the other tags' updates, so that the page's styles are computed once for all.
    if (!this.isFitted) queueMicrotask(() => this.fit());
  }

  /** Waits for a frame, because a change of layout inside a ResizeObserver's callback is an error. */
  readonly review = (): void => {
    if (this.isFitted && this.host.isConnected)
      windowOf(this.host).requestAnimationFrame(() => this.fit());
  };

  readonly reviewContent = (): void => {
    this.contentClears = undefined;
    this.review();
  };

  private fit(): void {
    const { minHeight, maxHeight, aspectRatio, display } = getComputedStyle(this.host);
    const slot = this.host.shadowRoot?.querySelector<HTMLSlotElement>('slot:not([name])');
    // In a flex or grid host, the spacer would be an item and push the content aside.
    const arrangesContent =
      /flex|grid/.test(display) &&
      slot
        ?.assignedNodes()
        .some((node) => node.nodeType === Node.ELEMENT_NODE || node.textContent?.trim());
    this.node.hidden =
      parseFloat(minHeight) > 0 ||
      minHeight.includes('(') ||
      aspectRatio.includes('/') ||
      !!arrangesContent;
    if (slot) this.isolateFloats(slot);
    this.node.style.maxHeight = maxHeight === 'none' ? '' : 'inherit';
    this.isFitted = true;
  }

  /** Keeps slotted content with `clear` from dropping below the spacer. */
  private isolateFloats(slot: HTMLElement): void {
    slot.className = '';
    if (this.node.hidden || !(this.contentClears ??= clearsFloats(this.host))) return;
    // The slot now has a box that covers the picture, so clicks must pass through it.
    slot.className =
      getComputedStyle(slot).pointerEvents === 'none' ? 'own-context' : 'own-context click-through';
  }
}
