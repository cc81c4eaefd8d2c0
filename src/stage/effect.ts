import type { WebGLRenderer } from 'three';
import type { KeyInput, PointerInput, Protocol, Settings, View } from '../bridge/protocol.js';
import type { Extent } from '../geometry/extent.js';

/** A parameter's property name, `view`, or `content.` and a name. */
export type Change<P extends Protocol> =
  (keyof Settings<P> & string) | `content.${keyof P['content'] & string}` | 'view';

/** A setting or a piece of content that the effect cannot use. */
export interface InputError<P extends Protocol> {
  readonly input: Exclude<Change<P>, 'view'>;
  /** Completes the message `attribute="value": …`. */
  readonly reason: string;
}

/**
 * - `idle`: nothing moves, so no frames are drawn.
 * - `ambient`: it moves by itself. Reduced motion holds it still.
 * - `interactive`: the visitor drags or plays, or what they began is running out. It gets the
 *   display's full rate, also under reduced motion.
 */
export type Activity = 'idle' | 'ambient' | 'interactive';

/** What the stage offers an effect. Its fields are always current: read them, do not keep them. */
export interface EffectHost<P extends Protocol> {
  readonly settings: Settings<P>;
  readonly content: Partial<P['content']>;
  readonly view: View;
  /**
   * From 0 to 1 while the page drives the main motion, else `null`. It can change between two
   * draws with no step, so use it in `draw`.
   */
  readonly progress: number | null;
  /** Simulated seconds at the last whole step. */
  readonly time: number;
  /** `speed`, eased in from 0. What would flash when sped up follows this, and so never jumps. */
  readonly smoothedSpeed: number;
  notify<Name extends keyof P['notifications'] & string>(
    name: Name,
    detail: P['notifications'][Name],
  ): void;
  /** Reports a bad value or file as an `fx-error`. The effect goes on with its default. */
  refuse(property: keyof P['params'] & string, reason: string): void;
  /** Takes back a refusal that depended on other values, which have since changed. */
  pardon(property: keyof P['params'] & string): void;
  /** Asks for one frame although nothing moves. */
  redraw(): void;
}

/** When a picture is taken, and how large it is. */
export interface FrameInfo {
  /** Where the picture lies between the state before the last step (0) and after it (1). */
  readonly blend: number;
  /** Simulated seconds at that point. It grows without bound: wrap it before it reaches a shader. */
  readonly time: number;
  /** Device pixels per CSS pixel in this frame; lower than the view's on a busy device. */
  readonly pixelRatio: number;
  readonly widthPixels: number;
  readonly heightPixels: number;
}

export interface Frame extends FrameInfo {
  /** Its viewport is the picture's place in the atlas, so `gl_FragCoord` does not start at zero. */
  readonly renderer: WebGLRenderer;
  /** A still, or the first frame after a change: it must owe nothing to the frames before it. */
  readonly isFullRedraw: boolean;
}

/** The stage side of a tag. Shaders write premultiplied sRGB. */
export interface Effect<P extends Protocol> {
  readonly stepSeconds: number;
  readonly activity: Activity;
  /** Holds back a `speed` at which the effect would flash. It is read before and after each step. */
  readonly speedLimit?: number;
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
  draw(frame: Frame): void;
  /** Strokes the `debug` skeleton over the picture, in CSS px from the box's top-left corner. */
  drawDebugOverlay(context: OffscreenCanvasRenderingContext2D, frame: FrameInfo): void;
  pointer?(input: PointerInput): void;
  key?(input: KeyInput): void;
  /** Returns to time 0. */
  reset(): void;
  inspect(): P['report'];
  /** Frees every geometry, material, texture and render target. */
  dispose(): void;
}

/** What `effects/<name>/scene/effect.ts` exports. */
export interface EffectModule {
  createEffect(host: EffectHost<Protocol>): Effect<Protocol>;
}
