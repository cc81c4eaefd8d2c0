import type { FromWorker, ToWorker } from './messages.js';

const PING_INTERVAL_MS = 1000;

/** Doubles after each timeout, so that a very slow device is not restarted for ever. */
let maxMissedPings = 8;

/**
 * Detects a worker that has died or hangs, which no event reports. It pings only while the worker
 * has work. A Web Lock would tell sooner, but keeps the page out of Firefox's back/forward cache.
 */
export class Watchdog {
  private timer?: ReturnType<typeof setTimeout>;
  /** A count and not a time, because a frozen page or a sleeping device pauses the worker too. */
  private missedPings = 0;
  private hasNewWork = false;

  constructor(
    private readonly worker: Worker,
    private readonly onTimeout: () => void,
  ) {
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type !== 'pong') return;
      this.missedPings = 0;
      if (!data.isBusy && !this.hasNewWork) this.stop();
    };
  }

  /** Call it whenever the worker is given work. */
  start(): void {
    this.hasNewWork = true;
    this.timer ??= setTimeout(this.ping, PING_INTERVAL_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private readonly ping = (): void => {
    if (this.missedPings++ >= maxMissedPings) {
      maxMissedPings *= 2;
      return this.onTimeout();
    }
    this.hasNewWork = false;
    this.worker.postMessage({ type: 'ping' } satisfies ToWorker);
    this.timer = setTimeout(this.ping, PING_INTERVAL_MS);
  };
}
