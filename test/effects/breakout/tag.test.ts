import { expect } from '@open-wc/testing';
import { differingFraction, blobPixels, pixelAt, pixelFraction } from '../../support/pixels.js';
import { loadTag, mount, nextFrames, waitUntil } from '../../support/tags.js';
import { loadTestFonts } from './fonts.js';
import { TWO_LEVELS } from './levelsets.js';

await loadTag('breakout');
await loadTestFonts();

const game = (attributes = '', style = '', inside = '') =>
  mount(
    `<fx-breakout ${attributes} paused loading="eager" style="width: 480px; height: 360px; font-family: Boxes; ${style}">${inside}</fx-breakout>`,
  );
const textOf = (tag, selector) =>
  tag.shadowRoot.querySelector(selector)?.textContent.replace(/\s+/g, ' ').trim();
const urlOf = (...parts) => URL.createObjectURL(new Blob(parts));
const isRed = (red, green, blue) => red > 150 && green < 70 && blue < 70;

async function imageUrl(width, height, draw) {
  const canvas = new OffscreenCanvas(width, height);
  draw(canvas.getContext('2d'));
  return URL.createObjectURL(await canvas.convertToBlob());
}

/** The shares of the picture's width and height that its opaque pixels span. */
function extentOf({ data, width, height }) {
  const [columns, rows] = [new Set(), new Set()];
  for (let at = 0; at < width * height; at++)
    if (data[4 * at + 3] > 128) [columns.add(at % width), rows.add(Math.floor(at / width))];
  return [columns.size / width, rows.size / height];
}

