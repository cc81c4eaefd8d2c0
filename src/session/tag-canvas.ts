import type { View } from '../bridge/protocol.js';

/** A hidden tab has no animation frames to wait for. */
const LONGEST_ARRIVAL_MS = 100;

/** The page's end of a tag's canvas. A canvas transfers only once, so each session has its own. */
export class TagCanvas {
  private readonly node = document.createElement('canvas');

  constructor(private readonly box: HTMLElement) {
    box.append(this.node);
  }

  transfer(): OffscreenCanvas {
    return this.node.transferControlToOffscreen();
  }

  /** What the stage has sent is on the page by the next frame. */
  arrived(): Promise<unknown> {
    return new Promise((resolve) => {
      requestAnimationFrame(resolve);
      setTimeout(resolve, LONGEST_ARRIVAL_MS);
    });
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
    const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    pen?.drawImage(this.node, -Math.floor((x + bleed) * ratio), -Math.floor((y + bleed) * ratio));
    return (pen?.getImageData(0, 0, 1, 1).data[3] ?? 0) / 255;
  }
}
