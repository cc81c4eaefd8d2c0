import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { after, afterEach, test } from 'node:test';
import { PNG } from 'pngjs';
import { openSite, tagsReady } from '../../tools/site.js';

const site = await openSite();
after(() => site.close());

afterEach(() => {
  for (const page of pages.values()) assert.deepEqual(page.problems.splice(0), []);
});

const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };
const DESKTOP = { width: 640, height: 480 };
const grid = (rows) => Array.from({ length: 18 }, (_, row) => (rows[row] ?? '').padEnd(14, '.'));
/** Each brick of the near row drops `wide`, and the tough rows behind it outlast the game. */
const LEVELSET = site.file(
  '/bonuses',
  'application/octet-stream',
  [
    ...['Level:', '', '', 'Bricks:', ...grid({ 16: 'v'.repeat(14), 17: 'a'.repeat(14) })],
    ...['Bonus:', ...grid({ 17: '+'.repeat(14) })],
  ].join('\n'),
);

const pages = new Map();

/** Tests share one page for a mouse and one for touch, because starting a worker is slow. */
async function show(html, viewport) {
  const { hasTouch } = viewport;
  if (!pages.has(hasTouch))
    pages.set(hasTouch, await site.open('', { scripts: ['fx-breakout.js'], ...viewport }));
  const page = pages.get(hasTouch);
  await page.bringToFront();
  await page.setViewport(viewport);
  await page.evaluate((html) => {
    history.replaceState(null, '', location.pathname);
    scrollTo(0, 0);
    document.body.innerHTML = html;
  }, html);
  await tagsReady(page);
  return page;
}

/** With `speed="0"` the game takes input, but its clock moves only in `advance`. */
async function openGame(attributes, viewport = DESKTOP) {
  const page = await show(
    `<main><fx-breakout speed="0" ${attributes}><a slot="gameover" href="#home">Home</a></fx-breakout>
    <input aria-label="Search"><div style="height: 3000px"></div></main>`,
    viewport,
  );
  const onTag = (action, ...args) => page.$eval('fx-breakout', action, ...args);
  const inspect = () => onTag((tag) => tag.inspect());
  return {
    page,
    onTag,
    inspect,
    async advance(seconds) {
      await onTag(async (tag, seconds) => {
        // Moves of a pointer reach the page with the next frame.
        await new Promise(requestAnimationFrame);
        Object.assign(tag, { paused: true, speed: 1 });
        await tag.advance(seconds);
        Object.assign(tag, { speed: 0, paused: false });
        await tag.updateComplete;
      }, seconds);
      return inspect();
    },
    /** Puppeteer's own waits watch for mutations, and see none inside a shadow root. */
    hudPart: (selector) =>
      page.waitForFunction(
        (selector) => document.querySelector('fx-breakout').shadowRoot.querySelector(selector),
        { polling: 20 },
        selector,
      ),
  };
}

/** Each way to play has a button, and moves the paddle to about a given x. */
const PLAYERS = {
  keyboard: (game) => ({
    async press() {
      await game.onTag((tag) => tag.focus());
      await game.page.keyboard.press('Space');
    },
    async moveTo(x) {
      const distance = x - (await game.inspect()).paddle.x;
      const key = distance < 0 ? 'KeyA' : 'ArrowRight';
      await game.page.keyboard.down(key);
      await game.advance(Math.abs(distance) / 30);
      await game.page.keyboard.up(key);
    },
  }),
  mouse: ({ page }) => ({
    press: () => page.mouse.click(320, 130),
    moveTo: (x) => page.mouse.move(320 + 17.5 * x, 300),
  }),
  touch: ({ page }) => ({
    press: () => page.touchscreen.tap(180, 130),
    async moveTo(x) {
      await page.touchscreen.touchStart(180, 530);
      await page.touchscreen.touchMove(180, 505);
      await page.touchscreen.touchMove(180 + 10 * x, 505);
      await page.touchscreen.touchEnd();
    },
  }),
};

