import { setTimeout as sleep } from 'node:timers/promises';
import { watchLongTasks } from './page-instrumentation.js';

const LONG_TASK_MS = 50;
/** Work that a page puts off until after its first frame counts too. */
const SETTLE_MS = 500;

export async function prepareLoading(page, { cpuSlowdown }) {
  await page.evaluateOnNewDocument(watchLongTasks);
  if (cpuSlowdown) await page.emulateCPUThrottling(cpuSlowdown);
}

export async function measureLoading(page) {
  await sleep(SETTLE_MS);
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

/** Records what the compositor shows. Pass it as a visit's `prepare`. */
export const recordScreen = (page) =>
  page.tracing.start({ screenshots: true, categories: ['blink.user_timing'] });

/**
 * When the screen first changes after the first frame, in ms since navigation. A draw call returns
 * before its shaders are ready, and a tag's `fx-ready` waits for them while a peer's probe cannot.
 */
export async function firstFrameOnScreenMs(page) {
  await sleep(2 * SETTLE_MS);
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  const navigation = traceEvents.findLast(
    ({ name, args }) => name === 'navigationStart' && args.data?.documentLoaderURL === page.url(),
  );
  const screenshots = traceEvents
    .filter(({ name }) => name === 'Screenshot')
    .map(({ ts, args }) => ({ atMs: (ts - navigation.ts) / 1000, picture: args.snapshot }))
    .sort((first, second) => first.atMs - second.atMs);
  const before = screenshots.findLast(({ atMs }) => atMs <= page.firstFrameMs);
  return screenshots.find(
    ({ atMs, picture }) => atMs > page.firstFrameMs && picture !== before?.picture,
  ).atMs;
}
