import assert from 'node:assert/strict';
import { generatedArticle } from '../../bench/harness/generated-article.js';
import { nextFrames, screenshot } from './pages.js';

const BRICKS = 'h1, p, img, .button';

export const PAGES = {
  'light columns under a sticky header': { columns: 3, scrollY: 130 },
  'a dark page with a gradient headline': { isDark: true, hasGradient: true },
  'right-to-left text': { columns: 2, isRightToLeft: true },
};

export const pageGame = (attributes = '') =>
  `<fx-breakout bricks="${BRICKS}" ${attributes} style="position: fixed; inset: 0">
    <p slot="won">Coupon</p></fx-breakout>`;

/** Keeps the layout that is sent to the stage in `sentLayout`, and lists DOM changes in `mutations`. */
export function watchPage(page) {
  return page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      window.sentLayout = message?.args?.[0]?.content?.page ?? window.sentLayout;
      return postMessage.call(this, message, ...rest);
    };
    window.mutations = [];
    // The library preloads its files with links in the head, and the tag is the test's own to change.
    const isOwn = ({ target, addedNodes, removedNodes }) =>
      target === document.head
        ? [...addedNodes, ...removedNodes].every(({ rel }) => /preload|prefetch/.test(rel))
        : target.localName === 'fx-breakout';
    new MutationObserver((records) =>
      window.mutations.push(
        ...records
          .filter((it) => !isOwn(it))
          .map(({ type, target }) => `${type} of ${target.nodeName}`),
      ),
    ).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
}

/** Puppeteer's own wait for a selector sees no change inside a shadow root. */
export const hudElement = (page, selector) =>
  page.waitForFunction(
    (it) => document.querySelector('fx-breakout').shadowRoot?.querySelector(it),
    {},
    selector,
  );

/** A screenshot of the page without the tag, and with some more CSS. */
export async function pageAlone(page, css = '') {
  await page.evaluate((text) => {
    window.testSheet = new CSSStyleSheet();
    window.testSheet.replaceSync(`fx-breakout { opacity: 0 } ${text}`);
    document.adoptedStyleSheets.push(window.testSheet);
  }, css);
  await nextFrames(page, 2);
  const image = await screenshot(page);
  await page.evaluate(() => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter(
      (it) => it !== window.testSheet,
    );
  });
  return image;
}

export function differingPixels(first, second, tolerance = 0) {
  let count = 0;
  for (let at = 0; at < first.data.length; at += 4)
    if (
      [0, 1, 2].some(
        (channel) => Math.abs(first.data[at + channel] - second.data[at + channel]) > tolerance,
      )
    )
      count++;
  return count;
}

/** Runs in the page. It measures the words by itself, and lists each one that has no brick, or the reverse. */
function misplacedBricks() {
  const headerBottom = document.querySelector('header').getBoundingClientRect().bottom;
  const isSame = (brick, { left, top, right, bottom }) =>
    [
      brick.left - left,
      brick.right - right,
      brick.top - Math.max(0, top),
      brick.bottom - Math.min(innerHeight, bottom),
    ].every((gap) => Math.abs(gap) < 0.5);
  const solids = [...document.querySelectorAll('img, .button')].map((it) =>
    it.getBoundingClientRect(),
  );
  const isInSolid = ({ left, top, right, bottom }) =>
    solids.some(
      (it) =>
        left > it.left - 1 && right < it.right + 1 && top > it.top - 1 && bottom < it.bottom + 1,
    );
  const bricks = new Set(window.sentLayout.bricks.filter((brick) => !isInSolid(brick)));
  const problems = bricks.size < 100 ? ['there are too few bricks'] : [];
  const walker = document.createTreeWalker(document.querySelector('section'), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/\S+/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      for (const rect of range.getClientRects()) {
        const isSeen = rect.top + rect.height / 2 > headerBottom && rect.top <= innerHeight - 2;
        if (!isSeen || rect.width < 2 || isInSolid(rect)) continue;
        if (!bricks.delete([...bricks].find((brick) => isSame(brick, rect)))) problems.push(word);
      }
    }
  }
  return [...problems, ...bricks];
}

export const assertBricksOnWords = async (page) =>
  assert.deepEqual(await page.evaluate(misplacedBricks), []);