for (const [name, createPlayer] of Object.entries(PLAYERS)) {
  test(`a whole game by ${name}`, async () => {
    const game = await openGame(
      `src="${LEVELSET}" lives="2" ball-speed="6"`,
      name === 'touch' ? PHONE : DESKTOP,
    );
    const player = createPlayer(game);
    assert.equal((await game.advance(5)).phase, 'ready');

    await player.press();
    const scored = await game.advance(1.6);
    assert.deepEqual([scored.phase, scored.score, scored.bricks], ['playing', 20, 27]);

    await player.moveTo(-12);
    const away = await game.advance(0.01);
    assert.ok(away.paddle.x < -11, `the paddle is at ${away.paddle.x}`);
    await player.moveTo(2);
    const caught = await game.advance(1.2 - ((await game.inspect()).time - scored.time));
    assert.deepEqual(caught.powers, ['wide']);

    await game.onTag((tag) => (tag.paddleWidth = 1));
    await player.moveTo(-15);
    let state = await game.advance(1);
    while (state.phase === 'playing') state = await game.advance(2);
    assert.deepEqual([state.phase, state.lives], ['missed', 1]);

    state = await game.advance(60);
    assert.deepEqual([state.phase, state.lives], ['over', 0]);
    await game.hudPart('slot[name=gameover]');
    await tagsReady(game.page);
    await game.page.click('a[slot=gameover]');
    assert.equal(await game.page.evaluate(() => location.hash), '#home');
    assert.equal((await game.inspect()).phase, 'over');

    await player.press();
    const again = await game.inspect();
    assert.deepEqual([again.phase, again.score, again.lives, again.bricks], ['playing', 0, 2, 28]);
    assert.equal(await game.page.evaluate(() => scrollY), 0);
  });
}

test('the page scrolls over a game that is not running, and a finger never covers the paddle', async () => {
  const game = await openGame('', PHONE);
  const { page } = game;
  const swipeUp = async () => {
    await page.touchscreen.touchStart(100, 400);
    for (let y = 380; y >= 300; y -= 20) await page.touchscreen.touchMove(100, y);
    await page.touchscreen.touchEnd();
  };
  await page.touchscreen.tap(180, 130);
  await page.waitForSelector('fx-breakout:state(playing)');
  await page.touchscreen.touchStart(180, 440);
  assert.ok((await game.advance(0.2)).paddle.z < 11);
  await page.touchscreen.touchEnd();
  await swipeUp();
  assert.ok((await game.advance(0.1)).paddle.x < -5);
  assert.equal(await page.evaluate(() => scrollY), 0);

  await (await game.hudPart('button')).tap();
  await page.waitForSelector('fx-breakout:not(:state(playing))');
  await game.advance(0);
  await swipeUp();
  await page.waitForFunction(() => scrollY > 20);
  assert.equal((await game.inspect()).phase, 'suspended');
});

test('the wheel scrolls over a waiting game', async () => {
  const game = await openGame('');
  await game.page.mouse.move(300, 200);
  await game.page.mouse.wheel({ deltaY: 100 });
  await game.page.waitForFunction(() => scrollY > 50);
  assert.equal((await game.inspect()).phase, 'ready');
});

test('Escape, the button, lost focus and scrolling away suspend the game, without pausing the tag', async () => {
  const game = await openGame('autofocus');
  const { page } = game;
  const ways = [
    () => page.keyboard.press('Escape'),
    async () => (await game.hudPart('[aria-label="Pause the game"]')).click(),
    () => page.focus('input'),
    () => page.evaluate(() => scrollTo(0, 2000)),
  ];
  for (const [index, suspend] of ways.entries()) {
    if (index > 0) await game.onTag((tag) => tag.focus());
    await page.keyboard.press('Enter');
    await game.hudPart('[aria-label="Pause the game"]');
    await suspend();
    await game.hudPart('.title');
    const { balls, phase } = await game.inspect();
    assert.equal(phase, 'suspended');
    assert.equal(await game.onTag((tag) => tag.paused), false);
    assert.deepEqual((await game.advance(1)).balls, balls);
  }
});

test('a mouse that leaves quickly at the side takes the paddle to the wall', async () => {
  const game = await openGame('style="width: 400px"');
  await game.page.mouse.click(200, 100);
  await game.page.mouse.move(600, 100);
  assert.equal((await game.advance(1 / 60)).paddle.x, 12);
});

