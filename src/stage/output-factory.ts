import type { StageCanvas, StageOptions } from '../bridge/messages.js';
import type { View } from '../bridge/protocol.js';
import { AtlasOutput } from './atlas-output.js';
import type { AtlasRenderer, ContextFactory } from './atlas-renderer.js';
import { DirectOutput } from './direct-output.js';

export type Output = AtlasOutput | DirectOutput;

/** Device pixels. Below this, a copy costs less than a context with its own shaders and textures. */
const MIN_DIRECT_PIXELS = 400_000;
/** Chromium allows a worker four contexts. The atlas has one, and a lost one may still count. */
const MAX_DIRECT_CONTEXTS = 2;

/** Chooses how each tag's picture reaches its canvas: through the atlas, or drawn there directly. */
export class OutputFactory {
  private directCount = 0;

  constructor(
    private readonly atlas: AtlasRenderer,
    private readonly createContext: ContextFactory,
    private readonly options: StageOptions,
  ) {}

  /** Without a `view`, the tag goes on the atlas. */
  create(canvas: StageCanvas, view?: View): Output {
    const context = view && this.shouldDrawDirectly(view) && this.createContext(canvas);
    if (!context) return new AtlasOutput(canvas, this.atlas);
    this.directCount++;
    return new DirectOutput(context, () => this.directCount--);
  }

  private shouldDrawDirectly({ width, height, pixelRatio }: View): boolean {
    const { thread, alwaysDirect } = this.options;
    // On the page thread, the contexts would count against the page's own.
    if (thread !== 'worker' || this.directCount >= MAX_DIRECT_CONTEXTS) return false;
    // Chromium without a GPU reads a WebGL canvas back to show it, which costs more than the copy.
    const isCheaper =
      width * height * pixelRatio ** 2 >= MIN_DIRECT_PIXELS &&
      !/swiftshader/i.test(this.atlas.rendererName);
    return alwaysDirect ?? isCheaper;
  }
}
