import { launcher } from 'fx:launcher';
import type { FromStage, StageGreeting, StageRequest, TagMessage, ToStage } from './messages.js';
import type { Thread } from './protocol.js';

export interface TagListener {
  receive(message: TagMessage): void;
  /** The worker is gone, and the tag's state and canvas with it. */
  lost(): void;
}

/** The page's one line to the stage. */
export interface Connection {
  readonly listeners: Map<number, TagListener>;
  open(tag: number, effect: string, canvas: OffscreenCanvas): void;
  send(message: ToStage): void;
}

/** A worker gets a second try, so that one dropped request does not cost the page its thread. */
const ATTEMPTS: readonly Thread[] = ['worker', 'worker', 'main'];

const wantedEffects = new Set<string>();
let current: Promise<Connection | null> | undefined;

/** Resolves to `null` where there is no WebGL, and rejects when the stage cannot be loaded. */
export function connect(effect: string): Promise<Connection | null> {
  wantedEffects.add(effect);
  return (current ??= firstThatStarts());
}

async function firstThatStarts(): Promise<Connection | null> {
  let failure: unknown;
  for (const thread of ATTEMPTS) {
    try {
      return await start(thread);
    } catch (error) {
      failure = error;
    }
  }
  current = undefined;
  throw failure;
}

async function start(thread: Thread): Promise<Connection | null> {
  const { port1: port, port2 } = new MessageChannel();
  const canvases = thread === 'main' ? new Map<number, OffscreenCanvas>() : undefined;
  const request = (): StageRequest => ({
    port: port2,
    thread,
    effects: [...wantedEffects],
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
    return worker ? start('main') : null;
  }

  const listeners = new Map<number, TagListener>();
  port.onmessage = ({ data }: MessageEvent<FromStage>) => listeners.get(data.tag)?.receive(data);
  // No event reports a dead worker, but its lock is then released.
  if (greeting.lock) {
    void navigator.locks.request(greeting.lock, () => {
      current = undefined;
      worker?.terminate();
      for (const listener of [...listeners.values()]) listener.lost();
    });
  }
  const send = (message: ToStage, transfer: Transferable[] = []): void =>
    port.postMessage(message, transfer);
  return {
    listeners,
    send,
    open(tag, effect, canvas) {
      canvases?.set(tag, canvas);
      if (canvases) send({ type: 'open', tag, effect });
      else send({ type: 'open', tag, effect, canvas }, [canvas]);
    },
  };
}
