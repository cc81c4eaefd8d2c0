import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { effectNames } from '../../tools/effect-names.js';
import { tagsInManifest } from '../../tools/manifest/read-tags.js';
import { nextFrames, testSite } from '../support/pages.js';
import {
  copyToClipboard,
  differingFraction,
  dragHandle,
  dropFile,
  fillField,
  serveLibrary,
  noticesOf,
  onTag,
  openDemo,
  pickFile,
  pictureAfterOneSecond,
  clickButton,
  tagFrame,
} from '../support/playground.js';
import { SAMPLE_FILES } from '../support/sample-files.js';

const site = await testSite();
serveLibrary(site);
const open = (hash, viewport) => openDemo(site, `playground.html#${hash}`, viewport);

/** Serves a file beside the page that the HTML is pasted into, and returns its name and contents. */
function userFile(name, extension) {
  const { type, body } = SAMPLE_FILES[extension];
  site.file(`/${encodeURIComponent(name)}`, type, body);
  return [name, body];
}

const DESIGNS = {
  async 'fx-ribbon'(page) {
    await clickButton(page, 'gold');
    await dragHandle(page, 'Point 2,', 20, -30);
    await fillField(page, 'text', `"Tom" & 'Jerry' <3`);
  },
  async 'fx-hyperspace'(page) {
    await clickButton(page, 'nebula');
    await pickFile(page, 'texture', ...userFile('my star #1.png', '.png'));
    await page.click('#set-reverse');
  },
  async 'fx-coaster'(page) {
    await dropFile(page, ...userFile('track.csv', '.csv'));
    await page.waitForSelector('.handle[aria-label^="Waypoint 6,"]', { hidden: true });
    await dragHandle(page, 'Waypoint 3, x', 25, 0);
    await page.select('#set-camera', 'orbit');
    await page.select('#set-scenery', 'none');
  },
  async 'fx-softbody'(page) {
    await fillField(page, 'text', 'Hi');
    await dropFile(page, ...userFile('logo.svg', '.svg'));
    await fillField(page, 'count', '3');
  },
  async 'fx-breakout'(page) {
    await clickButton(page, 'paper');
    await dropFile(page, ...userFile('Levels', ''));
    await fillField(page, 'floor-color', 'light-dark(lavender, lavender)');
  },
};

for (const { tagName, attributes } of tagsInManifest(
  JSON.parse(readFileSync('custom-elements.json')),
)) {
  test(`a design of <${tagName}> gives the same picture from its HTML and from its link`, async () => {
    const page = await open(`${tagName}?paused`);
    const controls = await page.$$eval('[data-attribute]', (all) =>
      all.map(({ dataset }) => dataset.attribute),
    );
    assert.deepEqual(controls.sort(), attributes.map(({ name }) => name).sort());

    const untouched = await pictureAfterOneSecond(page);
    await DESIGNS[tagName](page);
    const [html, link] = [await copyToClipboard(page, 'HTML'), await copyToClipboard(page, 'link')];
    const designed = await pictureAfterOneSecond(page);
    assert.ok(differingFraction(untouched, designed) > 0.02, 'the design changed nothing');
    const width = await onTag(page, (tag) => tag.clientWidth);

    const pasted = await site.open(html, { scripts: [], width, height: 760 });
    assert.equal(differingFraction(designed, await pictureAfterOneSecond(pasted)), 0, html);
    const restored = await openDemo(site, link);
    assert.equal(differingFraction(designed, await pictureAfterOneSecond(restored)), 0, link);
    assert.deepEqual(
      [page, pasted, restored].flatMap(({ problems }) => problems),
      [],
    );
  });
}

test('every link that the playground of 0.2.1 wrote, for a preset or a design, keeps every value', async () => {
  const hashes = readFileSync('test/fixtures/links-0.2.1.txt', 'utf8').trim().split('\n');
  const page = await open('fx-ribbon?paused');
  // Out of view, the tags read their values and load nothing.
  await page.$eval('.preview-box', (box) => (box.style.display = 'none'));
  for (const hash of hashes) {
    await page.evaluate((next) => {
      location.hash = next;
      return new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
    }, hash);
    const changed = await onTag(
      page,
      (tag, [name, query]) => {
        const written = document.createElement(name);
        const texts = [...new URLSearchParams(query)];
        for (const [key, text] of texts) written.setAttribute(key, text);
        return texts
          .map(([key]) => key.replace(/-(.)/g, (_, letter) => letter.toUpperCase()))
          .filter(
            (key) => !(key in tag) || JSON.stringify(tag[key]) !== JSON.stringify(written[key]),
          );
      },
      hash.split('?'),
    );
    assert.deepEqual(changed, [], hash);
    assert.equal(await noticesOf(page), '', hash);
  }
});

