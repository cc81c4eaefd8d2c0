import type { RecordingRequest } from '../bridge/messages.js';
import type { FxElement } from '../element/fx-element.js';
import { resolveOptions, type RecordOptions, type VideoSettings } from './options.js';
import { colorsBehind, paintLayers } from './page-layers.js';
import { insertClone } from './tag-clone.js';

export type { RecordOptions };

/** The size, in CSS px, that a tag without one is taken to have. */
const DEFAULT_SIZE = [1280, 720];
/** Each call to the stage reports progress, and takes about this long. */
const BATCH_MS = 150;

async function encode(
  clone: FxElement,
  settings: VideoSettings,
  scale: number,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Blob> {
  const { viewport, box, call } = clone.recordingHooks;
  viewport.fixedPixelRatio = scale;
  await call('inspect');
  const layers = await paintLayers(clone, scale, signal);
  const request: RecordingRequest = {
    ...settings,
    ...layers,
    scale,
    colors: settings.isTransparent ? [] : colorsBehind(clone),
    origin: [box.offsetLeft, box.offsetTop],
  };
  await call('startRecording', request);
  for (let share = 0; share < 1; onProgress?.(share)) {
    share = (await call('recordFrames', BATCH_MS)) as number;
    signal.throwIfAborted();
  }
  return call('finishRecording') as Promise<Blob>;
}

/**
 * Records a video of a tag, with its background and its slotted text and images. The tag itself
 * goes on undisturbed.
 */
export async function record(tag: HTMLElement, options: RecordOptions = {}): Promise<Blob> {
  if (!(tag as Partial<FxElement> | null)?.advance || !tag.isConnected)
    throw new TypeError('record(): expected an <fx-…> tag that is defined and in the document');
  const { offsetWidth, offsetHeight } = tag;
  const [tagWidth, tagHeight] =
    offsetWidth && offsetHeight ? [offsetWidth, offsetHeight] : DEFAULT_SIZE;
  const settings = resolveOptions(options, tagWidth, tagHeight);
  const { signal = new AbortController().signal, background, onProgress } = options;
  signal.throwIfAborted();

  // The video's shape with the tag's area, so that text and lines keep their size in the picture.
  const scale = Math.sqrt((settings.width * settings.height) / (tagWidth * tagHeight));
  const clone = insertClone(tag as FxElement, settings.width / scale, settings.height / scale);
  if (background) clone.style.setProperty('background', background, 'important');
  const finished = new AbortController();
  try {
    return await new Promise<Blob>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason), { signal: finished.signal });
      encode(clone, settings, scale, signal, onProgress).then(resolve, reject);
    });
  } finally {
    finished.abort();
    clone.remove();
  }
}
