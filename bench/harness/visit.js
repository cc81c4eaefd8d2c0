import { bundle } from './bundle.js';
import { serveZipped } from './gzip-server.js';
import { watchCanvases, watchTags } from './probes.js';
import { checkPictures } from './screenshot.js';

const FIRST_FRAME_PATIENCE_MS = 30_000;

/** Resolves to the time, since navigation, at which every box showed its first frame. */
function whenShown(page) {
  return page.evaluate(
    (patienceMs) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(reject, patienceMs, new Error('the page draws nothing'));
        self
          .whenShown()
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      }),
    FIRST_FRAME_PATIENCE_MS,
  );
}

/**
 * Opens a subject's page, waits for its first frame, and resolves to what `measure(page)` does.
 * It fails on an uncaught error, an `fx-error` or a blank box, since those make any figure look good.
 */
export async function visit(browser, subject, measure, { screenshot, link, prepare, wait = true }) {
  const server = await serveZipped(
    {
      '/page.html': `<!doctype html><html lang="en"><title>${subject.name}</title>
        <link rel="icon" href="data:,">${subject.head}<body>${subject.body}`,
      ...(subject.bundle && (await bundle(subject.bundle))),
      ...subject.files,
    },
    link,
  );
  const page = await browser.newPage();
  const problems = [];
  try {
    page.on('pageerror', (error) => problems.push(error.message));
    page.requests = server.requests;
    await page.setViewport(subject.viewport);
    await page.evaluateOnNewDocument(subject.kind === 'peer' ? watchCanvases : watchTags);
    await prepare?.(page);
    await page.goto(`${server.origin}/page.html`);
    if (wait && subject.kind !== 'empty') page.firstFrameMs = await whenShown(page);
    const result = await measure(page);
    problems.push(...(await page.evaluate(() => self.problems ?? [])));
    if (problems.length) throw new Error('the page reported errors');
    if (subject.kind !== 'empty') await checkPictures(page, screenshot);
    return result;
  } catch (cause) {
    throw new Error([subject.name, cause.message, ...new Set(problems)].join(': '), { cause });
  } finally {
    await page.close();
    server.close();
  }
}
