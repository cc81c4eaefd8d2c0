import assert from 'node:assert/strict';
import { test } from 'node:test';
import { testSite } from '../support/pages.js';
import {
  chooseTab,
  copyToClipboard,
  dragHandle,
  dropFile,
  fillField,
  noticesOf,
  onTag,
  openDemo,
  pickFile,
  clickButton,
  reload,
  shownSnippet,
} from '../support/playground.js';
import { SAMPLE_FILES } from '../support/sample-files.js';

const site = await testSite();
const open = (hash) => openDemo(site, `playground.html#${hash}`);
const PDF = '%PDF-1.4\n%%EOF';

test('Undo takes back a preset and then a whole drag, and Redo repeats them', async () => {
  const page = await open('fx-ribbon?paused&path=M0 0L100 0L100 100');
  const start = await shownSnippet(page);
  await dragHandle(page, 'Point 2,', -30, 30);
  const dragged = await shownSnippet(page);
  await clickButton(page, 'gold');
  const gold = await shownSnippet(page);
  assert.equal(new Set([start, dragged, gold]).size, 3);
  await clickButton(page, 'Undo');
  assert.equal(await shownSnippet(page), dragged);
  await page.keyboard.down('Control');
  await page.keyboard.press('z');
  await page.keyboard.up('Control');
  assert.equal(await shownSnippet(page), start);
  assert.equal(await onTag(page, (tag) => tag.path), 'M0 0L100 0L100 100');
  await clickButton(page, 'Redo');
  await clickButton(page, 'Redo');
  assert.equal(await shownSnippet(page), gold);
});

test('each tab keeps its design, also through a reload, and a link over it can be undone', async () => {
  const page = await open('fx-hyperspace?paused&preset=classic');
  await fillField(page, 'stars', '77');
  await page.evaluate(() => (location.hash = 'fx-ribbon?paused&twist=3'));
  await page.waitForSelector('#set-twist');
  await reload(page);
  await chooseTab(page, 'fx-hyperspace');
  assert.match(await shownSnippet(page), /stars="77"/);
  await page.evaluate(() => (location.hash = 'fx-ribbon?paused&twist=5'));
  await page.waitForFunction(() => document.querySelector('#markup').textContent.includes('5'));
  await clickButton(page, 'Undo');
  assert.equal(await shownSnippet(page), '<fx-ribbon twist="3" paused></fx-ribbon>');
});

test('a file that the tag refuses is named, and replaces neither a text nor a logo', async () => {
  const page = await open('fx-softbody?paused&text=Hi');
  await dropFile(page, '<b>offer.pdf', PDF);
  assert.match(await noticesOf(page), /^<b>offer\.pdf was not used: [^<"]*image/);
  assert.match(await shownSnippet(page), /^<fx-softbody text="Hi" paused/);
  await dropFile(page, 'logo.svg', SAMPLE_FILES['.svg'].body);
  assert.equal(await noticesOf(page), '');
  await dropFile(page, 'terms.pdf', PDF);
  assert.match(await copyToClipboard(page, 'HTML'), /<fx-softbody src="logo.svg" paused>/);
  await reload(page);
  assert.equal(await shownSnippet(page), '<fx-softbody src="logo.svg" paused></fx-softbody>');
});

test('after a reload, a file that is too large for a link is asked for by name', async () => {
  const page = await open('fx-ribbon?paused');
  const large = `${SAMPLE_FILES['.svg'].body}<!--${'x'.repeat(100_000)}-->`;
  await pickFile(page, 'src', 'large.svg', large);
  assert.match(await page.$eval('.note.file', (note) => note.textContent), /over 100 KB/);
  assert.match(await copyToClipboard(page, 'link'), /&src=&src\.file=large\.svg&/);
  await page.waitForFunction(() => location.hash.includes('large.svg'));
  await reload(page);
  assert.match(await noticesOf(page), /uses large\.svg as src/);
  await dropFile(page, 'large.svg', large);
  assert.equal(await noticesOf(page), '');
  assert.match(await shownSnippet(page), /src="large\.svg"/);
});
