import { countFrames, repeatFor } from './cpu-and-frames.js';
import { countAllocations } from './page-instrumentation.js';

const COLLECTIONS = new Set(['MinorGC', 'MajorGC']);

/** The worker, or the page where there is none. */
export const drawingThread = (page) => page.workers()[0] ?? page;

/** Sums up the thread that ran the most animation frames. Traces count in microseconds. */
function summarise(events) {
  const threads = new Map();
  for (const event of events.filter(({ name }) => name === 'FireAnimationFrame')) {
    if (!threads.has(event.tid)) threads.set(event.tid, []);
    threads.get(event.tid).push(event);
  }
  const [callbacks] = [...threads.values()].sort((first, second) => second.length - first.length);
  if (!callbacks) throw new Error('no animation frame ran');
  const starts = callbacks.map(({ ts }) => ts).sort((first, second) => first - second);
  const pauses = events.filter(
    ({ name, tid }) => COLLECTIONS.has(name) && tid === callbacks[0].tid,
  );
  return {
    // The thread's own CPU time, which leaves out waiting for the GPU process.
    scriptMs: callbacks.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000,
    longestGapMs: Math.max(...starts.slice(1).map((ts, index) => ts - starts[index])) / 1000,
    collections: pauses.length,
    longestCollectionMs: Math.max(0, ...pauses.map(({ dur = 0 }) => dur)) / 1000,
  };
}

export async function traceFrames(page, { setUp, during, warmUpSeconds = 1, seconds = 3 }) {
  const thread = drawingThread(page);
  const callsSoFar = () => thread.evaluate(() => ({ ...self.calls }));
  await thread.evaluate(countAllocations);
  await setUp?.(page);
  await page.tracing.start({ categories: ['-*', 'devtools.timeline'] });
  await repeatFor(page, warmUpSeconds, during);
  let start, end;
  const drawn = await countFrames(page, async () => {
    start = await callsSoFar();
    await page.evaluate(() => console.timeStamp('window'));
    await repeatFor(page, seconds, during);
    await page.evaluate(() => console.timeStamp('window'));
    end = await callsSoFar();
  });
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()).toString());
  const marks = traceEvents.filter(({ args }) => args?.data?.message === 'window');
  const [from, to] = marks.map(({ ts }) => ts).sort((first, second) => first - second);
  const { scriptMs, ...timing } = summarise(traceEvents.filter(({ ts }) => ts > from && ts < to));
  return {
    ...drawn,
    ...timing,
    scriptMsPerFrame: scriptMs / drawn.frames,
    typedArrays: end.typedArrays - start.typedArrays,
    gpuBuffers: end.bufferData - start.bufferData,
  };
}
