import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tagsReady } from '../../tools/site.js';
import { tagHtml, EFFECT_NAMES } from '../support/every-tag.js';
import { nextFrames, testSite } from '../support/pages.js';

const site = await testSite();

/** Records in `window.inputs` what the page passes on to the stage. */
const recordInputs = (page) =>
  page.evaluateOnNewDocument(() => {
    window.inputs = [];
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (/pointer|key/.test(message?.method)) window.inputs.push(message.args[0]);
      postMessage.call(this, message, ...rest);
    };
  });

async function open(body, options) {
  const page = await site.open(body, { prepare: recordInputs, ...options });
  await tagsReady(page);
  await nextFrames(page, 2);
  return page;
}
const inputsOf = (page) => page.evaluate(() => window.inputs.splice(0));
const phasesOf = async (page) => (await inputsOf(page)).map(({ phase }) => phase);
const BOX = 'width: 400px; height: 300px';

async function drag(page, [fromX, fromY], [toX, toY]) {
  await page.mouse.move(fromX, fromY);
  await page.mouse.down();
  await page.mouse.move(toX, toY, { steps: 4 });
  await page.mouse.up();
}

const card = (content) =>
  `<div draggable="true" ondragstart="document.title = 'Lifted'" ondragend="document.title = 'Dropped'">${content}</div>`;

test('a jelly in a draggable card is pulled, and the card stays', async () => {
  const page = await open(card(`<fx-softbody anchored size="200" style="${BOX}"></fx-softbody>`));
  await drag(page, [200, 150], [240, 170]);
  assert.equal((await phasesOf(page)).at(-1), 'up');
  assert.equal(await page.title(), 'Page');
});

const HEADLINES = '<p id="first">First line</p><p id="second">Second line</p>';
const CENTRED = `${BOX}; display: grid; place-content: start center; font: 20px monospace`;
const selectionOf = (page) => page.evaluate(() => getSelection().toString().trim());

/** Two points 15 px outside the second headline, left and right. */
const besideHeadline = (page) =>
  page.$eval('#second', (headline) => {
    const { left, right, top, height } = headline.getBoundingClientRect();
    return [left - 15, right + 15].map((x) => [x, top + height / 2]);
  });

for (const name of ['hyperspace', 'ribbon', 'softbody']) {
  test(`fx-${name}: a drag from beside a headline selects it, and a click clears that`, async () => {
    const attributes = name === 'softbody' ? 'anchored size="40"' : '';
    const page = await open(
      `<fx-${name} ${attributes} style="${CENTRED}">${HEADLINES}</fx-${name}>`,
    );
    const [left, right] = await besideHeadline(page);
    for (const [from, to] of [
      [left, right],
      [right, left],
    ]) {
      await drag(page, from, to);
      assert.equal(await selectionOf(page), 'Second line');
      await page.mouse.click(20, 280);
      assert.equal(await selectionOf(page), '');
    }
    const taps = (await inputsOf(page)).filter(({ phase }) => phase === 'up').map(({ tap }) => tap);
    assert.deepEqual(taps, [false, true, false, true]);
    await page.mouse.click(...left, { count: 2 });
    assert.equal(await selectionOf(page), '');
  });
}

test('a click beside a headline gives the picture the focus', async () => {
  const page = await open(
    `<fx-hyperspace alt="Warp" style="${CENTRED}">${HEADLINES}</fx-hyperspace>`,
  );
  await page.mouse.click(20, 280);
  await page.keyboard.press('Space');
  assert.equal((await inputsOf(page)).at(-1).code, 'Space');
});

for (const [name, attributes] of [
  ['softbody', 'anchored size="260"'],
  ['breakout', ''],
  ['coaster', ''],
  ['hyperspace', 'warp-on="hold"'],
]) {
  test(`fx-${name}: a drag that the effect uses selects nothing, and clears a selection`, async () => {
    const page = await open(
      `<fx-${name} ${attributes} style="${CENTRED}">${HEADLINES}</fx-${name}>`,
    );
    await page.$eval('#first', (headline) => getSelection().selectAllChildren(headline));
    await drag(page, [200, 230], [140, 30]);
    assert.equal(await selectionOf(page), '');
    assert.equal((await phasesOf(page)).at(-1), 'up');
  });
}

