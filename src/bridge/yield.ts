/** A third of a 60 Hz frame. */
const SLICE_MS = 6;

let sliceStartMs = 0;

/** A message, because timers are clamped when nested and throttled in a hidden tab. */
export async function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
}

/** Await this often in long work. Once a slice has passed, it lets the thread do other work. */
export async function yieldIfNeeded(): Promise<void> {
  if (performance.now() - sliceStartMs < SLICE_MS) return;
  await nextTask();
  sliceStartMs = performance.now();
}
