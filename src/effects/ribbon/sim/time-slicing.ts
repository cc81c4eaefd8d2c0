import { nextTask, yieldIfNeeded } from '../../../bridge/yield.js';

/** Long work, written as a generator that yields wherever it may be interrupted. */
export type Task<Result = void> = Generator<undefined, Result, undefined>;

/** A tight loop yields once in this many rounds, which is well under a millisecond of work. */
export const YIELD_INTERVAL = 256;
const SYNCHRONOUS_MS = 20;

export function runToCompletion<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

export async function runInSlices<Result>(task: Task<Result>): Promise<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    await yieldIfNeeded();
  }
}

/** Short work returns no promise, so a path that changes on every frame is drawn in that frame. */
export function runInSlicesIfLong(task: Task): void | Promise<void> {
  const deadlineMs = performance.now() + SYNCHRONOUS_MS;
  while (!task.next().done)
    if (performance.now() > deadlineMs) return nextTask().then(() => runInSlices(task));
}
