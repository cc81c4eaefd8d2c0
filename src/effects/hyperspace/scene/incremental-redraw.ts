import type { Frame } from '../../../stage/effect.js';
import { CachedLayer, FULL_FRAME } from '../../../stage/cached-layer.js';

/** The fraction of the picture that one frame redraws. Above the maximum, caching saves little. */
const MIN_STRIP_FRACTION = 1 / 8;
const MAX_STRIP_FRACTION = 1 / 2;
/** In a smaller picture, changing the render target costs more than the pixels. */
const MIN_CACHED_PIXELS = 150_000;

/** Redraws a slowly changing background one strip at a time. */
export class IncrementalRedraw {
  private readonly picture = new CachedLayer();
  private readonly strip = { ...FULL_FRAME };
  private isCurrent = false;

  /** `redrawFraction` is the least fraction of the picture that this frame must redraw. */
  draw(frame: Frame, redrawFraction: number, draw: () => void): void {
    const { picture, strip } = this;
    const fraction = Math.max(MIN_STRIP_FRACTION, redrawFraction);
    const isSmall = frame.widthPixels * frame.heightPixels < MIN_CACHED_PIXELS;
    if (frame.isFullRedraw || isSmall || fraction > MAX_STRIP_FRACTION) {
      this.isCurrent = false;
      return draw();
    }
    strip.left = strip.right % 1;
    strip.right = Math.min(1, strip.left + fraction);
    const isCached = picture.fit(frame) && this.isCurrent;
    picture.repaint(frame.renderer, isCached ? strip : FULL_FRAME, draw);
    picture.show(frame.renderer);
    this.isCurrent = true;
  }

  dispose(): void {
    this.picture.dispose();
  }
}
