/** The window sizes to preview, in CSS px. `fit` is the size of the box. */
export const PREVIEW_SIZES = { fit: undefined, phone: [390, 720], desktop: [1280, 720] } as const;
export type PreviewSize = keyof typeof PREVIEW_SIZES;

/** The preview's `<iframe>`: a window of the chosen size, scaled down to fit its box. */
export class PreviewFrame {
  private chosenSize: PreviewSize = 'fit';

  constructor(private readonly frame: HTMLIFrameElement) {
    new ResizeObserver(() => this.fit()).observe(frame.parentElement!);
  }

  get size(): PreviewSize {
    return this.chosenSize;
  }

  set size(size: PreviewSize) {
    this.chosenSize = size;
    this.fit();
  }

  /** Resolves once the frame's scripts have run. A page's `load` waits for its frames. */
  async loaded(): Promise<typeof window> {
    if (document.readyState !== 'complete')
      await new Promise((resolve) => addEventListener('load', resolve));
    return this.frame.contentWindow as typeof window;
  }

  private fit(): void {
    const { clientWidth, clientHeight } = this.frame.parentElement!;
    const [width, height] = PREVIEW_SIZES[this.size] ?? [clientWidth, clientHeight];
    const scale = Math.min(1, clientWidth / width, clientHeight / height);
    Object.assign(this.frame.style, {
      width: `${width}px`,
      height: `${height}px`,
      translate: `${(clientWidth - scale * width) / 2}px ${(clientHeight - scale * height) / 2}px`,
      scale: String(scale),
    });
  }
}
