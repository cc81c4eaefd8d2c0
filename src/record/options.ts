import type { RecordingRequest } from '../bridge/messages.js';

/** What `record()` takes. Every field is optional. */
export interface RecordOptions {
  /** The video's length. By default one loop, or 5 s for a tag that has none. */
  seconds?: number;
  /** Frames per second, from 1 to 120. 30 by default. */
  fps?: number;
  /** In pixels. With only one of `width` and `height`, the video has the tag's shape; with neither, its size. */
  width?: number;
  height?: number;
  /** `mp4` (H.264, the default) or `webm` (VP9). */
  format?: 'mp4' | 'webm';
  /** A CSS background that replaces the tag's. `transparent` needs `webm`. */
  background?: string;
  /** Called as the work goes on, with a share from 0 to 1. */
  onProgress?: (share: number) => void;
  /** Cancels the recording, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export type VideoSettings = Pick<
  RecordingRequest,
  'seconds' | 'fps' | 'width' | 'height' | 'format' | 'isTransparent'
>;

const MAX_SIDE = 4096;
const MAX_PIXELS = 3840 * 2160;
const MAX_SECONDS = 600;

function checkRange(name: string, value: number | undefined, min: number, max: number): void {
  if (value !== undefined && !(typeof value === 'number' && value >= min && value <= max))
    throw new RangeError(`record(): ${name} is ${value}; expected a number from ${min} to ${max}`);
}

/** H.264 stores colour for 2×2 pixels, so a size that the caller has not chosen is made even. */
const even = (pixels: number): number => Math.max(2, 2 * Math.round(pixels / 2));

/** Checks the options, and fills in the defaults for a tag of this CSS size. */
export function resolveOptions(
  options: RecordOptions,
  tagWidth: number,
  tagHeight: number,
): VideoSettings {
  const { seconds, fps = 30, format = 'mp4', background } = options;
  checkRange('seconds', seconds, 0.01, MAX_SECONDS);
  checkRange('fps', fps, 1, 120);
  checkRange('width', options.width, 2, MAX_SIDE);
  checkRange('height', options.height, 2, MAX_SIDE);
  if (!['mp4', 'webm'].includes(format))
    throw new RangeError(`record(): format is "${format}"; expected mp4 or webm`);
  if (background !== undefined && !CSS.supports('background', background))
    throw new RangeError(`record(): background is "${background}", which is not a CSS background`);
  const isTransparent = /^\s*(transparent|none)\s*$/i.test(background ?? '');
  if (isTransparent && format === 'mp4')
    throw new RangeError('record(): an MP4 cannot be transparent; use format: "webm"');

  const aspect = tagWidth / tagHeight;
  const width = options.width ?? even(options.height ? options.height * aspect : tagWidth);
  const height = options.height ?? even(width / aspect);
  const size = `record(): the size is ${width}×${height}`;
  if (Math.max(width, height) > MAX_SIDE || width * height > MAX_PIXELS)
    throw new RangeError(
      `${size}; the limit is 3840×2160 pixels in area, and ${MAX_SIDE} on a side`,
    );
  const step = format === 'mp4' ? 2 : 1;
  if (width % step || height % step)
    throw new RangeError(
      `${size}; expected ${step === 2 ? 'even numbers for an MP4' : 'whole numbers'}`,
    );
  return { seconds, fps, width, height, format, isTransparent };
}
