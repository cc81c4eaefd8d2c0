import {
  canEncodeVideo,
  CanvasSource,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  type StreamTargetChunk,
  WebMOutputFormat,
} from 'mediabunny';
import type { RecordingRequest } from '../../bridge/messages.js';

const CODECS = {
  mp4: { codec: 'avc', name: 'H.264' },
  webm: { codec: 'vp9', name: 'VP9' },
} as const;
/** Bits per pixel and frame. Stars and fine strands need more than camera footage does. */
const BITS_PER_PIXEL = 0.2;

const CHUNK_BYTES = 2 ** 20;

/** Slices share their bytes, so the file is never copied, and the browser may keep it on disk. */
function overwrite(file: Blob, { position, data }: StreamTargetChunk): Blob {
  const gap = new Uint8Array(Math.max(0, position - file.size));
  return new Blob([file.slice(0, position), gap, data, file.slice(position + data.length)]);
}

export interface VideoFile {
  /** Encodes what the canvas shows now. Resolves when the encoder can take more. */
  addFrame(index: number): Promise<void>;
  finish(): Promise<Blob>;
  cancel(): Promise<void>;
}

/** Starts a video file whose frames are taken from `canvas`. */
export async function createVideoFile(
  canvas: OffscreenCanvas,
  { format, fps, width, height, isTransparent }: RecordingRequest,
  frameCount: number,
): Promise<VideoFile> {
  const { codec, name } = CODECS[format];
  const quality = new Quality({
    bitrate: Math.ceil(Math.max(500_000, width * height * fps * BITS_PER_PIXEL)),
  });
  if (!(await canEncodeVideo(codec, { width, height, quality }))) {
    const hint = isSecureContext ? 'try another format or size' : 'it needs HTTPS or localhost';
    throw new Error(`record(): this browser cannot encode ${name} at ${width}×${height}; ${hint}`);
  }
  let file = new Blob();
  const stream = new WritableStream<StreamTargetChunk>({
    write: (chunk) => void (file = overwrite(file, chunk)),
  });
  const target = new StreamTarget(stream, { chunked: true, chunkSize: CHUNK_BYTES });
  // An MP4's index goes first, so that it plays while it downloads. Reserving room for it saves a copy.
  const container =
    format === 'mp4' ? new Mp4OutputFormat({ fastStart: 'reserve' }) : new WebMOutputFormat();
  const output = new Output({ format: container, target });
  const source = new CanvasSource(canvas, {
    codec,
    quality,
    alpha: isTransparent ? 'keep' : 'discard',
  });
  output.addVideoTrack(source, { frameRate: fps, maximumPacketCount: frameCount });
  await output.start();
  return {
    addFrame: (index) => source.add(index / fps, 1 / fps),
    async finish() {
      await output.finalize();
      return new Blob([file], { type: container.mimeType });
    },
    cancel: () => output.cancel(),
  };
}
