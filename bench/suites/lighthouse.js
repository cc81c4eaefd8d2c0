import { launchChrome } from '../../tools/browser.js';
import { serveZipped } from '../harness/gzip-server.js';
import { exactly } from '../harness/targets.js';

/** Lighthouse's defaults: a phone on slow 4G, with its CPU slowed four times. */
async function audit(path) {
  // It takes seconds to import, and every run of the benchmark imports every suite.
  const { default: lighthouse } = await import('lighthouse');
  const [server, browser] = await Promise.all([serveZipped({}), launchChrome()]);
  try {
    const page = await browser.newPage();
    const flags = { onlyCategories: ['performance', 'accessibility'] };
    const { lhr } = await lighthouse(server.origin + path, flags, undefined, page);
    if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
    if (!server.requests.some((request) => request.path.includes('/stage/')))
      throw new Error('the tag never started');
    return lhr;
  } finally {
    await browser.close();
    server.close();
  }
}

export default {
  async 'hero example'() {
    const { categories, audits } = await audit('/demo/examples/hero.html');
    const row = (name, ours, target, unit) => ({
      figure: `Lighthouse, hero example: ${name}`,
      ours,
      target,
      unit,
    });
    return [
      row('accessibility', 100 * categories.accessibility.score, exactly(100)),
      row('blocking time', audits['total-blocking-time'].numericValue, exactly(0), 'ms'),
      row('layout shift', audits['cumulative-layout-shift'].numericValue, exactly(0)),
      row('performance', 100 * categories.performance.score),
    ];
  },
};