test('a running game follows a mouse that has drifted below it, and a waiting one does not', async () => {
  const game = await openGame('style="height: 300px"');
  const paddleAfterMove = async (x) => {
    await game.page.mouse.move(x, 400);
    return (await game.advance(0.1)).paddle.x;
  };
  assert.equal(await paddleAfterMove(20), 0);
  await game.page.mouse.click(320, 100);
  await game.hudPart(':host(:state(playing)) [part=bar]');
  await paddleAfterMove(320);
  assert.equal(await paddleAfterMove(20), -12);
});

test('a visitor’s start brings the paddle into view, and a script’s scrolls nothing', async () => {
  const game = await openGame('style="margin-top: 140px"');
  await game.onTag((tag) => tag.start());
  await game.hudPart(':host(:state(playing)) [part=bar]');
  await game.advance(0.1);
  assert.equal(await game.page.evaluate(() => scrollY), 0);
  await game.onTag((tag) => tag.reset());
  await game.hudPart('.hint');
  await game.page.mouse.click(320, 300);
  await game.page.waitForFunction(() => scrollY === 140);
});

test('a page that centres the game gives it a width, up to what there is', async () => {
  for (const [layout, viewport, width] of [
    ['display: grid; place-items: center', { width: 1000, height: 700 }, 640],
    ['display: flex; justify-content: center', { width: 1000, height: 700 }, 640],
    ['display: flex; flex-direction: column; align-items: center', PHONE, 360],
  ]) {
    const html = `<main style="${layout}"><fx-breakout></fx-breakout></main>`;
    const page = await show(html, viewport);
    assert.equal(await page.$eval('fx-breakout', (tag) => tag.offsetWidth), width);
  }
});

test('the message of a suspended game leaves the ball in view', async () => {
  const game = await openGame('layout="a"');
  await game.onTag((tag) => (tag.focus(), tag.start()));
  const messageTops = new Set();
  for (let pause = 0; pause < 6; pause++) {
    await game.advance(0.15);
    await game.page.keyboard.press('Escape');
    await game.hudPart('[part=message] .title');
    const [top, whitePixels] = await game.onTag(async (tag) => {
      for (const fade of tag.shadowRoot.getAnimations()) fade.finish();
      const { x, y, width, height } = tag.shadowRoot
        .querySelector('[part=message]')
        .getBoundingClientRect();
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(await createImageBitmap(await tag.toBlob()), -x, -y);
      const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
      return [y, pixels.filter((pixel) => (pixel & 0xf0f0f0) === 0xf0f0f0).length];
    });
    assert.equal(whitePixels, 0);
    messageTops.add(top);
    await game.page.keyboard.press('Space');
    await game.hudPart('.game:not(:has([part=message]))');
  }
  assert.ok(messageTops.size > 1);
});

test('autoplay ignores a passing mouse, and hands over on a key', async () => {
  const game = await openGame('autoplay');
  await game.page.mouse.move(20, 300);
  assert.ok((await game.advance(6)).score > 0);
  await game.onTag((tag) => tag.focus());
  await game.page.keyboard.press('ArrowLeft');
  const taken = await game.inspect();
  assert.deepEqual([taken.phase, taken.score], ['playing', 0]);
  assert.equal((await game.advance(2)).paddle.x, taken.paddle.x);
});

test('a gamepad starts, steers and suspends the game', async () => {
  const game = await openGame('autofocus');
  const hold = (button, tilt) =>
    game.page.evaluate(
      async (button, tilt) => {
        const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: at === button }));
        navigator.getGamepads = () => [null, { buttons, axes: [tilt, 0.1] }];
        dispatchEvent(new Event('gamepadconnected'));
        await new Promise(requestAnimationFrame);
      },
      button,
      tilt,
    );
  await hold(0, 0.6);
  await game.page.waitForSelector('fx-breakout:state(playing)');
  const { paddle } = await game.advance(0.2);
  assert.deepEqual([Math.round(100 * paddle.x), paddle.z], [300, 13]);
  await hold(9, 0);
  assert.equal((await game.inspect()).phase, 'suspended');
  await game.page.evaluate(() => delete navigator.getGamepads);
});

