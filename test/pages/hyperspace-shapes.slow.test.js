import assert from 'node:assert/strict';
import { test } from 'node:test';
import { testSite } from '../support/pages.js';
import { shapeCoverage } from '../support/shape-coverage.js';

const site = await testSite();

const open = (content) =>
  site.open(
    `<fx-hyperspace paused gather="#shape" stars="0" glow="0" style="height: 100vh; color: white; font: 40px Late, sans-serif">${content}</fx-hyperspace>`,
    { scripts: ['fx-hyperspace.js'], width: 560, height: 220 },
  );

/** A change of layout reaches the stars a moment later. */
async function assertFormed(context, page) {
  let result;
  for (let attempt = 0; attempt < 20; attempt++) {
    result = await shapeCoverage(page);
    if (result.covered > 0.9 && result.onShape > 0.9)
      return context.diagnostic(JSON.stringify(result));
  }
  assert.fail(JSON.stringify(result));
}

for (const [script, attributes, text] of [
  ['Latin', '', 'The farthest star is ours'],
  ['Arabic', 'dir="rtl" lang="ar"', 'مرحبا بكم في عالم النجوم'],
  ['Chinese', 'lang="zh"', '我们的征途是星辰大海'],
]) {
  test(`stars form a ${script} headline, and follow it when it wraps`, async (context) => {
    const page = await open(`<p id="shape" ${attributes} style="margin: 20px">${text}</p>`);
    await assertFormed(context, page);
    await page.setViewport({ width: 300, height: 220 });
    await assertFormed(context, page);
  });
}

test('stars follow a font that comes late', async (context) => {
  const page = await open('<p id="shape" style="margin: 20px">Late font</p>');
  await assertFormed(context, page);
  await page.evaluate(async () => {
    document.fonts.add(new FontFace('Late', 'url(/test/fixtures/boxes.ttf)'));
    await document.fonts.load('40px Late');
  });
  await assertFormed(context, page);
});
