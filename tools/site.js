import { launchChrome } from './browser.js';
import { serve } from './server.js';

/** A browser and a server of the project's files, for pages that are written on the spot. */
export async function openSite({ browser: given } = {}) {
  const browser = given ?? (await launchChrome());
  const routes = new Map();
  const requests = [];
  const server = await serve({
    intercept(request, response) {
      const { pathname } = new URL(request.url, 'http://site');
      if (pathname === '/favicon.ico') return response.writeHead(204).end();
      requests.push(pathname);
      response.setHeader('access-control-allow-origin', '*');
      for (const [pattern, answer] of routes) {
        const matches = pattern instanceof RegExp ? pattern.test(pathname) : pattern === pathname;
        if (matches && answer(response, request) !== false) return true;
      }
      return false;
    },
  });
  let pageCount = 0;

  const site = {
    browser,
    origin: server.origin,
    /** Every path that has been asked for. */
    requests,
    /** From a path or a RegExp to `(response, request) => …`, which returns false to pass. */
    routes,

    /** Serves `body` at `path`, and returns the path. */
    file(path, type, body, headers = {}) {
      routes.set(path, (response) =>
        response.writeHead(200, { 'content-type': type, ...headers }).end(body),
      );
      return path;
    },

    /**
     * Opens a page with `body` and a module script for each of `scripts` in dist/cdn. `prepare(page)`
     * runs before it loads. `page.problems` collects uncaught errors and console warnings.
     */
    async open(body, { scripts = ['fx-elements.js'], headers, prepare, ...viewport } = {}) {
      const tags = scripts.map(
        (script) => `<script type="module" src="/dist/cdn/${script}"></script>`,
      );
      const path = site.file(
        `/page-${++pageCount}.html`,
        'text/html; charset=utf-8',
        `<!doctype html><html lang="en"><title>Page</title><meta name="viewport" content="width=device-width">
        <link rel="stylesheet" href="/page.css">${tags.join('')}<body>${body}`,
        headers,
      );
      const page = await browser.newPage();
      page.problems = [];
      page.on('pageerror', (error) => page.problems.push(error.message));
      page.on('console', (message) => {
        if (/^(error|warn)/.test(message.type())) page.problems.push(message.text());
      });
      await page.setViewport({ width: 800, height: 600, ...viewport });
      await prepare?.(page);
      await page.goto(server.origin + path);
      return page;
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
  site.file('/page.css', 'text/css', 'body { margin: 0 }');
  return site;
}

/** Waits until every tag on the page shows its picture, fully faded in. */
export function tagsReady(page) {
  return page.evaluate(async () => {
    const tags = [...document.querySelectorAll('*')].filter(({ localName }) =>
      localName.startsWith('fx-'),
    );
    const undefinedTag = tags.find((tag) => !tag.ready);
    if (undefinedTag) throw new Error(`<${undefinedTag.localName}> is not defined`);
    await Promise.all(tags.map((tag) => tag.ready));
    for (const tag of tags) for (const fade of tag.shadowRoot.getAnimations()) fade.finish();
  });
}
