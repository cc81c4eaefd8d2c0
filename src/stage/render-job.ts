import type { WebGLRenderer } from 'three';
import type { PixelRect } from './atlas-packing.js';
import type { FrameInfo } from './effect.js';

/** One tag's part in a frame. No method may throw. */
export interface RenderJob {
  readonly frame: FrameInfo;
  /** The part of the picture that has changed. */
  readonly region: PixelRect;
  /** Draws into the renderer's current viewport. */
  render(renderer: WebGLRenderer): void;
  /** The picture has reached the tag's canvas. */
  presented(): void;
  fail(error: unknown): void;
}
