import { launcher } from 'fx:launcher';
import type { FromWorker, ToWorker } from './messages.js';

/** Resolves to a worker whose stage runs, or to `null` if it has no WebGL. Rejects if it cannot load. */
export async function startWorker(effects: ReadonlySet<string>): Promise<Worker | null> {
  const worker = launcher.createWorker();
  let hasWebGl = false;
  try {
    hasWebGl = await new Promise<boolean>((resolve, reject) => {
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error('the worker did not start'));
      };
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        // A worker that imports its code late would miss a message sent before it listens.
        if (data.type === 'listening')
          worker.postMessage({ type: 'start', effects: [...effects] } satisfies ToWorker);
        if (data.type === 'started') resolve(data.hasWebGl);
        if (data.type === 'failed') reject(new Error(data.reason));
      };
    });
  } finally {
    if (!hasWebGl) worker.terminate();
  }
  return hasWebGl ? worker : null;
}
