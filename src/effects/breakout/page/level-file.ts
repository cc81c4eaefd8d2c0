import type { DecodedImage } from '../../../bridge/protocol.js';
import { loadFile } from '../../../content/file.js';
import { decodeImage, MAX_IMAGE_MEGABYTES } from '../../../content/image.js';

const DECODED_SIDE = 256;
const MAX_LEVELSET_MEGABYTES = 2;

/** Resolves to a decoded image, or to the file itself, which should then be a levelset. */
export async function loadLevelFile(
  url: string,
  signal: AbortSignal,
): Promise<DecodedImage | Blob> {
  const file = await loadFile(url, MAX_IMAGE_MEGABYTES, signal);
  // Levelsets have no file extension, so their media type says nothing.
  const picture = await decodeImage(file, url, DECODED_SIDE).catch((error: unknown) => {
    if (file.type.startsWith('image/')) throw error;
  });
  if (picture) return picture;
  if (file.size > MAX_LEVELSET_MEGABYTES * 1e6)
    throw new Error(
      `it is not an image or a levelset within the limit of ${MAX_LEVELSET_MEGABYTES} MB`,
    );
  return file;
}
