import { bundle } from './bundle.js';
import { serveGzipped } from './gzip-server.js';
import { watchCanvases, watchTags } from './page-instrumentation.js';
import { assertNoBlankBox } from './blank-check.js';

const FIRST_FRAME_TIMEOUT_MS = 30_000;

/** Resolves to the time, since navigation, at which every box showed its first frame. */
function whenShown(page) {
  return page.evaluate(
    (timeoutMs) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(reject, timeoutMs, new Error('the page draws nothing'));
        self
          .whenShown()
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      }),
    FIRST_FRAME_TIMEOUT_MS,
  );
}

/**
 * Opens a subject's page, waits for its first frame, and resolves to what `measure(page)` does.
 * It fails on an uncaught error, an `fx-error` or a blank box, since those make any figure look good.
 */
export async function visit(browser, subject, measure, { screenshot, link, prepare, wait = true }) {
  const server = await serveGzipped(
    {
      '/page.html': `<!doctype html><html lang="en"><title>${subject.name}</title>
        <link rel="icon" href="data:,">${subject.head}<body>${subject.body}`,
      ...(subject.bundle && (await bundle(subject.bundle))),
      ...subject.files,
    },
    link,
  );
  const page = await browser.newPage();
  const errors = [];
  try {
    page.on('pageerror', (error) => errors.push(error.message));
    page.requests = server.requests;
    await page.setViewport(subject.viewport);
    await page.evaluateOnNewDocument(subject.kind === 'peer' ? watchCanvases : watchTags);
    await prepare?.(page);
    await page.goto(`${server.origin}/page.html`);
    if (wait && subject.kind !== 'empty') page.firstFrameMs = await whenShown(page);
    const result = await measure(page);
    errors.push(...(await page.evaluate(() => self.problems ?? [])));
    if (errors.length) throw new Error('the page reported errors');
    if (subject.kind !== 'empty') await assertNoBlankBox(page, screenshot);
    return result;
  } catch (cause) {
    throw new Error([subject.name, cause.message, ...new Set(errors)].join(': '), { cause });
  } finally {
    await page.close();
    server.close();
  }
}