/** Lets a paused game run until a field of `inspect()` has a value. */
export const advanceUntil = (page, field, value) =>
  page.$eval(
    'fx-breakout',
    async (tag, field, value) => {
      while ((await tag.inspect())[field] !== value) {
        if ((await tag.inspect()).time > 1200) throw new Error(`${field} is never ${value}`);
        await tag.advance(0.1);
      }
    },
    field,
    value,
  );

/** Plays a generated page to the end, and checks the bricks, the DOM and the pixels on the way. */
export async function checkPageGame(site, { scrollY = 0, ...options }) {
  const attributes = 'paused speed="10" win-after="2" lives="0" paddle-width="32"';
  const page = await site.open(
    generatedArticle({ words: 600, ...options }) + pageGame(attributes),
    {
      scripts: ['fx-breakout.js'],
    },
  );
  await page.evaluate((y) => scrollTo(0, y), scrollY);
  await watchPage(page);
  const before = await pageAlone(page);
  const blank = await pageAlone(page, `:is(${BRICKS}) { visibility: hidden }`);

  await page.$eval('fx-breakout', (tag) => (tag.start(), tag.inspect()));
  await assertBricksOnWords(page);
  assert.equal(differingPixels(await pageAlone(page), before), 0, 'it is untouched before a hit');

  await advanceUntil(page, 'phase', 'cleared');
  // What lies mostly under the header is not in play, so a strip of it is left.
  const withoutStrip = ({ data, width }) => ({
    data: data.filter((_, at) => !scrollY || at < 4 * width * 50 || at >= 4 * width * 80),
  });
  const left = differingPixels(withoutStrip(await pageAlone(page)), withoutStrip(blank), 24);
  assert.ok(left < differingPixels(before, blank, 24) / 500, `${left} pixels are left`);

  await advanceUntil(page, 'won', true);
  assert.equal(differingPixels(await pageAlone(page), before), 0, 'it comes back');
  assert.deepEqual(await page.evaluate(() => window.mutations), []);
  assert.deepEqual(page.problems, []);
  await page.close();
}

/** Breaks some words of a long link. Those lose their underline, and the others look as they did. */
export async function checkUnderlines(site) {
  const words = Array(60).fill('<span>nnnnn</span>').join(' ');
  const page = await site.open(
    `<body style="background: #fff"><p style="margin: 0; font: 24px / 40px sans-serif">
      <a href="#" style="color: #000; text-decoration: underline red 3px; text-underline-offset: 6px">${words}</a></p>
      ${pageGame('paused lives="0" paddle-width="32" power-ups="none"')}`,
    { scripts: ['fx-breakout.js'], width: 640, height: 480 },
  );
  const boxes = await page.$$eval('span', (spans) =>
    spans.map((it) => it.getBoundingClientRect().toJSON()),
  );
  /** For each word, whether it has black letters, and the sum of the rows of its line's red pixels. */
  const look = async () => {
    const { data, width } = await pageAlone(page);
    return boxes.map(({ left, top, right }) => {
      const word = { hasLetters: false, line: 0 };
      for (let y = Math.round(top); y < top + 38; y++)
        for (let x = Math.ceil(left + 2); x < right - 2; x++) {
          const [red, green] = data.subarray(4 * (y * width + x));
          word.hasLetters ||= red < 60;
          if (red > 240 && green < 20) word.line += y;
        }
      return word;
    });
  };
  const before = await look();
  assert.ok(before.every(({ hasLetters, line }) => hasLetters && line));
  await page.$eval('fx-breakout', async (tag) => {
    tag.start();
    while ((await tag.inspect()).bricks > 55) await tag.advance(0.1);
  });
  // A new layout must not take the hidden line for the link's own.
  await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<p>late</p>'));
  await page.$eval('fx-breakout', (tag) => tag.inspect());
  const after = await look();
  const left = after.filter(({ hasLetters }) => hasLetters).length;
  assert.ok(left > 20 && left <= 55, `${left} words are left`);
  assert.deepEqual(
    after.map(({ line }) => line),
    after.map(({ hasLetters }, at) => (hasLetters ? before[at].line : 0)),
  );
  await page.close();
}
