import { setTimeout as sleep } from 'node:timers/promises';

async function pageMetrics(session) {
  const { metrics } = await session.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/** The shares of the page thread, and of one core by all processes, that `work()` takes. */
export async function measureCpu(page, work) {
  const session = await page.browser().target().createCDPSession();
  const pageSession = await page.createCDPSession();
  await pageSession.send('Performance.enable');
  const sample = async () => ({
    ...(await pageMetrics(pageSession)),
    processes: (await session.send('SystemInfo.getProcessInfo')).processInfo,
    cpuAtSeconds: performance.now() / 1000,
  });
  const start = await sample();
  await work();
  const end = await sample();
  await Promise.all([session.detach(), pageSession.detach()]);
  const pagePercent = (key) => (100 * (end[key] - start[key])) / (end.Timestamp - start.Timestamp);
  const percentOf = (processes) => {
    const before = ({ id }) => start.processes.find((earlier) => earlier.id === id)?.cpuTime ?? 0;
    const seconds = processes.reduce((sum, one) => sum + one.cpuTime - before(one), 0);
    return (100 * seconds) / (end.cpuAtSeconds - start.cpuAtSeconds);
  };
  return {
    pageThreadPercent: pagePercent('TaskDuration'),
    // A task's duration includes waiting for a core or for the GPU; this does not.
    pageThreadCpuPercent: pagePercent('ThreadTime'),
    cpuPercent: percentOf(end.processes),
    gpuProcessPercent: percentOf(end.processes.filter(({ type }) => type === 'GPU')),
  };
}

/** The frames that each box draws while `work()` runs. `fps` is the slowest box's. */
export async function countFrames(page, work) {
  const sample = () =>
    page.evaluate(async () => ({ pictures: await self.pictures(), atMs: performance.now() }));
  const start = await sample();
  await work();
  const end = await sample();
  const counts = end.pictures.map(({ frames }, index) => frames - start.pictures[index].frames);
  const seconds = (end.atMs - start.atMs) / 1000;
  const meanFrames = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  return {
    frames: meanFrames,
    fps: Math.min(...counts) / seconds,
    meanFps: meanFrames / seconds,
    pixelRatio: Math.min(...[...start.pictures, ...end.pictures].map((p) => p.pixelRatio)),
    thread: end.pictures[0]?.thread,
  };
}

/** Waits for `seconds`, repeating `during(page)` all the while where it is given. */
export async function repeatFor(page, seconds, during) {
  if (!during) return sleep(seconds * 1000);
  const endMs = performance.now() + seconds * 1000;
  while (performance.now() < endMs) await during(page);
}

export async function measureSteadyState(page, { setUp, during, warmUpSeconds = 1, seconds = 3 }) {
  await setUp?.(page);
  await repeatFor(page, warmUpSeconds, during);
  let cost;
  // The frames are counted outside the window for cost, because asking for them is work too.
  const drawn = await countFrames(page, async () => {
    cost = await measureCpu(page, () => repeatFor(page, seconds, during));
  });
  return { ...cost, ...drawn, cpuMsPerFrame: (cost.cpuPercent * 10) / drawn.meanFps };
}
