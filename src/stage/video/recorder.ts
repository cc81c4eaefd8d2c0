import type { Context2D } from '../../bridge/context-2d.js';
import type { RecordingRequest, VideoLayer } from '../../bridge/messages.js';
import { createVideoFile, type VideoFile } from './video-encoder.js';

const DEFAULT_SECONDS = 5;

/** The tag that is recorded. */
export interface FrameSource {
  /** Real seconds, where the motion repeats. */
  readonly loopSeconds: number | undefined;
  /** CSS px by which its canvas overhangs its box. */
  readonly bleed: number;
  advance(seconds: number): Promise<void>;
  /** Draws a frame. Its canvas must be read in the same task. */
  draw(): Promise<{ canvas: CanvasImageSource; pixelRatio: number }>;
}

/** Steps a tag frame by frame, composes each with the page's layers, and encodes it. */
export class Recorder {
  private frames = 0;
  private isFinished = false;

  private constructor(
    private readonly source: FrameSource,
    private readonly request: RecordingRequest,
    private readonly context: Context2D,
    private readonly file: VideoFile,
    private readonly frameCount: number,
    private readonly frameSeconds: number,
  ) {}

  static async start(source: FrameSource, request: RecordingRequest): Promise<Recorder> {
    const { width, height, fps, isTransparent } = request;
    const loopSeconds = request.seconds === undefined ? source.loopSeconds : undefined;
    const frameCount = Math.max(
      1,
      Math.round((request.seconds ?? loopSeconds ?? DEFAULT_SECONDS) * fps),
    );
    const context = new OffscreenCanvas(width, height).getContext('2d', { alpha: isTransparent });
    if (!context)
      throw new Error(`record(): the browser has no canvas of ${width}×${height} to spare`);
    const file = await createVideoFile(context.canvas, request, frameCount);
    // The first time round may hold an intro, which the end of the video would not lead into.
    if (loopSeconds) await source.advance(loopSeconds);
    const frameSeconds = loopSeconds ? loopSeconds / frameCount : 1 / fps;
    return new Recorder(source, request, context, file, frameCount, frameSeconds);
  }

  /** Records for about so long, and resolves to the share of the video that is done. */
  async recordFor(durationMs: number): Promise<number> {
    const endMs = performance.now() + durationMs;
    do {
      if (this.frames > 0) await this.source.advance(this.frameSeconds);
      this.compose(await this.source.draw());
      await this.file.addFrame(this.frames++);
    } while (this.frames < this.frameCount && performance.now() < endMs);
    return this.frames / this.frameCount;
  }

  finish(): Promise<Blob> {
    this.isFinished = true;
    return this.file.finish();
  }

  /** Frees the encoder of a recording that was not finished. */
  dispose(): void {
    if (!this.isFinished) this.file.cancel().catch(() => undefined);
  }

  private compose({ canvas, pixelRatio }: Awaited<ReturnType<FrameSource['draw']>>): void {
    const { context, request } = this;
    const { width, height, scale, origin } = request;
    const drawLayer = (layer?: VideoLayer): void => {
      if (!layer) return;
      const { x, y, width: across, height: down } = layer.rect;
      context.drawImage(layer.bitmap, x * scale, y * scale, across * scale, down * scale);
    };
    context.clearRect(0, 0, width, height);
    for (const color of request.colors) {
      context.fillStyle = color;
      context.fillRect(0, 0, width, height);
    }
    drawLayer(request.background);
    const [left, top] = origin.map((place) => Math.round((place - this.source.bleed) * scale));
    context.setTransform(scale / pixelRatio, 0, 0, scale / pixelRatio, left, top);
    context.drawImage(canvas, 0, 0);
    context.resetTransform();
    drawLayer(request.content);
  }
}