test('sound waits for a gesture, and the mute button stops it', async () => {
  const game = await openGame('sound autoplay lives="0"');
  await game.page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    self.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      self.tones++;
      start.call(this, when);
    };
  });
  const tonesIn = async (seconds) => {
    await game.page.evaluate(() => (self.tones = 0));
    await game.advance(seconds);
    return game.page.evaluate(() => self.tones);
  };
  assert.equal(await tonesIn(3), 0);
  await game.page.mouse.click(320, 130);
  await game.page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('synthesiser')),
  );
  let tones = 0;
  for (let tries = 0; tries < 20 && !tones; tries++) tones = await tonesIn(5);
  assert.ok(tones > 0);
  await (await game.hudPart('[aria-label=Mute]')).click();
  assert.equal(await tonesIn(10), 0);
  assert.notEqual((await game.inspect()).phase, 'suspended');
});

test('axe finds nothing while it waits, runs or is over', async () => {
  const game = await openGame('text="404" sound best="100" lives="1" paddle-width="1" autofocus');
  await game.page.addScriptTag({
    path: createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
  });
  const check = async (selector) => {
    await game.hudPart(selector);
    await tagsReady(game.page);
    const found = await game.page.evaluate(async () =>
      (await self.axe.run('fx-breakout')).violations.map(({ id }) => id),
    );
    assert.deepEqual(found, []);
  };
  await check('.hint');
  await game.page.keyboard.press('Space');
  await check('button + button');
  await game.advance(60);
  await check('.card');
});

test('with no height set, the game keeps its shape unless that is taller than the window', async () => {
  for (const [width, height, expected] of [
    [800, 900, 600],
    [1280, 720, 720],
    [360, 640, 540],
    [560, 320, 320],
  ]) {
    const { onTag } = await openGame('text="404"', { width, height });
    assert.deepEqual(await onTag((tag) => [tag.offsetWidth, tag.offsetHeight]), [width, expected]);
  }
});

test('the game takes the keyboard as soon as it is added, and from a dialog that opens', async () => {
  const { page } = await openGame('');
  const focusedAfter = (action) =>
    page
      .evaluate(action)
      .then(() => page.evaluate(() => document.activeElement.shadowRoot?.activeElement.part.value));
  const addAndFocus = () =>
    document.body.appendChild(document.createElement('fx-breakout')).focus();
  assert.equal(await focusedAfter(addAndFocus), 'canvas');
  const openDialog = async () => {
    const dialog = document.body.appendChild(document.createElement('dialog'));
    dialog.innerHTML =
      '<button>Close</button><fx-breakout autofocus style="width: 300px"></fx-breakout>';
    await dialog.lastChild.updateComplete;
    dialog.showModal();
  };
  await page.focus('input');
  assert.equal(await focusedAfter(openDialog), 'canvas');
});

test('long translations stay on the table of a phone', async () => {
  const strings =
    '{"score":"Erreichte Punktzahl","best":"Persönliche Bestleistung","start":"Jetzt kostenlos spielen"}';
  for (const attributes of ['autoplay', 'sound']) {
    const { onTag, hudPart } = await openGame(
      `${attributes} best="123450" strings='${strings}'`,
      PHONE,
    );
    await hudPart('.best');
    const overflow = await onTag(({ shadowRoot }) => {
      const bar = shadowRoot.querySelector('[part=bar]');
      return bar.scrollWidth - bar.clientWidth;
    });
    assert.equal(overflow, 0);
  }
});

test('a long hint wraps on the table', async () => {
  const touchHint = 'Tippen zum Spielen, dann hier mit dem Daumen hin und her wischen';
  const game = await openGame(`strings='${JSON.stringify({ touchHint })}'`, PHONE);
  await game.hudPart('.hint');
  const { left, right } = await game.onTag(({ shadowRoot }) => {
    const range = new Range();
    range.selectNodeContents(shadowRoot.querySelector('.hint'));
    return range.getBoundingClientRect().toJSON();
  });
  assert.ok(left > 25 && right < 335, `from ${left} to ${right}`);
});

