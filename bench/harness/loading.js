import { setTimeout as sleep } from 'node:timers/promises';
import { watchLongTasks } from './probes.js';

const LONG_TASK_MS = 50;
/** Work that a page puts off until after its first frame counts too. */
const AFTERMATH_MS = 500;

export async function prepareLoading(page, { cpuSlowdown }) {
  await page.evaluateOnNewDocument(watchLongTasks);
  if (cpuSlowdown) await page.emulateCPUThrottling(cpuSlowdown);
}

export async function measureLoading(page) {
  await sleep(AFTERMATH_MS);
  const { longTasksMs, timeOrigin } = await page.evaluate(() => ({
    longTasksMs: self.longTasksMs,
    timeOrigin: performance.timeOrigin,
  }));
  await page.emulateCPUThrottling(null);
  const requests = page.requests.filter(
    ({ path, atMs }) => path !== '/page.html' && atMs <= timeOrigin + page.firstFrameMs,
  );
  return {
    firstFrameMs: page.firstFrameMs,
    kilobytes: requests.reduce((sum, { bytes }) => sum + bytes, 0) / 1000,
    requests,
    longTasksMs,
    blockingMs: longTasksMs.reduce((sum, duration) => sum + duration - LONG_TASK_MS, 0),
  };
}