// The shared runtime does these, so one tag each is enough.
test('slotted content clicks, selects and types as usual, and the effect only sees hovering', async () => {
  const content = `<button onclick="this.textContent = 'Clicked'">Click</button><input><p style="width: fit-content">Some words</p>`;
  const page = await open(tagHtml('breakout', `alt="Picture" style="${BOX}"`, content));
  await page.click('button');
  await page.click('p', { count: 3 });
  assert.equal(await page.evaluate(() => getSelection().toString().trim()), 'Some words');
  await page.type('input', 'a d');
  assert.deepEqual(
    await page.evaluate(() => [
      document.querySelector('button').textContent,
      document.querySelector('input').value,
    ]),
    ['Clicked', 'a d'],
  );
  assert.deepEqual(new Set(await phasesOf(page)), new Set(['move']));
});

test('inside a link, a tap follows it and a drag does not', async () => {
  const page = await open(`<a href="#followed">${tagHtml('softbody', `style="${BOX}"`)}</a>`);
  await drag(page, [30, 150], [120, 170]);
  assert.equal(new URL(page.url()).hash, '');
  assert.equal((await phasesOf(page)).at(-1), 'up');
  await page.mouse.click(30, 150);
  await page.waitForFunction(() => location.hash === '#followed');
});

test('a draggable card can be picked up by it', async () => {
  const page = await open(card(`<fx-softbody style="${BOX}"></fx-softbody>`));
  await drag(page, [15, 20], [600, 400]);
  await page.waitForFunction(() => document.title === 'Dropped');
  assert.ok((await phasesOf(page)).includes('cancel'));
});

test('as an overlay it follows the pointer and blocks no click', async () => {
  const button = `<button style="${BOX}" onclick="this.textContent = 'Clicked'"></button>`;
  const page = await open(
    button + tagHtml('ribbon', 'pointer="page" style="position: fixed; inset: 0"'),
  );
  await page.mouse.click(200, 150);
  assert.equal(await page.$eval('button', ({ textContent }) => textContent), 'Clicked');
  assert.deepEqual(
    (await inputsOf(page)).map(({ phase, x, y }) => [phase, Math.round(x), Math.round(y)]),
    [['move', 200, 150]],
  );
});

test('under a transform in a scroller the pointer maps, and a drag ends outside the window', async () => {
  const page =
    await open(`<div style="overflow: auto; height: 500px"><div style="margin: 100px 0 900px; width: 400px; transform: rotate(180deg) scale(0.5)">
      ${tagHtml('hyperspace', `style="${BOX}"`)}</div></div>`);
  await page.$eval('div', (scroller) => (scroller.scrollTop = 100));
  await drag(page, [290, 150], [-40, 150]);
  const presses = (await inputsOf(page)).filter(({ phase }) => /down|up/.test(phase));
  assert.deepEqual(
    presses.map(({ x, y }) => [Math.round(x), Math.round(y)]),
    [
      [20, 150],
      [680, 150],
    ],
  );
});

for (const name of EFFECT_NAMES) {
  const tag = `fx-${name}`;

  test(`${tag}: the wheel and a finger scroll the page`, async () => {
    const page = await open(
      `<div style="height: 4000px">${tagHtml(name, 'style="height: 600px"')}</div>`,
      { hasTouch: true },
    );
    await page.mouse.move(400, 300);
    await page.mouse.wheel({ deltaY: 100 });
    await page.waitForFunction(() => scrollY === 100);
    await page.touchscreen.touchStart(15, 300);
    for (let y = 280; y >= 100; y -= 20) await page.touchscreen.touchMove(15, y);
    await page.touchscreen.touchEnd();
    await page.waitForFunction(() => scrollY > 200);
  });

  test(`${tag}: keys count only with focus, are let go on blur, and Tab leaves`, async () => {
    const page = await open(`${tagHtml(name, `alt="Picture" style="${BOX}"`)}<input>`);
    await page.keyboard.press('Space');
    assert.deepEqual(await inputsOf(page), []);
    await page.keyboard.press('Tab');
    const takesKeys = await page.evaluate(() => document.activeElement.localName !== 'input');
    assert.equal(takesKeys || name === 'ribbon' || name === 'coaster', true);
    await page.keyboard.down('Space');
    for (let stop = 0; stop < 5 && !(await page.$('input:focus')); stop++)
      await page.keyboard.press('Tab');
    assert.ok(await page.$('input:focus'));
    const downs = (await inputsOf(page)).map(({ down }) => down);
    assert.equal(downs.filter(Boolean).length * 2, downs.length);
  });
}
