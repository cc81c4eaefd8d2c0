/** Long enough for an app to go from one page with tags to the next. */
const RETIREMENT_MS = 15_000;

/** Takes a lock for life, and resolves to its name. Insecure and sandboxed pages have no locks. */
function holdLock(): Promise<string | undefined> {
  return new Promise<string>((resolve, reject) => {
    const name = `fx-elements ${crypto.randomUUID()}`;
    const hold = (): Promise<never> => new Promise(() => resolve(name));
    navigator.locks.request(name, hold).catch(reject);
  }).catch(() => undefined);
}

/** Lets the page know when the worker ends, and ends it once it has had no tags for a while. */
export class WorkerLife {
  readonly lock = holdLock();
  private timer?: ReturnType<typeof setTimeout>;

  setTagCount(count: number): void {
    clearTimeout(this.timer);
    if (count === 0) this.timer = setTimeout(() => void this.retire(), RETIREMENT_MS);
  }

  private async retire(): Promise<void> {
    // Without a lock, the page would go on sending its tags to a worker that has gone.
    if (await this.lock) self.close();
  }
}
