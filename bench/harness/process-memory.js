import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const SAMPLE_INTERVAL_MS = 50;

/** Linux's proportional set size, which counts a page that processes share only once in the sum. */
async function megabytesOf({ id }) {
  const status = await readFile(`/proc/${id}/smaps_rollup`, 'utf8').catch(() => 'Pss: 0');
  return (1024 * /Pss:\s+(\d+)/.exec(status)[1]) / 1e6;
}

/** The most by which all of the browser's processes together grow while `work()` runs. */
export async function peakMegabytes(page, work) {
  const session = await page.browser().target().createCDPSession();
  const sample = async () => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return (await Promise.all(processInfo.map(megabytesOf))).reduce((sum, each) => sum + each);
  };
  const before = await sample();
  if (!before) throw new Error('process memory can be read only on Linux');
  let peak = before;
  const finished = work().then(() => true);
  while (!(await Promise.race([finished, sleep(SAMPLE_INTERVAL_MS, false)])))
    peak = Math.max(peak, await sample());
  await session.detach();
  return peak - before;
}
