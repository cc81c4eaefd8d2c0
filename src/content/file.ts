const MEGABYTE = 1_000_000;

/** Fetches a file for an effect. What it throws says why, in words that fit after the attribute. */
export async function loadFile(
  url: string,
  maxMegabytes: number,
  signal: AbortSignal,
): Promise<Blob> {
  const response = await fetch(url, { signal }).catch(() => {
    throw new Error(
      'it could not be fetched: check the address, CORS and the Content-Security-Policy',
    );
  });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);

  let bytes = 0;
  const tooLarge = new Error(`the file is larger than the limit of ${maxMegabytes} MB`);
  const isOverLimit = (): boolean => bytes > maxMegabytes * MEGABYTE;
  // Counted as it arrives, because a length header may be missing or describe compressed bytes.
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (isOverLimit()) controller.error(tooLarge);
      else controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter), response).blob().catch(() => {
    throw isOverLimit() ? tooLarge : new Error('the download broke off');
  });
}
