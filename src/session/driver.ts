import type { CanvasTile } from '../bridge/messages.js';
import type {
  CommandArguments,
  CommandResult,
  KeyInput,
  PointerInput,
  Protocol,
  Values,
  View,
} from '../bridge/protocol.js';
import type { CssFont } from '../content/font.js';
import type { CustomStates } from '../element/custom-states.js';
import type { Rgba } from '../params/param.js';

/** One thing to load for the effect. */
export interface ContentJob<Data> {
  /**
   * The job runs again when any of these changes, and its older result is dropped. The first item
   * identifies the content, and the rest say how it is shown.
   */
  key: readonly unknown[];
  /** The property that an error is about, if the job fails or the effect cannot use its result. */
  property: string;
  /** What the error quotes, where that is not the property's value. */
  value?: unknown;
  /**
   * One of several alike, of which the effect can show some. Once one has loaded, the first frame
   * and method calls wait only briefly for the others.
   */
  isOptional?: boolean;
  load(signal: AbortSignal): Promise<Data>;
}

export type ContentJobs<P extends Protocol> = {
  [Name in keyof P['content']]?: ContentJob<P['content'][Name]> | false | '';
};

/** What the page offers a driver. Its fields are always current. */
export interface DriverHost<P extends Protocol> {
  readonly element: HTMLElement & Values<P>;
  readonly root: ShadowRoot;
  readonly states: CustomStates;
  /** `::part(canvas)`: it takes the focus and shows the cursor. */
  readonly box: HTMLElement;
  /** `::part(hud)`: empty, over the picture, and open to clicks only where its children say so. */
  readonly hud: HTMLElement;
  readonly values: Values<P>;
  readonly view: View;
  readonly isVisible: boolean;
  /** The tag's CSS font. A new object when it changes or a web font arrives, so it suits a job's key. */
  readonly font: CssFont;
  /** Aborts when the session ends. */
  readonly signal: AbortSignal;
  /** Never rejects: it resolves to `undefined` if the tag stops drawing first. */
  command<Name extends keyof P['commands'] & string>(
    name: Name,
    ...args: CommandArguments<P, Name>
  ): Promise<CommandResult<P, Name> | undefined>;
  /** Whether the page has set a property, which then has neither its default nor its preset's value. */
  isSet(property: keyof P['params'] & string): boolean;
  /** What a colour attribute comes to on this page, as the effect on the stage gets it. */
  colorsOf(property: keyof P['params'] & string): readonly Rgba[];
  /**
   * The longer side, in pixels, at which to load an image that is shown at so many CSS px.
   * It moves in steps, so that a resized tag seldom loads again.
   */
  textureSizeFor(shownLength: number): number;
  /** The picture's alpha, 0 to 1, at a point of the box. It reads pixels back, so ask only on a press. */
  opacityAt(x: number, y: number): number;
  /** For `session/canvas-tiles.ts`. The effect must then follow `frame.tile`. */
  sendTiles(tiles: CanvasTile[]): void;
  /** With `progress="scroll"`, scrolls to where the progress has this value. */
  scrollToProgress(progress: number): void;
  /** Schedules another call of the driver's `content`, `bleed` and `update`. */
  refresh(): void;
  /** Runs a property's failed jobs again, as setting the property does. */
  retry(property: string): void;
}

/** The lazy page side of an effect: what needs the DOM but not before the tag nears the viewport. */
export interface Driver<P extends Protocol> {
  /** Asked after every change. The first frame waits for these jobs. */
  content?(): ContentJobs<P>;
  /** CSS px by which the picture may overhang its box. */
  bleed?(): number;
  /**
   * A height in the viewport, from 0 at its top to 1. With it, `progress="scroll"` is the share of
   * the tag that has passed that line.
   */
  scrollLine?(): number | undefined;
  /** Called after every change of values, view or visibility. */
  update?(): void;
  notifications?: {
    [Name in keyof P['notifications']]: (detail: P['notifications'][Name]) => void;
  };
  /** The `KeyboardEvent.code`s that the effect takes from the page while it has focus. */
  keys?(): readonly string[];
  /** Whether a touch that starts here drags something, and so must not scroll the page. */
  takesTouch?(x: number, y: number): boolean;
  /** Whether a press on slotted content is the effect's too. It still clicks, unless it becomes a drag. */
  takesContentPress?(path: readonly EventTarget[], x: number, y: number): boolean;
  /** Whether the effect goes on following a mouse that has left the tag. */
  followsMouse?(): boolean;
  /** These two see what the effect on the stage is about to get. */
  pointer?(input: PointerInput): void;
  key?(input: KeyInput): void;
}

/** What `effects/<name>/driver.ts` exports. */
export interface DriverModule<P extends Protocol> {
  createDriver(host: DriverHost<P>): Driver<P>;
}
