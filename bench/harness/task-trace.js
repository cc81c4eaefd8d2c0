import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const LONG_TASK_MS = 50;
/** Work that starts after a promise has resolved counts too. */
const SETTLE_MS = 500;
const ACTION_MARK = 'action';
/** The events during which a thread is blocked until the GPU process answers. */
const GPU_WAIT = /^CommandBufferProxyImpl::(WaitFor|Initialize)|^GpuChannelHost::VerifyFlush/;

/** Pass it as a visit's `prepare`. */
export const startTaskTrace = (page) =>
  page.tracing.start({
    categories: ['-*', 'devtools.timeline', 'disabled-by-default-devtools.timeline', 'gpu'],
  });

/** The tasks of one thread. Traces count in microseconds. */
function tasksOf(events, { pid, tid }, actionStart) {
  const own = events.filter((event) => event.pid === pid && event.tid === tid && event.dur);
  const waits = own.filter(({ name }) => GPU_WAIT.test(name));
  return own
    .filter(({ name }) => name === 'RunTask')
    .map(({ ts, dur, tdur = 0 }) => {
      const inside = waits.filter((wait) => wait.ts >= ts && wait.ts < ts + dur);
      const gpuWaitMs = inside.reduce((sum, wait) => sum + wait.dur, 0) / 1000;
      return {
        scriptMs: dur / 1000 - gpuWaitMs,
        cpuMs: tdur / 1000,
        gpuWaitMs,
        durationMs: dur / 1000,
        phase: ts + dur < actionStart ? 'load' : 'action',
      };
    });
}

/** Runs `action(tag)` in the page, ends the trace, and saves it as `traceFile`. */
export async function measureTasks(page, action, traceFile) {
  await sleep(SETTLE_MS);
  await page.evaluate((mark) => console.timeStamp(mark), ACTION_MARK);
  if (action) {
    await page.$eval('main > *', action);
    await page.evaluate(() => self.whenShown());
    await sleep(SETTLE_MS);
  }
  const trace = Buffer.from(await page.tracing.stop());
  await writeFile(traceFile, trace);

  const { traceEvents } = JSON.parse(trace);
  const mark = traceEvents.find(({ args }) => args?.data?.message === ACTION_MARK);
  const actionStart = action ? mark.ts : Infinity;
  const workerTasks = traceEvents
    .filter(({ pid, args }) => pid === mark.pid && args?.name === 'DedicatedWorker thread')
    .flatMap((worker) => tasksOf(traceEvents, worker, actionStart));
  if (workerTasks.length === 0) throw new Error('the trace has no task of a worker');
  const pageTasks = tasksOf(traceEvents, mark, actionStart);
  return {
    workerTasks,
    longPageTasks: pageTasks.filter(({ durationMs }) => durationMs > LONG_TASK_MS),
  };
}
