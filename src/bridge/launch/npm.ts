import { chunks, effectFiles, entrySource, loadStage } from 'fx:stage-sources';
import { workerFromUrl, scriptUrl, type Launcher } from './launcher.js';

/**
 * Runs first in the worker. The build turns each `import()` in the stage into `importChunk()`,
 * which asks the page for the chunk's Blob URL.
 */
const PRELUDE = `self.importChunk = (chunk) => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => resolve(data ? import(data) : Promise.reject(new Error("could not load " + chunk)));
  postMessage({ chunk }, [port2]);
});`;

const chunkUrls = new Map<string, Promise<string>>();

async function link(name: string): Promise<string> {
  const { imports, load } = chunks[name];
  const [{ default: source }, ...urls] = await Promise.all([load(), ...imports.map(chunkUrl)]);
  return scriptUrl(
    imports.reduce((linked, path, index) => linked.replaceAll(`./${path}`, urls[index]), source),
  );
}

/** One URL for each chunk, so that the worker evaluates it once. */
function chunkUrl(name: string): Promise<string> {
  let url = chunkUrls.get(name);
  if (!url) {
    chunkUrls.set(name, (url = link(name)));
    url.catch(() => chunkUrls.delete(name));
  }
  return url;
}

/**
 * Bundlers disagree about worker files but all split on `import()`, so each of the stage's chunks
 * travels as a string in a lazy module. Only the tiny entry is here, which saves a round trip.
 */
export const launcher: Launcher = {
  createWorker() {
    const worker = workerFromUrl(scriptUrl(PRELUDE + entrySource), 'module');
    worker.addEventListener(
      'message',
      ({ data, ports: [reply] }: MessageEvent<{ chunk?: string }>) => {
        if (!data.chunk) return;
        chunkUrl(data.chunk).then(
          (url) => reply.postMessage(url),
          () => reply.postMessage(null),
        );
      },
    );
    return worker;
  },
  effectFiles,
  // A failure here is reported when the worker asks for the chunk.
  preload: (files) => void Promise.allSettled(files.map(chunkUrl)),
  loadStage,
};
