// These wait in real time for an eased value to arrive.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { testSite } from '../support/pages.js';

const site = await testSite();

const reduceMotion = (page) =>
  page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);

async function openStars(attributes, prepare) {
  const html = `<fx-hyperspace glow="0" ${attributes} style="width: 300px; height: 200px"></fx-hyperspace>`;
  const page = await site.open(html, { scripts: ['fx-hyperspace.js'], prepare });
  await page.evaluate(() => (window.tag = document.querySelector('fx-hyperspace')).inspect());
  return page;
}

test('the view leans towards the pointer', async () => {
  const page = await openStars('steer="1" warp stars="1"');
  await page.evaluate(() => (window.tag.glow = 1));
  await page.mouse.move(60, 100);
  await page.waitForFunction(async () => {
    const pixels = new OffscreenCanvas(300, 200).getContext('2d');
    pixels.drawImage(await createImageBitmap(await window.tag.toBlob()), 0, 0, 300, 200);
    const alphaAt = (x) => pixels.getImageData(x, 100, 1, 1).data[3];
    return alphaAt(60) > 220 && alphaAt(150) < 200;
  });
});

test('under reduced motion a click stretches the stars where they are', async () => {
  const page = await openStars('', reduceMotion);
  const picture = () =>
    page.evaluate(async () =>
      new Uint8Array(await (await window.tag.toBlob()).arrayBuffer()).join(),
    );
  const still = await picture();
  await page.mouse.click(100, 100);
  await page.waitForFunction(async () => (await window.tag.inspect()).warp === 1);
  assert.notEqual(await picture(), still);
  // The page's own change does not animate at all.
  const warp = await page.evaluate(async () => {
    window.tag.warp = false;
    return (await window.tag.inspect()).warp;
  });
  assert.equal(warp, 0);
  assert.equal(await picture(), still);
});
