import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { firefoxOptions } from '../../tools/browser.js';
import { openSite } from '../../tools/site.js';

// The pages navigate and report by themselves, because a remote-controlled page that is restored
// from the cache cannot be scripted again.
const REPORTER = `
  import '/dist/cdn/fx-elements.js';
  const problems = [];
  for (const type of ['error', 'unhandledrejection', 'fx-error'])
    addEventListener(type, (event) => problems.push(event.message ?? String(event.reason)));
  const tag = document.querySelector('fx-hyperspace');
  let timeAtLeaving;
  async function drawSomeFrames() {
    const { frames } = await tag.inspect();
    while ((await tag.inspect()).frames < frames + 5) await new Promise(requestAnimationFrame);
    return (await tag.inspect()).time;
  }
  addEventListener('pageshow', async ({ persisted }) => {
    const time = await drawSomeFrames();
    const report = { page: location.pathname, persisted, resumed: time > timeAtLeaving, problems };
    timeAtLeaving = time;
    const next = await (await fetch('/report?' + encodeURIComponent(JSON.stringify(report)))).text();
    if (next.startsWith('/')) location.assign(next);
    else if (next) history[next]();
  });`;

test(
  'Back and Forward restore a page from the cache, and its tag goes on',
  { timeout: 90_000 },
  async (context) => {
    const options = firefoxOptions();
    const site = await openSite({ browser: await puppeteer.launch(options) });
    context.after(() => site.close());
    const html = `<!doctype html><script type="module">${REPORTER}</script><fx-hyperspace style="width: 200px"></fx-hyperspace>`;
    for (const path of ['/first.html', '/second.html']) site.file(path, 'text/html', html);

    const moves = ['/second.html', 'back', 'forward', ''];
    const reports = [];
    const finished = new Promise((resolve) =>
      site.routes.set('/report', (response, { url }) => {
        reports.push(JSON.parse(decodeURIComponent(url.split('?')[1])));
        response.end(moves.shift());
        if (!moves.length) resolve();
      }),
    );
    const page = await site.browser.newPage();
    await page.evaluate(
      (url) => void setTimeout(() => location.assign(url)),
      `${site.origin}/first.html`,
    );
    await finished;
    assert.deepEqual(reports.slice(2), [
      { page: '/first.html', persisted: true, resumed: true, problems: [] },
      { page: '/second.html', persisted: true, resumed: true, problems: [] },
    ]);
  },
);
