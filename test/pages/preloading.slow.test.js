import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { tagsReady } from '../../tools/site.js';
import { WITH_OWN_CONTENT } from '../support/own-content.js';
import { testSite } from '../support/pages.js';

const site = await testSite();
const LOGO = site.file(
  '/logo.svg',
  'image/svg+xml',
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1 8 2 4 8z" fill="red"/></svg>',
);
const TRACK = site.file('/track.csv', 'text/csv', 'x,y,z\n0,9,0\n60,4,0\n60,6,60\n0,4,60');

// With no cache, a file is requested once by the page that preloads it, and once by the worker.
site.routes.set(/^\/dist\/cdn\/stage\//, (response, { url }) =>
  response
    .writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'no-store' })
    .end(readFileSync(`.${url}`)),
);

for (const html of [
  ...Object.values(WITH_OWN_CONTENT),
  `<fx-ribbon preset="glass" src="${LOGO}"></fx-ribbon>`,
  '<fx-ribbon through="p"><p>One</p><p>Two</p></fx-ribbon>',
  '<fx-hyperspace preset="galaxy"></fx-hyperspace>',
  `<fx-hyperspace src="${LOGO}"></fx-hyperspace>`,
  '<fx-coaster generate camera="cinematic" sky-color="navy"></fx-coaster>',
  `<fx-coaster preset="model" src="${TRACK}" texture="${LOGO}"></fx-coaster>`,
  '<fx-softbody preset="chrome" text="Hi" obstacles="h1"><h1>Work</h1></fx-softbody>',
  `<fx-softbody src="${LOGO}"></fx-softbody>`,
  `<fx-breakout src="${LOGO}" ball-src="${LOGO}"></fx-breakout>`,
  '<p>Some words to knock down</p><fx-breakout bricks="p"></fx-breakout>',
]) {
  test(`the page preloads exactly what the worker imports for ${html}`, async () => {
    const start = site.requests.length;
    const paused = html.replace(/<fx-\w+/, '$& paused quality="low"');
    await tagsReady(await site.open(paused, { width: 400, height: 300 }));
    const files = site.requests.slice(start).filter((path) => /\/stage\/(?!worker-)/.test(path));
    assert.ok(files.length >= 4);
    assert.deepEqual(
      files.filter((file) => files.indexOf(file) === files.lastIndexOf(file)),
      [],
    );
  });
}
