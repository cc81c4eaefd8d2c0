import type { Readout } from '../messages.js';

const INTERVAL_MS = 100;

/** Passes on at most ten readouts a second, and always the last one. */
export class ReadoutFeed {
  private waiting?: Readout;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly send: (readout: Readout) => void) {}

  offer(readout: Readout): void {
    this.waiting = readout;
    if (this.timer === undefined) this.flush();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private flush(): void {
    const { waiting } = this;
    this.waiting = undefined;
    this.timer = waiting && setTimeout(() => this.flush(), INTERVAL_MS);
    if (waiting) this.send(waiting);
  }
}
