import { launcher } from 'fx:launcher';
import { errorMessage } from './error-message.js';
import type { Stage, ToWorker } from './messages.js';
import { startWorker } from './start-worker.js';
import { Watchdog } from './watchdog.js';

export interface ConnectionListener {
  /** The worker is gone, and the tag's state and canvas with it. */
  workerLost(): void;
  /** The worker had an uncaught exception, and goes on. */
  workerThrew(message: string): void;
}

/** Long enough for an app to go from one page with tags to the next. */
const IDLE_TIMEOUT_MS = 15_000;

let current: Connection | undefined;

/** The page's one stage: starts it, adds tags to it, and ends its worker when no tag needs it. */
export class Connection {
  /** Effects to fetch in parallel with the stage. */
  readonly wantedEffects = new Set<string>();
  /** Resolves to false where there is no WebGL, and rejects when the stage cannot be loaded. */
  readonly canDraw = this.start();
  watchdog?: Watchdog;
  private readonly listeners = new Set<ConnectionListener>();
  private worker?: Worker | null;
  private pageStage?: Stage | null;
  private idleTimer?: ReturnType<typeof setTimeout>;

  /** Returns the tag's port. It takes messages at once, and holds them until the stage runs. */
  open(effect: string, element: HTMLCanvasElement, listener: ConnectionListener): MessagePort {
    const { port1, port2: port } = new MessageChannel();
    this.listeners.add(listener);
    clearTimeout(this.idleTimer);
    const add = (): void => {
      if (!this.listeners.has(listener)) return;
      if (!this.worker) return this.pageStage?.open({ effect, port, canvas: element });
      const canvas = element.transferControlToOffscreen();
      const message: ToWorker = { type: 'open', effect, port, canvas };
      this.worker.postMessage(message, [port, canvas]);
      this.watchdog?.start();
    };
    // The tag's lifecycle reports a stage that failed to load.
    this.canDraw
      .then(add, () => undefined)
      .catch((error: unknown) => listener.workerThrew(errorMessage(error)));
    return port1;
  }

  close(listener: ConnectionListener): void {
    this.listeners.delete(listener);
    this.endWhenIdle();
  }

  private async start(): Promise<boolean> {
    // A second try, so that one dropped request does not put the drawing on the page thread.
    const attempt = (): Promise<Worker | null> => startWorker(this.wantedEffects);
    const worker = await attempt()
      .catch(attempt)
      .catch(() => null);
    if (worker) {
      this.useWorker(worker);
      return true;
    }
    const { startStage } = await launcher.loadStage();
    this.pageStage = await startStage({
      thread: 'main',
      effects: [...this.wantedEffects],
      createPageCanvas: () => document.createElement('canvas'),
    });
    return !!this.pageStage;
  }

  private useWorker(worker: Worker): void {
    this.worker = worker;
    this.watchdog = new Watchdog(worker, () => this.end());
    worker.onerror = (event) => {
      // Otherwise the page's own error handler would get it as well.
      event.preventDefault();
      for (const listener of [...this.listeners]) listener.workerThrew(event.message);
    };
    this.endWhenIdle();
  }

  private endWhenIdle(): void {
    clearTimeout(this.idleTimer);
    if (this.worker && !this.listeners.size)
      this.idleTimer = setTimeout(() => this.end(), IDLE_TIMEOUT_MS);
  }

  /** Frees the worker's heap and its WebGL context. The next tag starts another. */
  private end(): void {
    current = undefined;
    clearTimeout(this.idleTimer);
    this.worker?.terminate();
    this.watchdog?.stop();
    this.worker = this.watchdog = undefined;
    for (const listener of [...this.listeners]) listener.workerLost();
  }
}

/** Starts the stage if it is not running. */
export function connect(effect: string): Connection {
  if (!current) (current = new Connection()).canDraw.catch(() => (current = undefined));
  current.wantedEffects.add(effect);
  launcher.preload?.(launcher.effectFiles?.[effect] ?? []);
  return current;
}
