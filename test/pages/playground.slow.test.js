import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { tagsInManifest } from '../../tools/manifest/read-tags.js';
import { testSite } from '../support/pages.js';
import {
  copy,
  difference,
  dragHandle,
  dropFile,
  fill,
  hostLibrary,
  onTag,
  openDemo,
  pickFile,
  pictureOf,
  press,
} from '../support/playground.js';
import { STAND_INS } from '../support/stand-ins.js';

const site = await testSite();
hostLibrary(site);
const open = (hash) => openDemo(site, `playground.html#${hash}`);

/** Serves a file beside the page that the HTML is pasted into, and returns its name and contents. */
function userFile(name, extension) {
  const { type, body } = STAND_INS[extension];
  site.file(`/${encodeURIComponent(name)}`, type, body);
  return [name, body];
}

const DESIGNS = {
  async 'fx-ribbon'(page) {
    await press(page, 'gold');
    await dragHandle(page, 'Point 2,', 20, -30);
    await fill(page, 'text', `"Tom" & 'Jerry' <3`);
  },
  async 'fx-hyperspace'(page) {
    await press(page, 'nebula');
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
    await fill(page, 'text', 'Hi');
    await dropFile(page, ...userFile('logo.svg', '.svg'));
    await fill(page, 'count', '3');
  },
  async 'fx-breakout'(page) {
    await press(page, 'paper');
    await dropFile(page, ...userFile('Levels', ''));
    await fill(page, 'floor-color', 'light-dark(lavender, lavender)');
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

    const untouched = await pictureOf(page);
    await DESIGNS[tagName](page);
    const [html, link] = [await copy(page, 'HTML'), await copy(page, 'link')];
    const designed = await pictureOf(page);
    assert.ok(difference(untouched, designed) > 0.02, 'the design changed nothing');
    const width = await onTag(page, (tag) => tag.clientWidth);

    const pasted = await site.open(html, { scripts: [], width, height: 760 });
    assert.equal(difference(designed, await pictureOf(pasted)), 0, html);
    const restored = await openDemo(site, link);
    assert.equal(difference(designed, await pictureOf(restored)), 0, link);
    assert.deepEqual(
      [page, pasted, restored].flatMap(({ problems }) => problems),
      [],
    );
  });
}
