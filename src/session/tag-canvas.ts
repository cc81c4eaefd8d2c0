import { css } from 'lit';
import { createContext2D } from '../bridge/context-2d.js';
import type { View } from '../bridge/protocol.js';
import { adoptStyles } from '../element/adopt-styles.js';

/** Not every browser sends frames to a canvas that is out of view. */
const HIDDEN_TIMEOUT_MS = 1000;
/** Only a picture of one pixel takes this long, since it does not change the canvas's size. */
const VISIBLE_TIMEOUT_MS = 5000;
const POLL_MS = 4;

// The focus ring has two tones and lies inside, since a tag may fill the window on any background.
const canvasStyles = css`
  [part='canvas']:focus-visible {
    outline: none;
  }
  [part='canvas']:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 2px solid #000;
    border-radius: inherit;
    box-shadow: inset 0 0 0 2px #fff;
  }
  canvas {
    position: absolute;
    inset: calc(-1 * var(--bleed, 0px));
    width: calc(100% + 2 * var(--bleed, 0px));
    height: calc(100% + 2 * var(--bleed, 0px));
    z-index: -1;
    object-fit: cover;
    border-radius: inherit;
    pointer-events: none;
  }
`;

/** The `<canvas>` that shows a tag's picture. A canvas transfers only once, so each session has its own. */
export class TagCanvas {
  readonly element = document.createElement('canvas');

  constructor(private readonly box: HTMLElement) {
    adoptStyles(box.getRootNode() as ShadowRoot, canvasStyles);
    this.element.width = this.element.height = 1;
    box.append(this.element);
  }

  /** No event tells when a worker's first frame reaches the page, but the canvas takes its size from it. */
  async firstFrameShown(isVisible: () => boolean): Promise<void> {
    const { element } = this;
    const startMs = performance.now();
    while (
      element.width * element.height === 1 &&
      element.isConnected &&
      !element.ownerDocument.hidden &&
      performance.now() - startMs < (isVisible() ? VISIBLE_TIMEOUT_MS : HIDDEN_TIMEOUT_MS)
    ) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  /** An older canvas keeps the last picture on the page until this one has its own. */
  removeOlderCanvases(): void {
    const canvases = [...this.box.querySelectorAll(':scope > canvas')];
    for (const older of canvases.slice(0, Math.max(0, canvases.indexOf(this.element))))
      older.remove();
  }

  setBleed(cssPixels: number): void {
    this.element.style.setProperty('--bleed', `${cssPixels}px`);
  }

  opacityAt(x: number, y: number, { width, bleed }: View): number {
    const ratio = this.element.width / (width + 2 * bleed);
    const context = createContext2D(1, 1);
    context.drawImage(
      this.element,
      -Math.floor((x + bleed) * ratio),
      -Math.floor((y + bleed) * ratio),
    );
    return context.getImageData(0, 0, 1, 1).data[3] / 255;
  }
}
