import type { KeyInput, PointerInput, SharedReport, Thread, View } from './protocol.js';

/** A horizontal strip of a tag's box, in CSS px. */
export interface Tile {
  readonly top: number;
  readonly height: number;
}

/** A strip that has a canvas of its own. The page sends each canvas once. */
export interface CanvasTile extends Tile {
  readonly isVisible: boolean;
  readonly canvas?: OffscreenCanvas;
}

/** What changed on the page since its last update. */
export interface TagUpdate {
  settings?: Record<string, unknown>;
  /** `undefined` removes an entry. */
  content?: Record<string, unknown>;
  view?: View;
  visible?: boolean;
  /** Scroll progress from 0 to 1, or `null` when scrolling does not drive the tag. */
  scroll?: number | null;
  /** Every tile that exists now. While there are any, they show the picture, and not the tag's canvas. */
  tiles?: CanvasTile[];
}

/** The remote calls that the page can make for one tag. They run in order. */
export interface TagCalls {
  /** `sequence` counts the tag's updates. */
  update(update: TagUpdate, sequence: number): void;
  /** Resolves when the first frame is drawn. Nothing is drawn before this call. */
  begin(): Promise<void>;
  pointer(input: PointerInput): void;
  key(input: KeyInput): void;
  command(name: string, args: unknown[]): unknown;
  reset(): void;
  advance(seconds: number): Promise<void>;
  inspect(): SharedReport;
  toBlob(options?: ImageEncodeOptions): Promise<Blob>;
  startRecording(request: RecordingRequest): Promise<void>;
  /** Records for about so long, and resolves to the share of the video that is done. */
  recordFrames(durationMs: number): Promise<number>;
  finishRecording(): Promise<Blob>;
}

/** A picture of a part of the page. `rect` is in CSS px from the tag's top-left corner. */
export interface VideoLayer {
  bitmap: ImageBitmap;
  rect: { x: number; y: number; width: number; height: number };
}

/** A frame is drawn in this order: `colors`, `background`, the tag's picture at `origin`, `content`. */
export interface RecordingRequest {
  /** Without it, one loop. */
  seconds?: number;
  fps: number;
  width: number;
  height: number;
  format: 'mp4' | 'webm';
  isTransparent: boolean;
  /** Video pixels per CSS pixel. */
  scale: number;
  colors: string[];
  background?: VideoLayer;
  origin: [x: number, y: number];
  content?: VideoLayer;
}

/** From the page, on a tag's own port. A call without an `id` gets no reply. */
export type TagRequest =
  | { type: 'call'; method: keyof TagCalls; args: unknown[]; id?: number }
  | { type: 'canvas'; canvas: OffscreenCanvas }
  | { type: 'close' };

/** Every input that an effect cannot use, as of the update with this `sequence`. */
export interface EffectErrors {
  /** `input` is a property's name, or `content.` and a name. */
  errors: readonly { input: string; reason: string }[];
  sequence: number;
}

/** From the stage, on a tag's own port. */
export type TagMessage =
  | { type: 'reply'; id: number; value?: unknown; error?: string }
  | { type: 'notification'; name: string; detail: unknown }
  | ({ type: 'errors' } & EffectErrors)
  /** The tag's canvas has a WebGL context and now needs a 2D one, so the page must replace it. */
  | { type: 'needs-canvas' }
  | { type: 'failure'; reason: string };

/** Adds a tag to the stage. Each tag has its own port, so that a bad message affects no other. */
export interface OpenRequest {
  effect: string;
  port: MessagePort;
  canvas: StageCanvas;
}

/** What the stage needs of an OffscreenCanvas, or of a `<canvas>` on the page thread. */
export interface StageCanvas extends EventTarget {
  width: number;
  height: number;
  getContext(kind: '2d'): unknown;
  getContext(kind: 'webgl2', options: WebGLContextAttributes): WebGL2RenderingContext | null;
}

export interface StageOptions {
  thread: Thread;
  /** Effects that the page already needs, to be fetched in parallel with the stage. */
  effects: string[];
  /** On the page thread, for browsers such as WebKitGTK that have WebGL only on a `<canvas>`. */
  createPageCanvas?: () => StageCanvas;
  /** Overrides the choice by size and renderer, so that small tags can test direct drawing. */
  alwaysDirect?: boolean;
}

/** A running stage. On the page thread it is called directly, and in a worker through messages. */
export interface Stage {
  open(request: OpenRequest): void;
  /** Whether a tag is animating, or has a call that is not answered yet. */
  readonly isBusy: boolean;
}

export type ToWorker =
  { type: 'start'; effects: string[] } | ({ type: 'open' } & OpenRequest) | { type: 'ping' };

export type FromWorker =
  | { type: 'listening' }
  | { type: 'started'; hasWebGl: boolean }
  | { type: 'failed'; reason: string }
  | { type: 'pong'; isBusy: boolean };