test('one finger steers until it lifts, and lifting it after the end starts no new game', async () => {
  const game = await openGame('lives="1" paddle-width="1"', PHONE);
  const { touchscreen } = game.page;
  await touchscreen.tap(180, 130);
  await game.hudPart('button');
  const thumb = await touchscreen.touchStart(60, 505);
  const steered = (await game.advance(0.3)).paddle.x;
  const other = await touchscreen.touchStart(300, 505);
  await other.move(310, 505);
  await other.end();
  assert.ok(steered < -5, `the paddle is at ${steered}`);
  assert.equal((await game.advance(0.3)).paddle.x, steered);
  assert.equal((await game.advance(120)).phase, 'over');
  await thumb.end();
  assert.equal((await game.advance(0.1)).phase, 'over');
});

test('with `controls` there is one pause button, and a paused game offers no Resume', async () => {
  const game = await openGame('controls');
  await game.page.mouse.click(320, 130);
  await game.hudPart('.game:not(:has(.action))');
  assert.equal((await game.page.$$('fx-breakout >>> button')).length, 1);
  await game.page.click('fx-breakout >>> [part=controls]');
  await game.hudPart('[part=message]:has(.title):not(:has(.action))');
  await game.page.click('fx-breakout >>> [part=controls]');
  await game.hudPart('[part=message] .action');
});

test('the paddle comes into view when the focus arrives after the start', async () => {
  const game = await openGame('style="margin-top: 400px"', PHONE);
  await game.onTag((tag) => tag.start());
  await game.hudPart(':host(:state(playing)) [part=bar]');
  await game.onTag((tag) => tag.focus({ preventScroll: true }));
  await game.page.waitForFunction(() => scrollY === 300);
});

test('a game that is taller than the window keeps its bar in view', async () => {
  const game = await openGame('style="height: 480px"', { ...PHONE, width: 750, height: 342 });
  await game.page.touchscreen.tap(375, 250);
  await game.page.waitForFunction(() => scrollY === 138);
  const bar = await game.hudPart('[part=bar]:has(button)');
  assert.equal((await bar.boundingBox()).y, 0);
});

test('the hint names the start key, and Tab in play moves the focus to a button that stays', async () => {
  const game = await openGame('autofocus');
  const { keyboard } = game.page;
  assert.match(await (await game.hudPart('.hint')).evaluate((hint) => hint.textContent), /Space/);
  await keyboard.press('Space');
  await game.hudPart('button');
  await keyboard.press('Tab');
  await game.hudPart('button[aria-label=Resume]:focus');
  await keyboard.press('Enter');
  await game.hudPart(':host(:state(playing)) [part=canvas]:focus');
  await keyboard.press('Tab');
  await game.hudPart('button[aria-label=Resume]:focus');
  await game.onTag((tag) => tag.reset());
  await game.hudPart('[part=canvas]:focus');
});

test('an automatic dark theme changes neither HUD', async () => {
  const page = await site.open(
    `<fx-breakout preset="paper" style="height: 240px"></fx-breakout>
    <fx-coaster paused hud color-by="speed" style="height: 160px"></fx-coaster>`,
    { width: 320, height: 400 },
  );
  await tagsReady(page);
  const parts = ['fx-breakout >>> .score', 'fx-breakout >>> .action span', 'fx-coaster >>> .ramp'];
  const capture = async () => {
    const pixels = [];
    for (const selector of parts) {
      const part = await page.waitForSelector(selector, { visible: true });
      await tagsReady(page);
      pixels.push(PNG.sync.read(Buffer.from(await part.screenshot())).data);
    }
    return Buffer.concat(pixels);
  };
  const light = await capture();
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  await (
    await page.createCDPSession()
  ).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  const dark = await capture();
  assert.equal(dark.filter((value, at) => Math.abs(value - light[at]) > 64).length, 0);
  await page.close();
});

test('the 404 example shows the whole game on a phone that is turned sideways', async () => {
  const page = await site.open('', { ...PHONE, width: 750, height: 342, scripts: [] });
  await page.goto(`${site.origin}/demo/examples/404.html`);
  const { y, height } = await (await page.$('fx-breakout')).boundingBox();
  assert.ok(y >= 0 && y + height <= 342 && height > 300, `from ${y}, ${height} px high`);
  await page.close();
});
