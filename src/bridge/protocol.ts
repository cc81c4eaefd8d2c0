import type { ParamSet, SettingsOf, ValuesOf } from '../params/param.js';
import type { SharedParams } from '../params/shared.js';

/** The types of all messages between an effect's page side and its stage side. */
export interface Protocol {
  /** The effect's own parameters. */
  params: ParamSet;
  /** What the page loads for the effect, by name: pictures, files, rasterised text. */
  content: object;
  /** Functions that the page can call on the effect, by name. */
  commands: object;
  /** What the effect can tell the page, by name. */
  notifications: object;
  /** The effect's own fields of `inspect()`. */
  report: object;
}

export type Values<P extends Protocol> = ValuesOf<SharedParams> & ValuesOf<P['params']>;
export type Settings<P extends Protocol> = SettingsOf<SharedParams> & SettingsOf<P['params']>;

export type CommandArguments<
  P extends Protocol,
  Name extends keyof P['commands'],
> = P['commands'][Name] extends (...args: infer Arguments) => unknown ? Arguments : never;

export type CommandResult<
  P extends Protocol,
  Name extends keyof P['commands'],
> = P['commands'][Name] extends (...args: never) => infer Result ? Awaited<Result> : never;

export type Quality = 'high' | 'low';

export type Thread = 'worker' | 'main';

/** The fields of `inspect()` that every tag has. */
export interface SharedReport {
  /** Simulated seconds. */
  time: number;
  /** Frames drawn so far. */
  frames: number;
  /** Where the tag is drawn. */
  thread: Thread;
  /** Device pixels per CSS pixel in the last frame. */
  pixelRatio: number;
  /** The level of detail in the last frame. */
  quality: Quality;
  /** `direct` if the tag has a WebGL context of its own, and `atlas` if it shares one. */
  output: 'atlas' | 'direct';
}

export interface View {
  /** The box of `::part(canvas)`, in CSS px. Never zero. */
  width: number;
  height: number;
  /** CSS px by which the canvas overhangs the box on every side. */
  bleed: number;
  /** Device pixels per CSS pixel at full resolution. */
  pixelRatio: number;
  /** The visitor prefers reduced motion, and the tag does not override that. */
  reducedMotion: boolean;
}

export interface PointerInput {
  /** `cancel` ends a press that the page took over, for scrolling say. `leave` ends hovering. */
  phase: 'move' | 'down' | 'up' | 'cancel' | 'leave';
  id: number;
  /** CSS px from the box's top-left corner, whatever transforms apply. May lie outside the box. */
  x: number;
  y: number;
  touch: boolean;
  /** On `up`: the press stayed in place, so it was a click or a tap. */
  tap: boolean;
}

export interface KeyInput {
  /** A `KeyboardEvent.code`. */
  code: string;
  down: boolean;
}

/** A decoded image, premultiplied, the right way up and no larger than it is shown. */
export interface DecodedImage {
  bitmap: ImageBitmap;
  /** The size that an `<img>` of it would have, in CSS px. */
  naturalWidth: number;
  naturalHeight: number;
  isVector?: boolean;
}
