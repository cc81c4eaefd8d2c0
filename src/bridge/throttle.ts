/** Runs a task at once when asked, but at most once in an interval, and always after the last request. */
export class Throttle {
  private timer?: ReturnType<typeof setTimeout>;
  private isWanted = false;

  constructor(
    private readonly intervalMs: number,
    private readonly task: () => void,
  ) {}

  request(): void {
    this.isWanted = true;
    if (this.timer === undefined) this.run();
  }

  /** Drops the request that is waiting. */
  stop(): void {
    this.isWanted = false;
  }

  private readonly run = (): void => {
    this.timer = undefined;
    if (!this.isWanted) return;
    this.isWanted = false;
    this.timer = setTimeout(this.run, this.intervalMs);
    this.task();
  };
}
