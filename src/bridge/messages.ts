import type { KeyInput, PointerInput, SharedReport, Thread, View } from './protocol.js';

/** What changed on the page since its last update. */
export interface TagUpdate {
  settings?: Record<string, unknown>;
  /** `undefined` removes an entry. */
  content?: Record<string, unknown>;
  view?: View;
  visible?: boolean;
  /** Where scrolling has got to; `null` when it does not drive the tag. */
  scroll?: number | null;
}

/** What the page can ask of one tag on the stage. Calls take effect in order. */
export interface TagCalls {
  update(update: TagUpdate): void;
  /** Resolves when the first frame is drawn. Nothing is drawn before this call. */
  begin(): Promise<void>;
  pointer(input: PointerInput): void;
  key(input: KeyInput): void;
  command(name: string, args: unknown[]): unknown;
  reset(): void;
  advance(seconds: number): Promise<void>;
  inspect(): SharedReport;
  toBlob(options?: ImageEncodeOptions): Promise<Blob>;
}

export type ToStage = { tag: number } & (
  | { type: 'open'; effect: string; canvas?: OffscreenCanvas }
  | { type: 'call'; method: keyof TagCalls; args: unknown[]; replyTo?: number }
  | { type: 'close' }
);

/** The stage's word on a setting. Without a `refusal`, it takes an earlier one back. */
export interface Verdict {
  property: string;
  /** How many updates of settings the stage had seen. */
  revision: number;
  refusal?: string;
}

export type TagMessage =
  | { type: 'reply'; replyTo: number; value?: unknown; error?: string }
  | { type: 'notice'; name: string; detail: unknown }
  | ({ type: 'verdict' } & Verdict)
  | { type: 'failure'; reason: string };

export type FromStage = { tag: number } & TagMessage;

/** What an OffscreenCanvas and a `<canvas>` have in common. */
export interface AtlasCanvas extends EventTarget {
  width: number;
  height: number;
  getContext(kind: 'webgl2', options: WebGLContextAttributes): WebGL2RenderingContext | null;
}

/** The one message that starts a stage. All later ones travel over `port`. */
export interface StageRequest {
  port: MessagePort;
  thread: Thread;
  /** Effects that are wanted already, to be fetched beside the stage. */
  effects: string[];
  /**
   * On the page thread, each tag's canvas waits here and not in its `open` message: Firefox never
   * shows a canvas that was posted to its own thread.
   */
  canvases?: Map<number, OffscreenCanvas>;
  /** On the page thread, for browsers such as WebKitGTK that have WebGL only on a `<canvas>`. */
  createPageCanvas?: () => AtlasCanvas;
}

/** The first message on the port. */
export type StageGreeting =
  /** `lock` names a Web Lock that is held for as long as the worker lives. */
  | { status: 'ready'; lock?: string }
  | { status: 'no-webgl' }
  | { status: 'failed'; reason: string };