test('all five tabs can be clicked at every width, and the preview takes a phone’s or a desktop’s size', async () => {
  const page = await open('fx-ribbon?paused&preset=classic');
  for (const width of [320, 859, 860, 900, 960]) {
    await page.setViewport({ width, height: 700 });
    const hidden = await page.$$eval('.tabs a, .masthead a', (links) =>
      links
        .filter((link) => {
          const { left, right, top, bottom } = link.getBoundingClientRect();
          const isAt = (x) => link.contains(document.elementFromPoint(x, (top + bottom) / 2));
          return !isAt(left + 2) || !isAt(right - 2);
        })
        .map(({ textContent }) => textContent),
    );
    assert.deepEqual(hidden, [], `at ${width} px`);
  }
  for (const [button, width] of [
    ['Phone', 390],
    ['Desktop', 1280],
  ]) {
    await clickButton(page, button);
    assert.equal(await onTag(page, (tag) => tag.clientWidth), width);
    const [box, frame] = await page.$$eval('.preview-box, iframe', (all) =>
      all.map((element) => element.getBoundingClientRect().toJSON()),
    );
    assert.ok(
      frame.left >= box.left - 1 && frame.right <= box.right + 1 && frame.bottom <= box.bottom + 1,
    );
  }
});

test('on a phone, a scroll that starts on a slider changes no value, and a sideways drag does', async () => {
  const phone = { width: 360, height: 740, hasTouch: true, isMobile: true };
  const page = await open('fx-breakout?paused', phone);
  const slider = await page.$('[data-attribute=ball-speed] [type=range]');
  async function swipe(byX, byY) {
    await slider.evaluate((input) => input.scrollIntoView({ block: 'end', behavior: 'instant' }));
    const { x, y, width, height } = await slider.boundingBox();
    const [fromX, fromY] = [x + 0.9 * width, y + height / 2];
    await page.touchscreen.touchStart(fromX, fromY);
    for (const part of [0.3, 0.6, 1])
      await page.touchscreen.touchMove(fromX + part * byX, fromY + part * byY);
    await page.touchscreen.touchEnd();
  }
  await swipe(-20, 0);
  await tagFrame(page).waitForSelector('[ball-speed]');
  // Not a tap, which the browser drops if it comes while the swipe's fling is ending.
  await page.$eval('button::-p-text(Undo)', (button) => button.click());
  await tagFrame(page).waitForSelector(':not([ball-speed]):is(fx-breakout)');
  const scrolled = await page.evaluate(() => scrollY);
  await swipe(2, -120);
  await page.waitForFunction((before) => scrollY > before + 30, {}, scrolled);
  assert.equal(await onTag(page, (tag) => tag.getAttribute('ball-speed')), null);
  assert.ok(await (await page.$('.preview-box')).isIntersectingViewport({ threshold: 0.99 }));
});

test('the first edit of a built-in path keeps its picture', async () => {
  for (const path of ['', 'sweep']) {
    const page = await open(`fx-ribbon?paused&path=${path}`, { width: 900 });
    const before = await pictureAfterOneSecond(page);
    // A new point lies on the curve, so the shape is the same.
    await clickButton(page, 'Add a point');
    assert.match(await onTag(page, (tag) => tag.getAttribute('path')), /^M/);
    const changed = differingFraction(before, await pictureAfterOneSecond(page));
    assert.ok(changed < 0.02, `${changed} of the picture changed`);
    await clickButton(page, 'halo');
    assert.equal(await onTag(page, (tag) => tag.viewBox), '');
  }
});

test('a generated ride has points to drag, and a signature shows a line that scrolling draws', async () => {
  const coaster = await open('fx-coaster?paused&scenery=none&generate&seed=7');
  await dragHandle(coaster, 'Waypoint 3, x', 10, 0);
  assert.match(await onTag(coaster, (tag) => tag.waypoints), /^[-\d]/);

  const page = await open('fx-ribbon?preset=signature');
  const inkOf = async () =>
    (await pictureAfterOneSecond(page)).data.filter((value, at) => at % 4 === 3 && value).length;
  const atFirst = await inkOf();
  assert.ok(atFirst > 1000);
  await tagFrame(page).evaluate(() => scrollBy(0, innerHeight / 2));
  await nextFrames(page, 3);
  assert.ok((await inkOf()) > 1.2 * atFirst);
});

for (const name of effectNames) {
  test(`each sample of <fx-${name}> draws with no error, and its attributes are in the HTML`, async () => {
    const page = await open(`fx-${name}?paused`, { width: 900 });
    const [none, ...samples] = await page.$$('.samples .chips button');
    assert.ok(samples.length);
    for (const chip of samples) {
      await chip.click();
      await onTag(page, (tag) => tag.inspect());
      assert.equal(await noticesOf(page), '');
      const pasted = await site.open(await copyToClipboard(page, 'HTML'), {
        scripts: [],
        width: 300,
        height: 200,
      });
      const describe = (tag) => [
        tag
          .getAttributeNames()
          .filter((key) => key !== 'style')
          .sort(),
        [...tag.closest('section').querySelectorAll('*:not(:has(*))')].map(
          ({ localName, slot, textContent }) => [localName, slot, textContent],
        ),
      ];
      const written = await onTag(pasted, describe);
      await pasted.close();
      assert.deepEqual(written, await onTag(page, describe));
    }
    await none.click();
    assert.match(
      await copyToClipboard(page, 'HTML'),
      new RegExp(`\n<fx-${name} paused></fx-${name}>$`),
    );
    assert.deepEqual(page.problems, []);
  });
}
