import { join } from 'node:path';
import { effectNames } from '../../tools/effect-names.js';
import { RESULTS } from '../harness/folders.js';
import { tags } from '../harness/subjects.js';
import { atMost, exactly } from '../harness/targets.js';
import { measureTasks, startTaskTrace } from '../harness/task-trace.js';

const LONGEST_WORKER_TASK_MS = 100;
const REDUCED_MOTION = [{ name: 'prefers-reduced-motion', value: 'reduce' }];

const longestBy = (tasks, key) => tasks.reduce((a, b) => (b[key] > a[key] ? b : a));
const format = (task, key) => `${Math.round(task[key])} ms (${task.phase})`;

async function measure(lab, name, { html, action, reducedMotion, ...options }) {
  const traceFile = join(RESULTS, `${name.replace(/\W+/g, '-')}.trace.json`);
  const { workerTasks, longPageTasks } = await lab.visit(
    tags(html, options),
    (page) => measureTasks(page, action, traceFile),
    {
      async prepare(page) {
        if (reducedMotion) await page.emulateMediaFeatures(REDUCED_MOTION);
        await startTaskTrace(page);
      },
    },
  );
  const longest = longestBy(workerTasks, 'scriptMs');
  const most = (key) => format(longestBy(workerTasks, key), key);
  return [
    {
      figure: `Worker task, ${name}`,
      unit: 'ms',
      ours: longest.scriptMs,
      target: atMost(LONGEST_WORKER_TASK_MS),
      note: `in the ${longest.phase}; most CPU time ${most('cpuMs')}; longest wait for GL ${most('gpuWaitMs')}`,
    },
    {
      figure: `Long tasks, ${name}`,
      ours: longPageTasks.length,
      target: exactly(0),
      note: longPageTasks
        .map((task) => `${format(task, 'durationMs')} with ${Math.round(task.cpuMs)} ms of CPU`)
        .join('; '),
    },
  ];
}

const cases = {};
for (const effect of effectNames) {
  const { default: worstCases } = await import(`../worst-cases/${effect}.js`);
  for (const [title, describe] of Object.entries(worstCases)) {
    const name = `${effect} ${title}`;
    cases[name] = async (lab) => measure(lab, name, await describe(lab));
  }
}
export default cases;
