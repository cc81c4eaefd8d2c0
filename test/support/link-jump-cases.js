import assert from 'node:assert/strict';
import { test } from 'node:test';

const HEAD = `<!doctype html><title>Page</title><link rel="icon" href="data:,">
  <script type="module" blocking="render" src="/dist/cdn/fx-hyperspace.js"></script>`;
const OVERLAY = `<fx-hyperspace preset="transition" links="a:not(.plain)" style="position: fixed; inset: 0"></fx-hyperspace>`;

/** Each is a link, and what the click on it has besides. */
const LEFT_ALONE = {
  Ctrl: ['<a href="/second">', { ctrlKey: true }],
  Meta: ['<a href="/second">', { metaKey: true }],
  Shift: ['<a href="/second">', { shiftKey: true }],
  Alt: ['<a href="/second">', { altKey: true }],
  'the middle button': ['<a href="/second">', { button: 1 }],
  'a target': ['<a href="/second" target="_blank">'],
  'a base target': ['<base target="other"><a href="/second">'],
  download: ['<a href="/second" download>'],
  'a file': ['<a href="/report.pdf">'],
  'another origin': ['<a href="https://example.com/">'],
  mail: ['<a href="mailto:someone@example.com">'],
  'a fragment': ['<a href="#part">'],
  'an empty fragment': ['<a href="#">'],
  'no match': ['<a href="/second" class="plain">'],
};

const isJumping = () =>
  !!document.querySelector('fx-hyperspace').shadowRoot.querySelector('[part=veil]');

/** Runs first in the next page, and notes its warp and its veil in every frame. */
async function recordArrival() {
  // A busy machine must not make the arrival too late to be shown.
  Object.defineProperty(PerformanceResourceTiming.prototype, 'responseEnd', {
    get: () => performance.now(),
  });
  await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  const tag = document.querySelector('fx-hyperspace');
  await new Promise(requestAnimationFrame);
  const hold = await tag.pageReveal.snapshot;
  if (hold) hold.playbackRate = 0;
  await tag.ready;
  for (window.record = []; ; await new Promise(requestAnimationFrame)) {
    const { warp } = await tag.inspect();
    window.record.push({ warp, isVeiled: !!tag.shadowRoot.querySelector('[part=veil]') });
  }
}

