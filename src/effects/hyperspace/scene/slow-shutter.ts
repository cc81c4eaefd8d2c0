import type { Frame } from '../../../stage/effect.js';
import { CachedLayer, FULL_FRAME } from '../../../stage/cached-layer.js';

/** The least and the most of the picture that one frame renews. Above that, keeping it saves little. */
const NARROWEST_STRIP = 1 / 8;
const WIDEST_STRIP = 1 / 2;
/** In a smaller picture, changing the render target costs more than the pixels. */
const FEWEST_PIXELS = 150_000;

/** Renews a slowly changing background one strip at a time. */
export class SlowShutter {
  private readonly picture = new CachedLayer();
  private readonly strip = { ...FULL_FRAME };
  private isCurrent = false;

  /** `urgency` is the share of the picture that this frame must renew. */
  expose(frame: Frame, urgency: number, draw: () => void): void {
    const { picture, strip } = this;
    const share = Math.max(NARROWEST_STRIP, urgency);
    const isSmall = frame.widthPixels * frame.heightPixels < FEWEST_PIXELS;
    if (frame.isFullRedraw || isSmall || share > WIDEST_STRIP) {
      this.isCurrent = false;
      return draw();
    }
    strip.left = strip.right % 1;
    strip.right = Math.min(1, strip.left + share);
    const isKept = picture.fit(frame) && this.isCurrent;
    picture.repaint(frame.renderer, isKept ? strip : FULL_FRAME, draw);
    picture.show(frame.renderer);
    this.isCurrent = true;
  }

  dispose(): void {
    this.picture.dispose();
  }
}