describe('<fx-breakout>', () => {
  it('says on its events whether it is playing itself', async () => {
    for (const autoplay of [true, false]) {
      const tag = await game(`autoplay="${autoplay}"`);
      const flags = new Set();
      tag.addEventListener('fx-score', (event) => flags.add(event.autoplay));
      tag.start();
      await tag.advance(4);
      expect([...flags]).to.eql([autoplay]);
    }
  });

  it('keeps the layout of its HUD under inherited text styles', async () => {
    const widths = [];
    for (const style of ['', 'text-indent: 2em; word-spacing: 9px; white-space: pre-wrap']) {
      const tag = await game('paused="false"', style);
      await waitUntil(() => textOf(tag, '.action'));
      widths.push(
        ['.score', '.action'].map((part) => tag.shadowRoot.querySelector(part).offsetWidth),
      );
    }
    expect(widths[1]).to.eql(widths[0]);
  });

  it('waits for the visitor without drawing', async () => {
    const tag = await mount('<fx-breakout style="width: 480px"></fx-breakout>');
    await nextFrames(3);
    const before = await tag.inspect();
    await nextFrames(10);
    expect(await tag.inspect()).to.eql(before);
    expect(before).to.include({
      phase: 'ready',
      score: 0,
      lives: 3,
      level: 1,
      levels: 12,
      bricks: 112,
    });
    expect(tag.offsetHeight).to.equal(360);
    expect(textOf(tag, '.score')).to.equal('Score 00000');
  });

  it('is as it was after it has been out of view', async () => {
    const tag = await game();
    for (const display of ['none', 'block']) {
      tag.style.display = display;
      await nextFrames(3);
    }
    expect((await tag.inspect()).paddle.x).to.equal(0);
  });

  it('shows the classic pieces where the reference camera sees them', async () => {
    const picture = await blobPixels(await game('preset="classic"', 'width: 800px; height: 600px'));
    const [sine, cosine] = [Math.sin, Math.cos].map((of) => of((50 * Math.PI) / 180));
    const channelsAt = (x, y, z) => {
      const scale = 300 / Math.tan(Math.PI / 8) / ((30 - y) * sine + (28 - z) * cosine);
      const pixel = pixelAt(
        picture,
        400 + x * scale,
        300 - ((28 - z) * sine - (30 - y) * cosine) * scale,
      );
      return pixel
        .slice(0, 3)
        .map((channel) => Math.round(channel / 255))
        .join('');
    };
    const rows = [0, 1, 2, 3, 4, 5, 6].map((row) => channelsAt(-15 + 4 * row, 1, row - 13));
    expect(rows).to.eql(['100', '100', '110', '010', '011', '001', '101']);
    expect([channelsAt(8.25, 0.5, 0.2), channelsAt(-3.5, 0.6, 13), channelsAt(-5, 0.6, 13)]).to.eql(
      ['100', '001', '000'],
    );
  });

  it('leaves an imprint of a broken text', async () => {
    const tag = await game(
      'text="H" colors="red" floor-color="#fff" paddle-color="blue" paddle-width="32" camera="top"',
    );
    const isImprint = (red, green, blue) =>
      red > 240 && Math.max(green, blue) < 175 && Math.min(green, blue) > 135;
    const before = pixelFraction(await blobPixels(tag), isImprint);
    tag.start();
    while ((await tag.inspect()).phase !== 'cleared') await tag.advance(0.5);
    expect(pixelFraction(await blobPixels(tag), isImprint)).to.be.above(before + 0.02);
  });

  it('fills a portrait box, and fits a wide one', async () => {
    for (const attributes of ['', 'preset="classic"', 'camera="top"']) {
      const upright = extentOf(
        await blobPixels(await game(attributes, 'width: 180px; height: 380px')),
      );
      expect(Math.min(...upright), attributes).to.be.within(0.94, 0.999);
    }
    const [across, down] = extentOf(
      await blobPixels(await game('', 'width: 700px; height: 200px')),
    );
    expect([across < 0.6, down > 0.9 && down < 1]).to.eql([true, true]);
  });

  it('reaches the same state at 30, 60 and 144 Hz', async () => {
    const states = [];
    for (const hertz of [30, 60, 144]) {
      const tag = await game('autoplay ball-speed="300"', 'width: 40px; height: 30px');
      await Promise.all(Array.from({ length: hertz / 6 }, () => tag.advance(1 / hertz)));
      states.push({ ...(await tag.inspect()), frames: 0 });
    }
    expect(states[0].score).to.be.above(0);
    expect(states).to.eql([states[0], states[0], states[0]]);
  });

  it('draws the same picture by partial updates as by a full redraw', async () => {
    for (const attributes of ['level="9"', 'text="404" camera="top"', 'preset="classic"']) {
      const mountSmall = () => game(`autoplay ${attributes}`, 'width: 240px; height: 180px');
      const [patched, fresh] = [await mountSmall(), await mountSmall()];
      for (let second = 0; second < 4; second++) await patched.advance(4);
      await fresh.advance(16);
      fresh.floorColor = 'red';
      await fresh.inspect();
      fresh.floorColor = null;
      expect(
        differingFraction(await blobPixels(patched), await blobPixels(fresh)),
        attributes,
      ).to.equal(0);
    }
  });

  it('fires each event with the score, lives and level, and shows and announces game over', async () => {
    const tag = await game(
      'layout="a" lives="1" paddle-width="1" power-ups="none"',
      '',
      '<a slot="gameover" href="/">Home</a>',
    );
    const events = [];
    for (const name of ['score', 'clear', 'miss', 'gameover'])
      tag.addEventListener(`fx-${name}`, ({ score, lives, level }) =>
        events.push([name, score, lives, level]),
      );
    expect(tag.firstChild.checkVisibility()).to.equal(false);
    tag.start();
    await tag.advance(2);
    tag.layout = 'a/E';
    tag.start();
    await tag.advance(20);
    expect(events.slice(0, 2)).to.eql([
      ['score', 80, 1, 1],
      ['clear', 80, 1, 1],
    ]);
    expect(events.slice(2)).to.eql([
      ['miss', 0, 0, 1],
      ['gameover', 0, 0, 1],
    ]);
    await waitUntil(() => textOf(tag, '[aria-live=polite]') === 'Game over. Score 0.');
    expect(tag.firstChild.checkVisibility()).to.equal(true);
  });

  async function lostGame(attributes, inside) {
    const tag = await game(`layout="a/E" lives="1" paddle-width="1" ${attributes}`, '', inside);
    tag.start();
    await tag.advance(20);
    await waitUntil(() => textOf(tag, '.card'));
    return tag;
  }

  describe('a campaign', () => {
    const SLOTS = '<p slot="won">Coupon</p><p slot="gameover">Sorry</p>';
    const WINNABLE = 'layout="aaaa" paddle-width="32" power-ups="none" ball-speed="100"';
    const shown = (tag) =>
      [...tag.children].filter((child) => child.checkVisibility()).map(({ slot }) => slot);

    async function playToTheEnd(attributes, inside = SLOTS) {
      const tag = await game(attributes, 'width: 160px; height: 120px', inside);
      const endings = [];
      tag.addEventListener('fx-gameover', ({ won, level }) => endings.push({ won, level }));
      tag.start();
      while (!endings.length) await tag.advance(2);
      return { tag, ending: endings[0] };
    }

    it('shows the prize to a winner, in place of `gameover`', async () => {
      const { tag, ending } = await playToTheEnd(`${WINNABLE} win-after="2"`);
      await waitUntil(() => textOf(tag, '.card'));
      expect([ending, shown(tag)]).to.eql([{ won: true, level: 2 }, ['won']]);
      expect(await tag.inspect()).to.include({ phase: 'over', won: true });
      tag.querySelector('[slot=won]').remove();
      expect(shown(tag)).to.eql(['gameover']);
    });

    it('never shows it to a loser, nor when the game plays itself', async () => {
      const loser = await lostGame('win-after="1"', SLOTS);
      expect([(await loser.inspect()).won, shown(loser)]).to.eql([false, ['gameover']]);
      const { tag, ending } = await playToTheEnd(`${WINNABLE} win-after="1" autoplay`);
      await waitUntil(() => textOf(tag, '.score') !== 'Score 00000');
      expect([ending.won, shown(tag)]).to.eql([false, []]);
    });

    it('paints a black or white logo in `colors`', async () => {
      for (const ink of ['#000', '#fff']) {
        const src = await imageUrl(20, 20, (context) => {
          context.fillStyle = ink;
          context.fillRect(2, 2, 16, 8);
        });
        const picture = await blobPixels(await game(`src="${src}" colors="red"`));
        expect(pixelFraction(picture, isRed), ink).to.be.above(0.05);
      }
    });

    it('draws images for the ball, which spins, and for the paddle', async () => {
      const bar = (color) =>
        imageUrl(64, 64, (context) => {
          context.fillStyle = color;
          context.fillRect(0, 28, 64, 8);
        });
      const isGreen = (red, green, blue) => green > 200 && red < 70 && blue < 70;
      const tag = await game(
        `layout="a" colors="blue" ball-src="${await bar('red')}" paddle-src="${await bar('black')}" paddle-color="lime"`,
      );
      const ballShape = async () => {
        const { data, width, height } = await blobPixels(tag);
        const red = data.map((_, at) => (isRed(...data.subarray(at - 3, at)) ? 255 : 0));
        const [across, down] = extentOf({ data: red, width, height });
        return (across * width) / (down * height);
      };
      expect(await ballShape()).to.be.above(4);
      expect(pixelFraction(await blobPixels(tag), isGreen)).to.be.above(0.005);
      tag.start();
      await tag.advance(0.24);
      expect(await ballShape()).to.be.below(0.5);
      tag.paddleSrc = urlOf('no image');
      await waitUntil(() => tag.errors.length);
      expect(tag.errors[0].message).to.contain('paddle-src');
    });

    it('makes a whole table from two colours, and leaves a floor that is set', async () => {
      const tag = await game('colors="#060 red"');
      const floor = async () => pixelAt(await blobPixels(tag), 240, 240);
      const [red, green, blue] = await floor();
      expect(green).to.be.within(Math.max(red, blue) + 1, 90);
      const { data, width } = await blobPixels(tag);
      const isReddish = (red, green, blue) => red > 200 && red > 1.5 * Math.max(green, blue);
      expect(pixelFraction({ data: data.subarray(4 * width * 250) }, isReddish)).to.be.above(0.01);
      tag.floorColor = 'white';
      expect(Math.min(...(await floor()))).to.be.above(220);
    });

    it("writes the score and messages in the tag's font", async () => {
      const tag = await lostGame('');
      for (const part of ['.score', '.title'])
        expect(getComputedStyle(tag.shadowRoot.querySelector(part)).fontFamily).to.equal('Boxes');
    });
  });

  it('keeps the score bar of a lost game through a change of preset', async () => {
    const tag = await lostGame('');
    Object.assign(tag, { preset: 'candy', lives: null });
    expect(await tag.inspect()).to.include({ phase: 'over', lives: 0 });
    tag.start();
    expect(await tag.inspect()).to.include({ phase: 'playing', lives: 5 });
  });

  it('shows no Play button that a click would not reach', async () => {
    for (const attributes of ['', 'autoplay', 'paused="false" pointer="none"']) {
      const tag = await game(attributes);
      await waitUntil(() => textOf(tag, '.score'));
      expect(textOf(tag, '.action'), attributes).to.equal(undefined);
      Object.assign(tag, { paused: false, pointer: 'self' });
      await waitUntil(() => textOf(tag, '.action') === 'Play');
    }
  });

  it('leaves the paddle uncovered in a small box', async () => {
    const tag = await game(
      'paused="false" controls rows="30" paddle-width="32" paddle-color="red" floor-color="#000" colors="blue" rules="classic" camera="top"',
    );
    for (const [width, height] of [
      [160, 120],
      [300, 150],
      [200, 300],
      [480, 360],
    ]) {
      Object.assign(tag.style, { width: `${width}px`, height: `${height}px` });
      const picture = await blobPixels(tag);
      const box = tag.getBoundingClientRect();
      const coversPaddle = (part) => {
        const { top, bottom } = part.getBoundingClientRect();
        const rows = picture.data.subarray(
          4 * width * Math.ceil(top - box.top),
          4 * width * Math.floor(bottom - box.top),
        );
        return (
          part.checkVisibility({ visibilityProperty: true }) &&
          pixelFraction({ data: rows }, isRed) > 0.005
        );
      };
      const parts = () => [...tag.shadowRoot.querySelectorAll('.action, .hint, [part=controls]')];
      await waitUntil(() => parts().length === 3 && !parts().some(coversPaddle));
    }
    const hint = tag.shadowRoot.querySelector('.hint');
    await waitUntil(() => hint.checkVisibility({ visibilityProperty: true }));
  });

  it('makes the game-over card light or dark to suit the link on it', async () => {
    for (const [attributes, link, isLight] of [
      ['', '', false],
      ['', 'color: #0645ad', true],
      ['preset="paper"', '', true],
      ['preset="paper"', 'color: #8cf', false],
    ]) {
      const tag = await lostGame(
        attributes,
        `<a slot="gameover" href="/" style="${link}">Home</a>`,
      );
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.fillStyle = getComputedStyle(tag.shadowRoot.querySelector('.card')).backgroundColor;
      context.fillRect(0, 0, 1, 1);
      expect(context.getImageData(0, 0, 1, 1).data[1] > 128).to.equal(isLight, link);
    }
  });

  it('calls a score the new best only when it beats the old one', async () => {
    const play = async (best) => {
      const tag = await game(`lives="1" paddle-width="1" power-ups="none" best="${best}"`);
      tag.addEventListener('fx-score', ({ score }) => (tag.best = Math.max(tag.best, score)));
      tag.start();
      await tag.advance(60);
      await waitUntil(() => textOf(tag, '.card'));
      return [textOf(tag, '.card small'), (await tag.inspect()).score];
    };
    const [label, score] = await play(1);
    expect(label).to.equal('New best');
    expect(await play(score)).to.eql(['Score', score]);
  });

  it('formats numbers by `lang`, and keeps its strings as text', async () => {
    const tag = await game(
      `paused="false" lang="ar-EG" best="123456" strings='{"score": "<i>Points</i>", "start": "Go"}'`,
    );
    await waitUntil(() => textOf(tag, '.action') === 'Go');
    expect([textOf(tag, '.score'), textOf(tag, '.best')]).to.eql([
      '<i>Points</i> ٠٠٠٠٠',
      'Best ١٢٣٤٥٦',
    ]);
  });

  it('changes its text at most ten times a second, and ends on the true score', async () => {
    const tag = await game(
      'autoplay ball-speed="100" paddle-width="32"',
      'width: 80px; height: 60px',
    );
    let [changes, scores] = [0, 0];
    const options = { subtree: true, characterData: true };
    new MutationObserver(() => changes++).observe(tag.shadowRoot.querySelector('.score'), options);
    tag.addEventListener('fx-score', () => scores++);
    const startMs = performance.now();
    await tag.advance(60);
    const { score } = await tag.inspect();
    await waitUntil(() => textOf(tag, '.score') === `Score ${score}`);
    expect(scores).to.be.above(200);
    expect(changes).to.be.at.most(1 + (performance.now() - startMs) / 95);
  });

  it('keeps a game going through a change of size, colour or font', async () => {
    const tag = await game('text="404"');
    tag.start();
    await tag.advance(1);
    const { bricks, score, balls } = await tag.inspect();
    Object.assign(tag.style, { width: '200px', fontStyle: 'italic' });
    tag.colors = 'red';
    await nextFrames(2);
    expect(await tag.inspect()).to.deep.include({ phase: 'playing', bricks, score, balls });
    expect(pixelFraction(await blobPixels(tag), isRed)).to.be.above(0.03);
  });

  describe('content', () => {
    it("spells a text in the tag's font, or says why not", async () => {
      const tag = await game('text="I"');
      const { bricks } = await tag.inspect();
      tag.style.fontFamily = 'Slab';
      await waitUntil(async () => (await tag.inspect()).bricks > 1.5 * bricks);
      expect(tag.errors).to.eql([]);
      tag.style.fontFamily = 'Boxes';
      tag.text = '\u200b';
      await waitUntil(() => tag.errors.length);
      expect(tag.errors[0].message).to.contain('nothing to see');
    });

    it('makes bricks of an image, in its colours and with its gaps', async () => {
      const src = await imageUrl(10, 10, (context) => {
        context.fillStyle = 'red';
        context.fillRect(1, 1, 6, 4);
        context.clearRect(2, 2, 2, 2);
      });
      const tag = await game(`src="${src}"`);
      expect(await tag.inspect()).to.include({ bricks: 20, levels: 1 });
      expect(pixelFraction(await blobPixels(tag), isRed)).to.be.above(0.05);
    });

    it('leaves out the plain background of a logo', async () => {
      const src = await imageUrl(40, 30, (context) => {
        context.fillStyle = 'white';
        context.fillRect(0, 0, 40, 30);
        context.fillStyle = 'red';
        context.fillRect(10, 10, 20, 8);
      });
      expect(await (await game(`src="${src}"`)).inspect()).to.include({ bricks: 160 });
    });

    it('gives any size of image a playable number of bricks', async () => {
      const tag = await game();
      for (const [width, height, least, most] of [
        [1, 1, 1, 1],
        [64, 64, 4096, 4096],
        [2000, 1500, 1200, 1600],
        [3000, 20, 128, 256],
        [20, 3000, 64, 64],
      ]) {
        tag.src = await imageUrl(width, height, (context) => context.fillRect(0, 0, width, height));
        expect((await tag.inspect()).bricks, `${width}×${height}`).to.be.within(least, most);
      }
    });

    it('reads a levelset whose names are not UTF-8, from the level asked for', async () => {
      const [before, after] = TWO_LEVELS.split('Gate');
      const tag = await game(`level="2" src="${urlOf(before, Uint8Array.of(0xe9, 0xff), after)}"`);
      expect(await tag.inspect()).to.include({ levels: 2, level: 2, bricks: 14 });
      expect(tag.errors).to.eql([]);
    });

    it('has an error for `level` only while there is no such level', async () => {
      const tag = await game('level="2" layout="a"');
      await waitUntil(() => tag.matches(':state(error)'));
      tag.layout = null;
      await waitUntil(() => !tag.matches(':state(error)'));
      expect(await tag.inspect()).to.include({ level: 2 });
    });

    it('refuses bad content with the reason, and goes on with its own levels', async () => {
      const refusals = [
        [`src="${urlOf(TWO_LEVELS.replace('xyz', 'xQz'))}"`, 'line 7'],
        [`src="${urlOf('a'.repeat(2_000_001))}"`, 'limit of 2 MB'],
        [`src="${await imageUrl(9, 9, () => undefined)}"`, 'transparent'],
        [`src="${urlOf('%PDF-1.7')}"`, 'not an image or a levelset'],
        ['layout="aa/aQ"', 'row 2'],
        ['level="13"', 'the last level is 12'],
      ];
      for (const [attribute, reason] of refusals) {
        const tag = await game(attribute);
        await waitUntil(() => tag.errors.length);
        expect(tag.errors.map(({ message }) => message).join()).to.contain(reason);
        expect(await tag.inspect()).to.include({ bricks: 112, level: 1 });
      }
    });
  });
});
