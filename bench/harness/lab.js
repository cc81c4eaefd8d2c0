import { mkdir } from 'node:fs/promises';
import { cpus } from 'node:os';
import { join, parse } from 'node:path';
import { launchChrome } from '../../tools/browser.js';
import { timeAlgorithms } from './algorithm-timing.js';
import { measureCpu, measureSteadyState, repeatFor } from './cpu-and-frames.js';
import { RESULTS } from './folders.js';
import { traceFrames } from './frame-trace.js';
import { measureLoading, prepareLoading } from './loading.js';
import { emptyPage } from './subjects.js';
import { visit } from './visit.js';

const IDLE_CPU_PERCENT = 15;
const MAX_START_SECONDS = 4;

function rendererName() {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
}

/** A new browser is busy with itself for a while, which would count against the first page. */
async function waitUntilIdle(page) {
  for (let waited = 0; waited < MAX_START_SECONDS; waited += 0.5)
    if ((await measureCpu(page, () => repeatFor(page, 0.5))).cpuPercent < IDLE_CPU_PERCENT) return;
}

/** One browser, and the measurements that a suite can take in it. See bench/README.md. */
export async function openLab() {
  await mkdir(RESULTS, { recursive: true });
  const chrome = await launchChrome();
  const [firstPage] = await chrome.pages();
  const renderer = await firstPage.evaluate(rendererName);
  await waitUntilIdle(firstPage);
  const screenshotCounts = new Map();
  const cache = new Map();

  function screenshotFile({ name }) {
    const stem = `${lab.screenshotPrefix} ${name}`.toLowerCase().replace(/\W+/g, '-');
    screenshotCounts.set(stem, (screenshotCounts.get(stem) ?? 0) + 1);
    return join(RESULTS, `${stem}-${screenshotCounts.get(stem)}.png`);
  }

  /** Several rows share a peer, which is measured only once. */
  async function once(method, subject, options, measure) {
    const functionsAsText = (_, value) => (typeof value === 'function' ? String(value) : value);
    const isShared = subject.kind !== 'tags';
    const key = isShared ? JSON.stringify([method, subject, options], functionsAsText) : Symbol();
    if (!cache.has(key)) cache.set(key, { name: subject.name, ...(await measure()) });
    return cache.get(key);
  }

  const lab = {
    screenshotPrefix: '',

    visit: (subject, measure, { browser = chrome, ...options } = {}) =>
      visit(browser, subject, measure, { screenshot: screenshotFile(subject), ...options }),

    steady: (subject, options = {}) =>
      once('steady', subject, options, () =>
        lab.visit(subject, (page) => measureSteadyState(page, options)),
      ),

    load: (subject, options = {}) =>
      once('load', subject, options, () =>
        lab.visit(subject, measureLoading, {
          link: options.link,
          prepare: (page) => prepareLoading(page, options),
        }),
      ),

    frameWork: (subject, options = {}) => lab.visit(subject, (page) => traceFrames(page, options)),

    time: (file, candidates, { seconds = 2, files } = {}) =>
      lab.visit(emptyPage({ name: file, bundle: `algorithms/${file}`, files }), (page) =>
        timeAlgorithms(page, `/bundled/${parse(file).name}.js`, candidates, seconds),
      ),

    describeMachine: async () => ({
      browser: await chrome.version(),
      renderer,
      processor: cpus()[0].model,
      cores: cpus().length,
    }),

    close: () => chrome.close(),
  };
  return lab;
}
