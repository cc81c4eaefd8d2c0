import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tagsReady } from '../../tools/site.js';
import { EFFECT_NAMES } from '../support/every-tag.js';
import {
  allTags,
  findBlankTags,
  inspectAll,
  waitForMoreFrames,
  nextFrames,
  oneTag,
  screenshot,
  TAG_SELECTOR,
  testSite,
} from '../support/pages.js';

const site = await testSite();
const EMPTY = site.file(
  '/empty.html',
  'text/html',
  '<!doctype html><link rel="stylesheet" href="/small.css"><body style="margin: 0">',
);
const FRAME = `<iframe src="${EMPTY}" style="position: fixed; inset: 0; width: 800px; height: 600px; border: 0"></iframe>`;

/** Each of these opens a second document as `window.other`, and resolves to its frame and its page. */
const OTHER_DOCUMENTS = {
  async 'a frame'(page) {
    await page.evaluate(async (html) => {
      document.body.insertAdjacentHTML('beforeend', html);
      await new Promise((resolve) => (document.querySelector('iframe').onload = resolve));
      window.other = frames[0];
    }, FRAME);
    return [await (await page.$('iframe')).contentFrame(), page];
  },
  async 'a picture-in-picture window'(page) {
    const known = site.browser.targets();
    await page.evaluate(async () => {
      window.other = await window.documentPictureInPicture.requestWindow({
        width: 700,
        height: 400,
      });
      const link = document.querySelector('[href="/small.css"]').cloneNode();
      await new Promise((onload) =>
        window.other.document.head.append(Object.assign(link, { onload })),
      );
    });
    const target = await site.browser.waitForTarget(
      (each) => !known.includes(each) && each.url() === 'about:blank',
    );
    const popup = await target.asPage();
    await popup.setViewport({ width: 800, height: 600 });
    return [popup, popup];
  },
};

/** `blankTags()` for tags in `frame`, which fills `screen`. */
const blankIn = (frame, screen) =>
  findBlankTags({
    evaluate: (...args) => frame.evaluate(...args),
    $$eval: (...args) => frame.$$eval(...args),
    screenshot: (options) => screen.screenshot(options),
  });

const stylesAndWidths = (frame) =>
  frame.$$eval(TAG_SELECTOR, (tags) =>
    tags.map(({ shadowRoot }) => [
      shadowRoot.adoptedStyleSheets.length,
      shadowRoot.querySelector('canvas').clientWidth,
    ]),
  );

// A HUD's styles must follow its tag into any other document, so one case has every tag.
for (const [place, tags] of [
  ['a frame', allTags],
  ['a picture-in-picture window', oneTag],
]) {
  test(`moved into ${place} and back, the tags keep their state and keep drawing`, async () => {
    const page = await site.open(tags('paused'));
    await page.$$eval(TAG_SELECTOR, (tags) => Promise.all(tags.map((tag) => tag.advance(1))));
    const times = async (frame) => (await inspectAll(frame)).map(({ time }) => time);
    const before = [await times(page), await stylesAndWidths(page)];
    const [frame, screen] = await OTHER_DOCUMENTS[place](page);
    await page.$$eval(TAG_SELECTOR, (tags) => window.other.document.body.append(...tags));
    assert.deepEqual([await times(frame), await stylesAndWidths(frame)], before);
    assert.deepEqual(await blankIn(frame, screen), []);

    const still = await screenshot(screen);
    await frame.$$eval(TAG_SELECTOR, (tags) => tags.forEach((tag) => tag.play()));
    await waitForMoreFrames(frame);
    await nextFrames(frame, 2);
    assert.ok(!(await screenshot(screen)).data.equals(still.data));

    await page.evaluate((selector) => {
      document.body.append(...window.other.document.querySelectorAll(selector));
      window.other.close();
      document.querySelector('iframe')?.remove();
    }, TAG_SELECTOR);
    await waitForMoreFrames(page);
    assert.deepEqual([await findBlankTags(page), await stylesAndWidths(page)], [[], before[1]]);
    assert.deepEqual(page.problems, []);
  });
}

test('a tag that is first shown in a frame draws there, and follows that frame’s scrolling', async () => {
  const page = await site.open(allTags().split('<fx-')[0]);
  const [frame] = await OTHER_DOCUMENTS['a frame'](page);
  await page.evaluate((names) => {
    const tags = names.map((name) => document.createElement(`fx-${name}`));
    const ribbon = tags[names.indexOf('ribbon')];
    ribbon.progress = 'scroll';
    ribbon.style.cssText = 'position: fixed; right: 0; bottom: 0';
    window.other.document.body.style.height = '3000px';
    window.other.document.body.append(...tags);
  }, EFFECT_NAMES);
  await tagsReady(frame);
  const picture = () => frame.$eval('fx-ribbon', async (tag) => (await tag.toBlob()).size);
  const atTop = await picture();
  await frame.evaluate(() => scrollTo(0, 3000));
  await frame.waitForFunction(
    async (size) => (await document.querySelector('fx-ribbon').toBlob()).size > 2 * size,
    {},
    atTop,
  );
  await frame.evaluate(() => scrollTo(0, 0));
  assert.deepEqual(
    (await blankIn(frame, page)).filter((name) => name !== 'fx-ribbon'),
    [],
  );
  assert.deepEqual(page.problems, []);
});
