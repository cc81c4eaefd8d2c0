import type { ReactiveController } from 'lit';
import { observersOf, type ObservedBox, type SharedObservers } from './shared-observers.js';
import { windowOf } from './window-of.js';

/** The size of a tag's picture, and whether it is in or near the viewport. */
export class Viewport implements ReactiveController, ObservedBox {
  width = 0;
  height = 0;
  isNear = false;
  intersects = false;
  /** Replaces the display's pixel ratio, for a recording. */
  fixedPixelRatio?: number;
  private observers?: SharedObservers;

  constructor(
    private readonly element: HTMLElement,
    private readonly box: HTMLElement,
    readonly onChange: () => void,
  ) {}

  get isVisible(): boolean {
    return this.intersects && this.width * this.height > 0 && !this.element.ownerDocument.hidden;
  }

  get prefersReducedMotion(): boolean {
    return !!this.observers?.reducedMotion.matches;
  }

  /** Takes the size now, for a caller who cannot wait for the observer's next report. */
  measure(): void {
    const { clientWidth, clientHeight } = this.box;
    // These two are rounded, so the observer's figures stand while they agree.
    if (Math.abs(clientWidth - this.width) >= 1) this.width = clientWidth;
    if (Math.abs(clientHeight - this.height) >= 1) this.height = clientHeight;
  }

  hostConnected(): void {
    this.observers = observersOf(windowOf(this.element));
    this.observers?.add(this.box, this);
  }

  hostDisconnected(): void {
    this.observers?.delete(this.box);
    this.isNear = this.intersects = false;
    this.onChange();
  }
}