/** The cases of `links`, for any browser. */
export function testLinkJumps(site) {
  site.file('/first', 'text/html', `${HEAD}<p><a id="link" href="/second">Go</a></p>${OVERLAY}`);
  site.file('/second', 'text/html', `${HEAD}<p id="second">Second</p>${OVERLAY}`);
  site.routes.set('/nothing', (response) => response.writeHead(204).end());
  site.routes.set('/never', () => true);

  async function openFirst(context, href = '/second') {
    const page = await site.browser.newPage();
    context.after(() => page.isClosed() || page.close());
    await page.setViewport({ width: 320, height: 200 });
    await page.goto(`${site.origin}/first`);
    await page.$eval('#link', (link, to) => (link.href = to), href);
    await page.$eval('fx-hyperspace', (tag) => tag.ready);
    return page;
  }
  const clickAndJump = (page) =>
    page.evaluate(`(async () => {
      document.querySelector('#link').click();
      while (!(${isJumping})()) await new Promise(requestAnimationFrame);
    })()`);
  const uncovered = (page) => page.waitForFunction(`!(${isJumping})()`, { polling: 50 });
  /** Resolves once the first page shows uncovered. */
  async function goBack(page) {
    await page.evaluate(() => void setTimeout(() => history.back()));
    const isBack = `location.pathname === '/first' && !(${isJumping})()`;
    while (!(await page.evaluate(isBack).catch(() => false)))
      await new Promise((resolve) => setTimeout(resolve, 50));
  }

  /** Follows a link to a page that runs `script` first. Resolves once its stars have come to rest. */
  async function arrive(context, script = '') {
    const html = `${HEAD}<script>${script};(${recordArrival})()</script><p>Next</p>${OVERLAY}`;
    const page = await openFirst(context, site.file('/recorded', 'text/html', html));
    await Promise.all([page.waitForNavigation(), page.click('#link')]);
    await page.waitForFunction(
      () => window.record?.some(({ warp }) => warp > 0) && window.record.at(-1).warp === 0,
    );
    await uncovered(page);
    const record = await page.evaluate(() => window.record);
    const warps = record.map(({ warp }) => warp).slice(record.findIndex(({ warp }) => warp > 0));
    assert.deepEqual(
      warps,
      warps.toSorted((first, second) => second - first),
      'there is no second wind-up',
    );
    return { page, firstWarp: warps[0], wasVeiled: record.some(({ isVeiled }) => isVeiled) };
  }

  test('without view transitions the next page shows at once, and its stars slow down over it', async (context) => {
    const { page, firstWarp, wasVeiled } = await arrive(context, 'delete window.onpagereveal');
    assert.ok(firstWarp > 0.5, String(firstWarp));
    assert.equal(wasVeiled, false);
    await page.reload();
    await page.waitForFunction(() => window.record?.length > 20);
    assert.equal(await page.evaluate(() => window.record.some(({ warp }) => warp > 0)), false);
  });

  test('links leaves alone the clicks that lead to no page of the site in this window', async (context) => {
    const page = await openFirst(context);
    const taken = await page.evaluate((cases) => {
      // No click may reach the browser, so the library's own call is what is recorded.
      const cancel = Event.prototype.preventDefault;
      const isTaken = ([markup, init], router) => {
        document.querySelector('p').innerHTML = `${markup}<b>Go</b></a>`;
        const click = new MouseEvent('click', { bubbles: true, cancelable: true, ...init });
        let calls = 0;
        click.preventDefault = () => calls++;
        if (router) addEventListener('click', (event) => cancel.call(event), { once: true });
        const cancelLast = () =>
          addEventListener('click', (event) => cancel.call(event), { once: true });
        document.addEventListener('click', cancelLast, { once: true });
        document.querySelector('b').dispatchEvent(click);
        return calls > 0;
      };
      const plain = ['<a href="/nothing">'];
      return [
        ...Object.keys(cases).filter((name) => isTaken(cases[name])),
        ...(isTaken(plain, true) ? ['a router'] : []),
        ...(isTaken(plain) ? ['a plain link'] : []),
      ];
    }, LEFT_ALONE);
    assert.deepEqual(taken, ['a plain link']);
  });

  test('a link jumps and navigates, stores nothing, and Back shows the page again', async (context) => {
    const page = await openFirst(context);
    await clickAndJump(page);
    await page.waitForSelector('#second');
    await page.$eval('fx-hyperspace', (tag) => tag.ready);
    await uncovered(page);
    const stored = await page.evaluate(() => [
      localStorage.length,
      sessionStorage.length,
      document.cookie,
      history.state,
      location.search + location.hash,
    ]);
    assert.deepEqual(stored, [0, 0, '', null, '']);
    await goBack(page);
  });

  test('the page shows again after a link that leads to no page', async (context) => {
    const page = await openFirst(context, '/nothing');
    await clickAndJump(page);
    await uncovered(page);
    assert.equal(await page.evaluate(() => document.adoptedStyleSheets.length), 0);
  });

  test('the page shows again as soon as a download takes the focus, or the visitor goes on', async (context) => {
    const page = await openFirst(context, '/nothing');
    await page.evaluate(() => {
      // So that it cannot be the time limit that ends the jump.
      const { setTimeout } = window;
      window.setTimeout = (task, milliseconds) =>
        milliseconds < 3000 && setTimeout(task, milliseconds);
    });
    for (const type of ['blur', 'pointerdown', 'keydown']) {
      await page.evaluate((name) => {
        const send = () => setTimeout(() => dispatchEvent(new Event(name)), 0);
        addEventListener('beforeunload', send, { once: true });
      }, type);
      await clickAndJump(page);
      await uncovered(page);
    }
  });

  test('the page shows again after its own jump() navigates and is stopped', async (context) => {
    const page = await openFirst(context);
    await page.$eval('fx-hyperspace', (tag) => {
      const during = () => {
        location.href = '/never';
        setTimeout(() => window.stop(), 200);
        return new Promise(() => undefined);
      };
      void tag.jump({ during, duration: 0.8 }).then(() => (window.hasArrived = true));
    });
    await page.waitForFunction(() => window.hasArrived);
    assert.equal(await page.evaluate(isJumping), false);
  });

  return { openFirst, arrive, goBack };
}
