import assert from 'node:assert/strict';
import { test } from 'node:test';
import { testSite } from '../support/pages.js';
import {
  chooseTab,
  copy,
  dragHandle,
  dropFile,
  fill,
  noticesOf,
  onTag,
  openDemo,
  pickFile,
  press,
  reload,
  shownMarkup,
} from '../support/playground.js';
import { STAND_INS } from '../support/stand-ins.js';

const site = await testSite();
const open = (hash) => openDemo(site, `playground.html#${hash}`);
const PDF = '%PDF-1.4\n%%EOF';

test('Undo takes back a preset and then a whole drag, and Redo repeats them', async () => {
  const page = await open('fx-ribbon?paused&path=M0 0L100 0L100 100');
  const start = await shownMarkup(page);
  await dragHandle(page, 'Point 2,', -30, 30);
  const dragged = await shownMarkup(page);
  await press(page, 'gold');
  const gold = await shownMarkup(page);
  assert.equal(new Set([start, dragged, gold]).size, 3);
  await press(page, 'Undo');
  assert.equal(await shownMarkup(page), dragged);
  await page.keyboard.down('Control');
  await page.keyboard.press('z');
  await page.keyboard.up('Control');
  assert.equal(await shownMarkup(page), start);
  assert.equal(await onTag(page, (tag) => tag.path), 'M0 0L100 0L100 100');
  await press(page, 'Redo');
  await press(page, 'Redo');
  assert.equal(await shownMarkup(page), gold);
});

test('each tab keeps its design, also through a reload, and a link over it can be undone', async () => {
  const page = await open('fx-hyperspace?paused&preset=classic');
  await fill(page, 'stars', '77');
  await page.evaluate(() => (location.hash = 'fx-ribbon?paused&twist=3'));
  await page.waitForSelector('#set-twist');
  await reload(page);
  await chooseTab(page, 'fx-hyperspace');
  assert.match(await shownMarkup(page), /stars="77"/);
  await page.evaluate(() => (location.hash = 'fx-ribbon?paused&twist=5'));
  await page.waitForSelector('#markup::-p-text(5)');
  await press(page, 'Undo');
  assert.equal(await shownMarkup(page), '<fx-ribbon twist="3" paused></fx-ribbon>');
});

test('a file that the tag refuses is named, and replaces neither a text nor a logo', async () => {
  const page = await open('fx-softbody?paused&text=Hi');
  await dropFile(page, '<b>offer.pdf', PDF);
  assert.match(await noticesOf(page), /^<b>offer\.pdf was not used: [^<"]*image/);
  assert.match(await shownMarkup(page), /^<fx-softbody text="Hi" paused/);
  await dropFile(page, 'logo.svg', STAND_INS['.svg'].body);
  assert.equal(await noticesOf(page), '');
  await dropFile(page, 'terms.pdf', PDF);
  assert.match(await copy(page, 'HTML'), /<fx-softbody src="logo.svg" paused>/);
  await reload(page);
  assert.equal(await shownMarkup(page), '<fx-softbody src="logo.svg" paused></fx-softbody>');
});

test('after a reload, a file that is too large for a link is asked for by name', async () => {
  const page = await open('fx-ribbon?paused');
  const large = `${STAND_INS['.svg'].body}<!--${'x'.repeat(100_000)}-->`;
  await pickFile(page, 'src', 'large.svg', large);
  assert.match(await page.$eval('.note.file', (note) => note.textContent), /over 100 KB/);
  assert.match(await copy(page, 'link'), /&src=&src\.file=large\.svg&/);
  await page.waitForFunction(() => location.hash.includes('large.svg'));
  await reload(page);
  assert.match(await noticesOf(page), /uses large\.svg as src/);
  await dropFile(page, 'large.svg', large);
  assert.equal(await noticesOf(page), '');
  assert.match(await shownMarkup(page), /src="large\.svg"/);
});
