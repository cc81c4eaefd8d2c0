import { countAllocations } from './page-instrumentation.js';

/** Runs in the page. The entrants take turns, so that a busy machine slows them all alike. */
async function timeInTurns(url, candidates, seconds) {
  const BATCH_MS = 20;
  const MIN_ROUNDS = 5;
  const module = await import(url);
  const runners = (self.runners = []);
  const timeBatch = (run, size) => {
    const startMs = performance.now();
    // Keeping the result stops the compiler from dropping the work.
    for (let call = 0; call < size; call++) self.lastResult = run();
    return performance.now() - startMs;
  };
  for (const [label, [name, ...args]] of Object.entries(candidates)) {
    const run = await module[name](...args);
    let batchSize = 1;
    timeBatch(run, 1);
    while (timeBatch(run, batchSize) < BATCH_MS) batchSize *= 2;
    runners.push({ label, run, batchSize, samplesMs: [] });
  }
  const endMs = performance.now() + seconds * 1000;
  for (let round = 0; round < MIN_ROUNDS || performance.now() < endMs; round++) {
    for (const { run, batchSize, samplesMs } of runners)
      samplesMs.push(timeBatch(run, batchSize) / batchSize);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Runs in the page, once allocations are being counted. */
function report() {
  return self.runners.map(({ label, run, samplesMs }) => {
    const before = self.calls.typedArrays;
    run();
    const ms = samplesMs.sort((first, second) => first - second)[samplesMs.length >> 1];
    return [label, { ms, typedArrays: self.calls.typedArrays - before }];
  });
}

export async function timeAlgorithms(page, url, candidates, seconds) {
  await page.evaluate(timeInTurns, url, candidates, seconds);
  await page.evaluate(countAllocations);
  return Object.fromEntries(await page.evaluate(report));
}
