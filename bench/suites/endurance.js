import { countFrames, repeatFor } from '../harness/cpu-and-frames.js';
import { drawingThread } from '../harness/frame-trace.js';
import { measureHeap } from '../harness/heap.js';
import { scenarios, tagHtml } from '../harness/effect-scenarios.js';
import { countAllocations } from '../harness/page-instrumentation.js';
import { emptyPage, tags } from '../harness/subjects.js';
import { atMost, frameRateRow } from '../harness/targets.js';

const MOUNTS = 500;
const BATCH_SIZE = 25;
/** A removed tag is disposed after half a second, in case it is only being moved. */
const RELEASE_SECONDS = 1.5;
/** A worker with no tags ends after 15 s. */
const WORKER_EXIT_SECONDS = 17;
const GL_RESOURCES = {
  Buffer: 'buffers',
  VertexArray: 'geometries',
  Texture: 'textures',
  Program: 'programs',
};

/** Runs in the page. */
async function mountAndRemove(names, count, waitsForFrame) {
  const container = document.createElement('div');
  container.style =
    'position: fixed; inset: 0; display: grid; grid-template-columns: repeat(5, 128px)';
  for (let index = 0; index < count; index++)
    container.append(document.createElement(`fx-${names[index % names.length]}`));
  document.body.append(container);
  if (waitsForFrame) await Promise.all([...container.children].map((tag) => tag.ready));
  else await new Promise(requestAnimationFrame);
  container.remove();
}

async function mountMany(page) {
  const names = scenarios.map(({ name }) => name);
  // Every fifth batch is removed before it is ready.
  for (let batch = 0; batch < MOUNTS / BATCH_SIZE; batch++)
    await page.evaluate(mountAndRemove, names, BATCH_SIZE, batch % 5 !== 4);
}

/** From before the first tag, so the page's growth includes all the code that it loads. */
async function measureWithNoTagLeft(page) {
  const session = await page.createCDPSession();
  const heaps = async () => {
    let worker = 0;
    for (const { client } of page.workers()) worker += (await measureHeap(client)).megabytes;
    return { page: (await measureHeap(session)).megabytes, worker };
  };
  const before = await heaps();
  await mountMany(page);
  if (page.workers().length !== 1) throw new Error('the tags did not draw in one worker');
  await repeatFor(page, WORKER_EXIT_SECONDS);
  const after = await heaps();
  return Object.keys(before).map((thread) => ({
    figure: `Growth of the ${thread}'s heap, ${WORKER_EXIT_SECONDS} s after ${MOUNTS} mounts`,
    unit: 'MB',
    ours: after[thread] - before[thread],
    target: atMost(1.5),
  }));
}

/** A leak grows in both rounds. The engine's compiled code grows in the first, and then levels off. */
function growthRows(thread, cold, warm, last) {
  const row = (label, ours, target) => ({
    figure: `Growth of the ${thread}'s heap, ${label}`,
    unit: 'MB',
    ours,
    target,
  });
  const firstGrowth = warm.megabytes - cold.megabytes;
  const compiled = warm.codeMegabytes - cold.codeMegabytes;
  return [
    row(`five stay, first ${MOUNTS}`, firstGrowth, thread === 'page' ? atMost(1.5) : undefined),
    row('the same, less compiled code', firstGrowth - compiled),
    row(`five stay, next ${MOUNTS}`, last.megabytes - warm.megabytes, atMost(1.5)),
  ];
}

async function measureBesideOtherTags(page) {
  const worker = drawingThread(page);
  const sessions = { page: await page.createCDPSession(), worker: worker.client };
  const heaps = async () => ({
    page: await measureHeap(sessions.page),
    worker: await measureHeap(sessions.worker),
  });
  await worker.evaluate(countAllocations);
  const afterMounts = async () => {
    await mountMany(page);
    await repeatFor(page, RELEASE_SECONDS);
    return heaps();
  };
  const [cold, warm, last] = [await heaps(), await afterMounts(), await afterMounts()];
  const calls = await worker.evaluate(() => self.calls);
  return [
    ...Object.keys(sessions).flatMap((thread) =>
      growthRows(thread, cold[thread], warm[thread], last[thread]),
    ),
    ...Object.entries(GL_RESOURCES).map(([kind, label]) => ({
      figure: `WebGL ${label} left over after ${2 * MOUNTS} mounts`,
      ours: calls[`create${kind}`] - calls[`delete${kind}`],
      note: `of ${calls[`create${kind}`]} made`,
      target: atMost(0),
    })),
  ];
}

/** Runs in the page. */
function blockRepeatedly(blockMs) {
  setInterval(() => {
    const endMs = performance.now() + blockMs;
    while (performance.now() < endMs);
  }, blockMs + 20);
}

/** Frames that reach the screen, from the compositor's trace. That is exact only for a lone tag. */
async function measureBlocked(page) {
  await page.evaluate(blockRepeatedly, 200);
  await repeatFor(page, 2.5);
  await page.tracing.start({ categories: ['-*', 'viz'] });
  const drawn = await countFrames(page, () => repeatFor(page, 3));
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()).toString());
  const swaps = traceEvents.filter(({ name }) => name === 'Display::DrawAndSwap').map((e) => e.ts);
  const shownFps = (1e6 * (swaps.length - 1)) / (Math.max(...swaps) - Math.min(...swaps));
  const fps = Math.min(shownFps, drawn.fps);
  return frameRateRow('Frames on screen, the page blocking 200 ms at a time', { ...drawn, fps });
}

async function blocked(lab, name, attributes) {
  const row = await lab.visit(tags(tagHtml('hyperspace', attributes)), measureBlocked);
  return { ...row, figure: `${row.figure}, ${name}` };
}

export default {
  [`${MOUNTS} mounts`]: (lab) =>
    lab.visit(
      emptyPage({ head: '<script type="module" src="/dist/cdn/fx-elements.js"></script>' }),
      measureWithNoTagLeft,
    ),

  // These keep the worker alive, so that a leak in it would show.
  [`${MOUNTS} mounts beside five tags that stay`]: (lab) =>
    lab.visit(
      tags(
        scenarios.map(({ name }) => tagHtml(name, 'paused')),
        { width: 420, height: 360 },
      ),
      measureBesideOtherTags,
    ),

  'blocked page': (lab) => blocked(lab, 'default', ''),
  'blocked page, classic': (lab) => blocked(lab, 'classic', 'preset="classic"'),
};
