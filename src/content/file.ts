const MEGABYTE = 1_000_000;
/** A download fails once nothing has arrived for this long. */
const TIMEOUT_SECONDS = 15;

interface Download {
  bytes: number;
}

const activeDownloads = new Set<Download>();

/**
 * Calls `onStall` when a download makes no progress, and returns a function that stops watching.
 * The browser may queue a request behind earlier ones, so their progress counts too.
 */
function watchForStall(download: Download, onStall: () => void): () => void {
  const queue = [...activeDownloads.add(download)];
  const countBytes = (): number => queue.reduce((sum, { bytes }) => sum + bytes, 0);
  let lastBytes = countBytes();
  const timer = setInterval(() => {
    if (countBytes() === lastBytes) onStall();
    lastBytes = countBytes();
  }, 1000 * TIMEOUT_SECONDS);
  return () => {
    clearInterval(timer);
    activeDownloads.delete(download);
  };
}

/**
 * Downloads a file for an effect. An error's message completes `attribute="value": …`.
 * To report progress, `fetch()` would copy every byte into the page's heap; XHR does not.
 */
export function loadFile(url: string, maxMegabytes: number, signal: AbortSignal): Promise<Blob> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    const fail = (reason: string): void => {
      reject(new Error(reason));
      request.abort();
    };
    const download = { bytes: 0 };
    // Counted as it arrives, because a length header may be missing or describe compressed bytes.
    const count = (bytes: number): void => {
      download.bytes = bytes;
      if (bytes > maxMegabytes * MEGABYTE)
        fail(`the file is larger than the limit of ${maxMegabytes} MB`);
    };
    request.open('GET', url);
    request.responseType = 'blob';
    request.onreadystatechange = () => {
      if (request.status >= 300) fail(`the server answered ${request.status}`);
    };
    request.onprogress = ({ loaded }) => count(loaded);
    request.onload = () => {
      const file = request.response as Blob;
      count(file.size);
      resolve(file);
    };
    request.onerror = request.onabort = () =>
      fail(
        download.bytes
          ? 'the download broke off'
          : 'it could not be fetched: check the address, CORS and the Content-Security-Policy',
      );
    request.onloadend = watchForStall(download, () =>
      fail(`the server sent nothing for ${TIMEOUT_SECONDS} seconds`),
    );
    signal.addEventListener('abort', () => request.abort());
    request.send();
  });
}
