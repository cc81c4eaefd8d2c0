import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { effectNames } from '../../tools/effect-names.js';
import { openSite } from '../../tools/site.js';

const site = await openSite();
after(() => site.close());

const HEADLINE = '<h1>Launch day</h1>';
const POSTER = '<img slot="poster" alt="" width="900" height="900">';
const CENTRED = 'display: grid; place-items: center';

const layouts = (tag) => {
  const styled = (style, content = '') => `<${tag} style="${style}">${content}</${tag}>`;
  const plain = (content = '') => `<${tag}>${content}</${tag}>`;
  return {
    'no CSS': plain(),
    'a headline': plain(HEADLINE),
    'bare text': plain('Launch day'),
    'tall content': plain('<p style="height: 1500px"></p>'),
    'a poster': plain(POSTER),
    'other slots': plain('<p slot="gameover">Home</p><img slot="jelly" alt="" height="2000">'),
    'an anchored image': `<${tag} src="/logo.svg" anchored></${tag}>`,
    hidden: `<${tag} hidden></${tag}>`,
    'a width': styled('width: 200px'),
    'a height': styled('height: 90px'),
    'a small min-height': styled('min-height: 90px'),
    'a max-height': styled('max-height: 90px'),
    'an aspect-ratio': styled('aspect-ratio: 5 / 1'),
    '--fx-aspect-ratio': styled('--fx-aspect-ratio: 3 / 1'),
    'padding and a border': styled('padding: 20px; border: 3px solid'),
    'a hero': styled('min-height: 100vh', HEADLINE),
    'a centred hero': styled(`min-height: 100vh; ${CENTRED}`, POSTER + HEADLINE),
    'a flex hero': styled('height: 300px; display: flex; gap: 20px', HEADLINE),
    'a backdrop': `<div style="position: relative; height: 120px">${styled('position: absolute; inset: 0')}</div>`,
    'flex cells': `<div style="display: flex">${styled('flex: 1')}${styled('flex: 2')}</div>`,
    'grid cells': `<div style="display: grid; grid-template-columns: 1fr 2fr">${plain()}${plain()}</div>`,
  };
};

/** Each layout's boxes, measured from its own section so that one fault does not move the rest. */
const measure = (page) =>
  page.$$eval('section', (sections) =>
    Object.fromEntries(
      sections.map((section) => {
        const origin = section.getBoundingClientRect().top;
        const boxes = [...section.querySelectorAll(':not([slot]), [slot=poster]')].map(
          (element) => {
            const { left, top, width, height } = element.getBoundingClientRect();
            return [left, height && top - origin, width, height].map(Math.round).join();
          },
        );
        return [section.title, boxes.join(' ')];
      }),
    ),
  );

for (const name of effectNames) {
  for (const [width, height] of [
    [360, 640],
    [1600, 700],
  ]) {
    test(`fx-elements.css: nothing moves when <fx-${name}> is defined, at ${width} px`, async () => {
      const sections = Object.entries(layouts(`fx-${name}`)).map(
        ([title, markup]) => `<section title="${title}">${markup}</section>`,
      );
      // Far below the fold, no tag starts to draw.
      const page = await site.open(
        `<link rel="stylesheet" href="/dist/cdn/fx-elements.css">
        <main style="margin-top: 1000vh">${sections.join('')}</main>`,
        { scripts: [], width, height },
      );
      const before = await measure(page);
      await page.evaluate(async (tag) => {
        await import(`/dist/cdn/${tag}.js`);
        await Promise.all([...document.querySelectorAll(tag)].map((each) => each.updateComplete));
      }, `fx-${name}`);
      assert.deepEqual(before, await measure(page));
      await page.close();
    });
  }
}

test('fx-elements.css: an overlay that is not yet defined neither hides nor blocks the page', async () => {
  const overlay = 'style="position: fixed; inset: 0"';
  const page = await site.open(
    `<link rel="stylesheet" href="/dist/cdn/fx-elements.css"><h1>Launch day</h1>
    <fx-hyperspace preset="transition" ${overlay}></fx-hyperspace>
    <fx-ribbon pointer="page" ${overlay}></fx-ribbon>`,
    { scripts: [] },
  );
  const seen = await page.evaluate(() => [
    document.elementFromPoint(20, 40).localName,
    getComputedStyle(document.querySelector('fx-hyperspace')).backgroundColor,
  ]);
  assert.deepEqual(seen, ['h1', 'rgba(0, 0, 0, 0)']);
  await page.close();
});
