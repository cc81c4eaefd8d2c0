import { css } from 'lit';
import { createContext2D } from '../bridge/context-2d.js';
import type { View } from '../bridge/protocol.js';
import { adoptStyles } from '../element/adopt-styles.js';

/** Not every browser sends frames to a canvas that is out of view. */
const LONGEST_ARRIVAL_MS = 1000;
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

/** The page's end of a tag's canvas. A canvas transfers only once, so each session has its own. */
export class TagCanvas {
  private readonly node = document.createElement('canvas');

  constructor(private readonly box: HTMLElement) {
    adoptStyles(box.getRootNode() as ShadowRoot, canvasStyles);
    this.node.width = this.node.height = 1;
    box.append(this.node);
  }

  transfer(): OffscreenCanvas {
    return this.node.transferControlToOffscreen();
  }

  /** No event tells when the first frame reaches the page, but the canvas takes its size from it. */
  async arrived(): Promise<void> {
    const deadlineMs = performance.now() + LONGEST_ARRIVAL_MS;
    while (
      this.node.width * this.node.height === 1 &&
      !this.node.ownerDocument.hidden &&
      performance.now() < deadlineMs
    ) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  /** An earlier session's last picture stays until this one has its own. */
  replaceOlder(): void {
    for (const canvas of this.box.querySelectorAll('canvas'))
      if (canvas !== this.node) canvas.remove();
  }

  setBleed(cssPixels: number): void {
    this.node.style.setProperty('--bleed', `${cssPixels}px`);
  }

  opacityAt(x: number, y: number, { width, bleed }: View): number {
    const ratio = this.node.width / (width + 2 * bleed);
    const context = createContext2D(1, 1);
    context.drawImage(
      this.node,
      -Math.floor((x + bleed) * ratio),
      -Math.floor((y + bleed) * ratio),
    );
    return context.getImageData(0, 0, 1, 1).data[3] / 255;
  }
}
