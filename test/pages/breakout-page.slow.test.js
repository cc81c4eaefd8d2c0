import assert from 'node:assert/strict';
import { test } from 'node:test';
import { build } from 'esbuild';
import { generatedArticle } from '../../bench/harness/generated-article.js';
import {
  advanceUntil,
  checkPageGame,
  checkUnderlines,
  differingPixels,
  hudElement,
  pageAlone,
  pageGame,
  PAGES,
} from '../support/page-game.js';
import { testSite } from '../support/pages.js';

const site = await testSite();

for (const [name, options] of Object.entries(PAGES))
  test(`a game breaks all of ${name}, and restores it`, () => checkPageGame(site, options));

test('each word of a link keeps its underline until it is hit', () => checkUnderlines(site));

const REACT_APP = `
  import { createElement as h, useState } from 'react';
  import { flushSync } from 'react-dom';
  import { createRoot } from 'react-dom/client';
  function App() {
    const [round, setRound] = useState(0);
    window.showRound = (next) => flushSync(() => setRound(next));
    const line = (key) => h('p', { key }, 'one two three four five six seven eight nine ten ', h('b', null, 'round ', round));
    return h('main', null,
      h('h1', { key: round }, 'Made again'),
      [1, 2, 3, 4, 5, 6].map((index) => line(round ? 7 - index : index)),
      round ? h('p', null, 'a late line') : null,
      h('fx-breakout', { bricks: 'h1, p', paused: true, speed: 10, lives: 0, paddleWidth: 32, style: { position: 'fixed', inset: 0 } }));
  }
  flushSync(() => createRoot(document.querySelector('#app')).render(h(App)));`;

test('a React page that renders again in mid-game is unharmed', async () => {
  const { outputFiles } = await build({
    stdin: { contents: REACT_APP, resolveDir: '.' },
    bundle: true,
    write: false,
    define: { 'process.env.NODE_ENV': '"development"' },
  });
  site.file('/react-app.js', 'text/javascript', outputFiles[0].text);
  const page = await site.open(
    '<div id="app"></div><script type="module" src="/react-app.js"></script>',
    {
      scripts: ['fx-breakout.js'],
    },
  );
  const show = (round) =>
    page.evaluate(
      (round) => (window.showRound(round), document.querySelector('main').innerHTML),
      round,
    );
  const expectedHtml = await show(1);
  const expectedPicture = await pageAlone(page);
  await show(0);
  const inspect = () => page.$eval('fx-breakout', (tag) => tag.inspect());
  await page.$eval('fx-breakout', (tag) => tag.start());
  const { bricks: total } = await inspect();
  while ((await inspect()).bricks > total - 10)
    await page.$eval('fx-breakout', (tag) => tag.advance(0.05));
  const { bricks } = await inspect();

  assert.equal(await show(1), expectedHtml);
  const after = await inspect();
  assert.equal(after.phase, 'playing');
  assert.ok(after.bricks >= bricks + 3 && after.bricks <= bricks + 5, 'only new words are added');
  await advanceUntil(page, 'won', true);
  assert.equal(await show(1), expectedHtml);
  assert.equal(differingPixels(await pageAlone(page), expectedPicture), 0);
  assert.deepEqual(page.problems, []);
});

const PHONE = { width: 390, height: 844, hasTouch: true, isMobile: true };
const press = (page, selector, how) => hudElement(page, selector).then((button) => button[how]());

/** Each can start a game, move the paddle towards an x on the screen, and leave at the end. */
const PLAYERS = {
  mouse: (page) => ({
    start: () => press(page, '[part=play]', 'click'),
    steer: (x) => page.mouse.move(x, 500),
    leave: () => press(page, '.leave', 'click'),
  }),
  keyboard(page) {
    let held;
    return {
      async start() {
        await page.$eval('fx-breakout', (tag) => tag.focus());
        await page.keyboard.press('Enter');
      },
      async steer(x, paddleX) {
        const key =
          Math.abs(x - paddleX) < 40 ? undefined : x < paddleX ? 'ArrowLeft' : 'ArrowRight';
        if (held && key !== held) await page.keyboard.up(held);
        if (key && key !== held) await page.keyboard.down(key);
        held = key;
      },
      leave: () => page.keyboard.press('Escape'),
    };
  },
  touch(page) {
    let finger;
    return {
      start: () => press(page, '[part=play]', 'tap'),
      async steer(x) {
        finger ??= await page.touchscreen.touchStart(x, 820);
        await finger.move(x, 820);
      },
      async leave() {
        await finger.end();
        await press(page, '.leave', 'tap');
      },
    };
  },
};

for (const [name, createPlayer] of Object.entries(PLAYERS)) {
  test(`a whole page game is won by ${name} at phone size`, { timeout: 240_000 }, async () => {
    // The clock moves only between two inputs, so the game does not depend on the machine's speed.
    const html = `${generatedArticle({ words: 50, fontSize: 20 })}<div style="height: 2000px"></div>`;
    const page = await site.open(
      html + pageGame('speed="0" lives="9" max-pixel-ratio="0.25" paddle-width="12"'),
      {
        scripts: ['fx-breakout.js'],
        ...PHONE,
        hasTouch: name === 'touch',
      },
    );
    const before = await pageAlone(page);
    const player = createPlayer(page);
    await player.start();
    await page.waitForFunction(() =>
      document.querySelector('fx-breakout').matches(':state(playing)'),
    );
    const toScreen = (x) => ((x + 16) / 32) * PHONE.width;
    const paddlePlaces = new Set();
    let report = await page.$eval('fx-breakout', (tag) => tag.inspect());
    while (report.phase !== 'over') {
      const ball = report.balls.filter(({ vz }) => vz > 0).sort((one, other) => other.z - one.z)[0];
      const seconds = ball ? Math.max(0, (12.5 - ball.z) / ball.vz) : 0;
      const straight = ball ? ball.x + ball.vx * seconds : report.paddle.x;
      const landing = Math.abs(straight) > 16 ? Math.sign(straight) * 32 - straight : straight;
      const target = Math.max(-15, Math.min(15, landing + 2 * Math.sin(report.time)));
      await player.steer(toScreen(target), toScreen(report.paddle.x));
      paddlePlaces.add(Math.round(report.paddle.x));
      report = await page.$eval(
        'fx-breakout',
        async (tag, seconds) => {
          await new Promise(requestAnimationFrame);
          Object.assign(tag, { paused: true, speed: 1 });
          await tag.advance(seconds);
          Object.assign(tag, { speed: 0, paused: false });
          return tag.inspect();
        },
        name === 'keyboard' && Math.abs(target - report.paddle.x) > 3 ? 0.2 : 0.45,
      );
    }
    assert.ok(report.won, `${report.bricks} bricks are left`);
    assert.ok(paddlePlaces.size > 5, 'the paddle follows');
    await page.waitForFunction(() => document.querySelector('[slot=won]').checkVisibility());
    await player.leave();
    await page.waitForFunction(() =>
      document.querySelector('fx-breakout').matches(':state(dormant)'),
    );
    assert.equal(differingPixels(await pageAlone(page), before), 0);
    assert.deepEqual(page.problems, []);
  });
}
