import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TAG_SELECTOR, testSite } from '../support/pages.js';
import {
  copyToClipboard,
  noticesOf,
  onTag,
  openDemo,
  clickButton,
  shownSnippet,
  tagFrame,
} from '../support/playground.js';
import { SAMPLE_FILES } from '../support/sample-files.js';

const site = await testSite();
const open = (hash) => openDemo(site, `playground.html#${hash}`);

// People have links like these. Add to them, and never edit one.
const SAVED_LINKS = [
  {
    hash: 'fx-ribbon?path=M0+0L10+20&src=&thickness=auto&colors=%23f00%2C+rgb%280+0+255%29&texture=blocks&text=Caf%C3%A9+%26+%E2%9C%A6&twist=-2.5&progress=&paused=true&preset=gold&strings=%7B%22play%22%3A%22Los%22%7D&debug=false',
    values: {
      path: 'M0 0L10 20',
      src: '',
      thickness: 'auto',
      colors: ['#f00', 'rgb(0 0 255)'],
      texture: 'blocks',
      text: 'Café & ✦',
      twist: -2.5,
      progress: null,
      paused: true,
      preset: 'gold',
      strings: { play: 'Los' },
      debug: false,
    },
  },
];

test('links that were saved from earlier releases open whole', async () => {
  for (const { hash, values } of SAVED_LINKS) {
    const page = await open(hash);
    const read = (tag, names) => Object.fromEntries(names.map((name) => [name, tag[name]]));
    assert.deepEqual(await onTag(page, read, Object.keys(values)), values);
    assert.equal(await noticesOf(page), '');
  }
});

test('a link lists the defaults, which stay out of the HTML and do not override a preset', async () => {
  const link = await copyToClipboard(await open('fx-softbody?paused'), 'link');
  assert.match(link, /&count=1&.*&gravity=1&/);
  const page = await openDemo(site, link);
  assert.equal(await shownSnippet(page), '<fx-softbody paused></fx-softbody>');
  await clickButton(page, 'gummies');
  assert.ok((await onTag(page, (tag) => tag.count)) > 1);
});

test('a link sets only declared attributes, and its text stays text', async () => {
  const markup = '"><img src=x onerror=alert(1)>';
  const texts = { paused: '', text: markup, rows: markup, style: 'color:red', onclick: 'alert(1)' };
  const page = await open(
    `fx-breakout?${new URLSearchParams({ ...texts, [markup]: '', constructor: '' })}`,
  );
  await page.waitForSelector('.error');
  assert.deepEqual(await onTag(page, (tag) => tag.getAttributeNames().sort()), [
    'paused',
    'rows',
    'style',
    'text',
  ]);
  assert.match(await noticesOf(page), /no attribute style, onclick, "><img/);
  assert.equal(await page.$('main img'), null);
  assert.equal(await onTag(page, (tag) => tag.style.color), '');

  const pasted = await site.open((await copyToClipboard(page, 'HTML')).split('\n')[1], {
    scripts: [],
  });
  assert.equal(await pasted.$eval(TAG_SELECTOR, (tag) => tag.getAttribute('text')), markup);
  assert.equal(await pasted.$('img'), null);
});

test('a link fetches nothing outside the demo until the visitor agrees', async () => {
  const { type, body } = SAMPLE_FILES['.svg'];
  const path = site.file('/elsewhere.svg', type, body);
  const otherSite = site.origin.replace('127.0.0.1', 'localhost').slice('http:'.length);
  const spellings = [`..${path}`, ` \\\\${otherSite.slice(2)}${path}`, `http:${otherSite}${path}`];
  let page;
  for (const src of spellings) {
    page = await open(`fx-softbody?${new URLSearchParams({ paused: '', src })}`);
    await onTag(page, (tag) => tag.ready);
    assert.match(await noticesOf(page), /wants to load http:.*elsewhere\.svg/);
    assert.ok(!site.requests.includes(path), src);
  }
  assert.match(await copyToClipboard(page, 'link'), /src=http.*elsewhere\.svg/);
  await clickButton(page, 'Load it');
  await onTag(page, (tag) => tag.inspect());
  assert.ok(site.requests.includes(path));
});

test('sample content goes into the link and the HTML, and stays text', async () => {
  const markup = '</h1><img src=x onerror=alert(1)> &amp; </style>';
  const page = await open('fx-hyperspace?paused&preset=classic');
  await clickButton(page, 'headline');
  await page.$eval('#sample-text', (field) => (field.focus(), field.select()));
  await page.keyboard.sendCharacter(`${markup}\n[${markup}]`);
  const [html, link] = [await copyToClipboard(page, 'HTML'), await copyToClipboard(page, 'link')];
  for (const shown of [
    page,
    await openDemo(site, link),
    await site.open(html.replace(/.*\n/, ''), { scripts: [] }),
  ]) {
    const children = await onTag(shown, (tag) =>
      [...tag.querySelectorAll('*')].map(({ localName, textContent }) => [localName, textContent]),
    );
    assert.deepEqual(children, [
      ['h1', markup],
      ['a', markup],
    ]);
    assert.equal(await tagFrame(shown).$('img'), null);
  }
});
