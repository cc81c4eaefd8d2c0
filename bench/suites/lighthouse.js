import { serveGzipped } from '../harness/gzip-server.js';
import { emptyPage } from '../harness/subjects.js';
import { exactly } from '../harness/targets.js';

/** Lighthouse scales one load's task lengths, so a single run is noisy. */
const RUNS = 5;

/** Lighthouse's defaults: a phone on slow 4G, with its CPU slowed four times. */
async function audit(browser, path) {
  // It takes seconds to import, and every run of the benchmark imports every suite.
  const { default: lighthouse } = await import('lighthouse');
  const [server, page] = await Promise.all([serveGzipped({}), browser.newPage()]);
  try {
    const flags = {
      onlyCategories: ['performance', 'accessibility'],
      disableFullPageScreenshot: true,
    };
    const { lhr } = await lighthouse(server.origin + path, flags, undefined, page);
    if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
    if (!server.requests.some((request) => request.path.includes('/stage/')))
      throw new Error('the tag never started');
    return lhr;
  } finally {
    await page.close();
    server.close();
  }
}

export default {
  async 'hero example'(lab) {
    const browser = await lab.visit(emptyPage(), (page) => page.browser());
    const reports = [];
    while (reports.length < RUNS) reports.push(await audit(browser, '/demo/examples/hero.html'));

    function row(name, read, target, unit) {
      const figures = reports.map(read).sort((one, other) => one - other);
      return {
        figure: `Lighthouse, hero example: ${name}`,
        ours: figures[Math.floor(RUNS / 2)],
        note: `median of ${figures.map((figure) => Number(figure.toFixed(3))).join(', ')}`,
        target,
        unit,
      };
    }
    const score = (name) => (report) => 100 * report.categories[name].score;
    const value = (name) => (report) => report.audits[name].numericValue;
    return [
      row('accessibility', score('accessibility'), exactly(100)),
      row('blocking time', value('total-blocking-time'), exactly(0), 'ms'),
      row('layout shift', value('cumulative-layout-shift'), exactly(0)),
      row('performance', score('performance')),
    ];
  },
};
