import type { WebGLRenderer } from 'three';
import type { Context2D } from '../bridge/context-2d.js';
import type { Tile } from '../bridge/messages.js';
import type { KeyInput, PointerInput, Protocol, Quality } from '../bridge/protocol.js';
import type { Extent } from '../geometry/extent.js';
import type { Change, EffectHost } from './effect-host.js';

export type { Change, EffectHost };

/** A setting or a piece of content that the effect cannot use. */
export interface InputError<P extends Protocol> {
  readonly input: Exclude<Change<P>, 'view'>;
  /** Completes the message `attribute="value": …`. */
  readonly reason: string;
}

/**
 * - `idle`: nothing moves, so no frames are drawn.
 * - `ambient`: it moves by itself. Reduced motion holds it still.
 * - `interactive`: the visitor drags or plays, or a motion that they started is still going. It gets the
 *   display's full rate, also under reduced motion.
 */
export type Activity = 'idle' | 'ambient' | 'interactive';

/** The time and the size of one frame. */
export interface FrameInfo {
  /** Where the picture lies between the state before the last step (0) and after it (1). */
  readonly blend: number;
  /** Simulated seconds at that point. It grows without bound: wrap it before it reaches a shader. */
  readonly time: number;
  /** The level of detail. It must not change the composition or the simulation. */
  readonly quality: Quality;
  /** Device pixels per CSS pixel in this frame; lower than the view's on a busy device. */
  readonly pixelRatio: number;
  readonly widthPixels: number;
  readonly heightPixels: number;
  /**
   * Set if the driver asks for tiles: the picture is then only this strip of the box, and `moving`
   * counts from the strip's top. Each tile of a frame is prepared and drawn by itself.
   */
  readonly tile?: Tile;
}

export interface Frame extends FrameInfo {
  /** Its viewport may lie anywhere in a larger canvas, so `gl_FragCoord` need not start at zero. */
  readonly renderer: WebGLRenderer;
  /** A still, or the first frame after a change: redraw everything, and reuse no cached layer. */
  readonly isFullRedraw: boolean;
}

/** The stage side of a tag. Shaders write premultiplied sRGB. */
export interface Effect<P extends Protocol> {
  readonly stepSeconds: number;
  readonly activity: Activity;
  /** A cap on `speed`, above which the effect would flash. It is read before and after each step. */
  readonly speedLimit?: number;
  /** Simulated seconds after which the picture repeats. A recording is this long by default. */
  readonly loopSeconds?: number | null;
  /**
   * Every error in the current settings and content, read after each `configure()`. An error that
   * is no longer listed is cleared. The effect goes on with a default in place of the bad input.
   */
  readonly errors?: readonly InputError<P>[];
  readonly commands: P['commands'];
  /**
   * Applies what changed. The first call lists everything and comes before any other method.
   * While a returned promise is pending, the tag keeps its last picture and gets no other call.
   */
  configure(changed: ReadonlySet<Change<P>>): void | Promise<void>;
  /** Moves the simulation on by `stepSeconds`. */
  step(): void;
  /**
   * Comes before each `draw`, and adds to `moving` all that is not a still background, in CSS px
   * from the box's top-left corner. Only that part of the picture is then drawn and copied, with
   * the last frame's. Without this method, and after `configure`, the whole picture is.
   */
  prepareFrame?(frame: FrameInfo, moving: Extent): void;
  /** It may be called twice for one frame: first to find the shaders that it needs, and then to draw. */
  draw(frame: Frame): void;
  /** Draws the `debug` outlines over the picture, in CSS px from the box's top-left corner. */
  drawDebugOverlay(context: Context2D, frame: FrameInfo): void;
  pointer?(input: PointerInput): void;
  key?(input: KeyInput): void;
  /** Returns to time 0. A returned promise is treated as one from `configure`. */
  reset(): void | Promise<void>;
  inspect(): P['report'];
  /** Frees every geometry, material, texture and render target. */
  dispose(): void;
}

/** What `effects/<name>/scene/effect.ts` exports. */
export interface EffectModule {
  createEffect(host: EffectHost<Protocol>): Effect<Protocol>;
}
