import type { Tile } from '../bridge/messages.js';
import type { Protocol, Quality, View } from '../bridge/protocol.js';
import type { PixelRect } from './atlas-packing.js';
import { DebugOverlay } from './debug-overlay.js';
import { DirtyRegion } from './dirty-region.js';
import type { EffectHost } from './effect-host.js';
import type { Effect, FrameInfo } from './effect.js';
import type { Output } from './output-factory.js';
import { compilePass } from './compile-pass.js';

/** A 4K screen's worth. */
const MAX_PIXELS = 3840 * 2160;

/** How well the device can afford to draw. `scale` is a share of the full resolution. */
export interface DetailLevel {
  readonly quality: Quality;
  readonly scale: number;
}

export const FULL_DETAIL: DetailLevel = { quality: 'high', scale: 1 };

/** The highest pixel ratio at which a view fits the GPU's largest surface and the pixel budget. */
function maxPixelRatio(view: View, maxSide: number): number {
  const width = view.width + 2 * view.bleed;
  const height = view.height + 2 * view.bleed;
  const byArea = Math.sqrt(MAX_PIXELS / width / height);
  return Math.min(view.pixelRatio, maxSide / width, maxSide / height, byArea);
}

/** Draws one effect's frames to its output: chooses their size and quality, and what to redraw. */
export class EffectRenderer {
  frames = 0;
  /** The last frame that reached the canvas. */
  lastFrame?: FrameInfo;
  /** That frame has less detail than a still would. */
  isReduced = false;
  /** The next frame may need other shaders than the last. */
  needsCompile = true;
  readonly dirtyRegion = new DirtyRegion();
  private readonly debugOverlay = new DebugOverlay();
  private preparedQuality?: Quality;

  constructor(
    private readonly effect: Effect<Protocol>,
    private readonly host: EffectHost,
    public output: Output,
    private readonly fail: (error: unknown) => void,
  ) {}

  /** Draws a frame, or else returns a promise for the shaders that it must wait for. */
  render(level: DetailLevel, maxSide: number, tile?: Tile): Promise<void> | undefined {
    const { effect, output, dirtyRegion } = this;
    const frame = this.frameInfo(level, maxSide, tile);
    const compiling = this.compile(frame);
    if (compiling) return compiling;
    output.render({
      frame,
      region: this.prepare(frame),
      render: (renderer) => {
        try {
          effect.draw({ ...frame, renderer, isFullRedraw: dirtyRegion.isFull });
        } catch (error) {
          renderer.setRenderTarget(null);
          this.fail(error);
        }
      },
      presented: () => {
        this.frames++;
        this.lastFrame = frame;
        this.isReduced = this.isReducedAt(level, maxSide, tile);
        dirtyRegion.markClean();
        if (this.host.settings.debug) this.drawDebugOverlay(frame);
      },
      fail: this.fail,
    });
    return undefined;
  }

  /** Whether a frame at `level` has less detail than a still. */
  isReducedAt(level: DetailLevel, maxSide: number, tile?: Tile): boolean {
    const [frame, still] = [level, FULL_DETAIL].map((it) => this.frameInfo(it, maxSide, tile));
    return frame.pixelRatio < still.pixelRatio || frame.quality !== still.quality;
  }

  /** A renderer of the same effect, for another canvas. */
  withOutput(output: Output): EffectRenderer {
    return new EffectRenderer(this.effect, this.host, output, this.fail);
  }

  private frameInfo({ quality, scale }: DetailLevel, maxSide: number, tile?: Tile): FrameInfo {
    const { clock, settings } = this.host;
    const view = tile ? { ...this.host.view, height: tile.height } : this.host.view;
    const fullRatio = maxPixelRatio(view, maxSide);
    const pixelRatio = Math.max(Math.min(fullRatio, settings.minPixelRatio), fullRatio * scale);
    const pixels = (length: number): number =>
      Math.max(1, Math.round((length + 2 * view.bleed) * pixelRatio));
    return {
      blend: clock.blend,
      time: clock.renderTime,
      quality: settings.quality === 'auto' ? quality : settings.quality,
      pixelRatio,
      widthPixels: pixels(view.width),
      heightPixels: pixels(view.height),
      tile,
    };
  }

  private compile(frame: FrameInfo): Promise<void> | undefined {
    const { renderer } = this.output;
    if (!renderer || (!this.needsCompile && frame.quality === this.preparedQuality))
      return undefined;
    this.needsCompile = false;
    this.preparedQuality = frame.quality;
    this.dirtyRegion.invalidate();
    this.prepare(frame);
    return compilePass(renderer, () =>
      this.effect.draw({ ...frame, renderer, isFullRedraw: true }),
    );
  }

  /** Has the effect prepare a frame, and returns the pixels that must be drawn. */
  private prepare(frame: FrameInfo): PixelRect {
    const { dirtyRegion, lastFrame } = this;
    const isResized =
      frame.widthPixels !== lastFrame?.widthPixels || frame.heightPixels !== lastFrame.heightPixels;
    if (isResized) dirtyRegion.invalidate();
    return dirtyRegion.regionToDraw(this.effect, frame, this.host.view.bleed);
  }

  private drawDebugOverlay(frame: FrameInfo): void {
    if (this.output.kind !== 'atlas') return;
    const { context } = this.output;
    this.dirtyRegion.invalidate();
    this.debugOverlay.draw(context, this.host.view.bleed, frame.pixelRatio, () => {
      context.translate(0, -(frame.tile?.top ?? 0));
      this.effect.drawDebugOverlay(context, frame);
    });
  }
}
