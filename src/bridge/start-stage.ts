import { launcher } from 'fx:launcher';
import type { StageGreeting, StageRequest } from './messages.js';
import type { Thread } from './protocol.js';

export interface RunningStage extends Pick<StageRequest, 'port' | 'canvases'> {
  /** Resolves if the worker dies. */
  death?: Promise<void>;
}

/** A worker gets a second try, so that one dropped request does not cost the page its thread. */
const ATTEMPTS: readonly Thread[] = ['worker', 'worker', 'main'];

/** Resolves to `null` where there is no WebGL, and rejects when the stage cannot be loaded. */
export async function startStage(effects: ReadonlySet<string>): Promise<RunningStage | null> {
  let failure: unknown;
  for (const thread of ATTEMPTS) {
    try {
      return await startOn(thread, effects);
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

async function startOn(thread: Thread, effects: ReadonlySet<string>): Promise<RunningStage | null> {
  const { port1: port, port2 } = new MessageChannel();
  const canvases = thread === 'main' ? new Map<number, OffscreenCanvas>() : undefined;
  const request = (): StageRequest => ({
    port: port2,
    thread,
    effects: [...effects],
    canvases,
    createPageCanvas: canvases && (() => document.createElement('canvas')),
  });
  const worker = thread === 'worker' ? await launcher.startWorker() : undefined;
  const greeting = await new Promise<StageGreeting>((resolve, reject) => {
    port.onmessage = (event: MessageEvent<StageGreeting>) => resolve(event.data);
    if (!worker) {
      launcher.loadStage().then((stage) => stage.serve(request()), reject);
      return;
    }
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ status: 'failed', reason: 'the worker did not start' });
    };
    // A worker that imports its code late would miss a message sent before it listens.
    worker.addEventListener('message', () => worker.postMessage(request(), [port2]), {
      once: true,
    });
  });
  if (greeting.status !== 'ready') {
    worker?.terminate();
    if (greeting.status === 'failed') throw new Error(greeting.reason);
    return worker ? startOn('main', effects) : null;
  }

  // No event reports a dead worker, but its lock is then released.
  const { lock } = greeting;
  const death = lock ? navigator.locks.request(lock, () => worker?.terminate()) : undefined;
  return { port, canvases, death };
}
