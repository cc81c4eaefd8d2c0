import { expect, oneEvent } from '@open-wc/testing';
import { polygonArea } from '../../../src/effects/softbody/sim/polygon.js';
import {
  differingFraction,
  intersectionOverUnion,
  blobPixels,
  pixelAt,
  readPixels,
  pixelFraction,
} from '../../support/pixels.js';
import { mount, waitUntil } from '../../support/tags.js';
import { bodiesOf, boundsOf, jelly } from './jelly-tag.js';

const svg = (content, size = 'viewBox="0 0 100 100"') =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>`)}`;
/** A ring with a hole, a thin stroke and a separate dot, off centre in a wide frame. */
const LOGO = svg(
  `<circle cx="50" cy="55" r="30" fill="none" stroke="#e33" stroke-width="12"/>
  <path d="M100 20l60 60" stroke="#06c" stroke-width="3"/><circle cx="170" cy="25" r="9" fill="#0a5"/>`,
  'width="200" height="100"',
);

function png(width, height, paint = () => {}, type = 'image/png') {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint(canvas.getContext('2d'));
  return canvas.toDataURL(type, 0.8);
}
const solid = (color, width = 40, height = 40) =>
  png(width, height, (context) =>
    Object.assign(context, { fillStyle: color }).fillRect(0, 0, width, height),
  );

const RING_AREA = Math.PI * (50 ** 2 - 30 ** 2);
/** Two rings, 240 px across together, as a JPEG of 300×140. */
const RINGS_ON_WHITE = png(
  300,
  140,
  (context) => {
    Object.assign(context, { fillStyle: '#fff', strokeStyle: '#138', lineWidth: 20 }).fillRect(
      0,
      0,
      300,
      140,
    );
    for (const x of [80, 220])
      context.stroke(new Path2D(`M${x} 30a40 40 0 0 0 0 80a40 40 0 0 0 0-80`));
  },
  'image/jpeg',
);

describe('<fx-softbody>', () => {
  it('shows a face at once, which falls, hits the floor and rests', async () => {
    const tag = await jelly();
    const events = [];
    for (const type of ['fx-impact', 'fx-rest'])
      tag.addEventListener(type, (event) => events.push(event));
    const picture = await blobPixels(tag);
    expect(pixelFraction(picture)).to.be.above(0.1);
    expect(
      pixelFraction(picture, (red, _green, _blue, alpha) => alpha === 255 && red < 60),
    ).to.be.above(0.002);
    await tag.advance(8);
    expect((await bodiesOf(tag))[0].asleep).to.equal(true);
    expect(events[0]).to.include({ type: 'fx-impact', body: 0 });
    expect(events[0].speed).to.be.above(300);
    expect(events.filter(({ type }) => type === 'fx-rest')).to.deep.equal([events.at(-1)]);
  });

  it('draws `classic` as a flat, outlined circle of 20 points', async () => {
    const tag = await jelly('preset="classic" colors="lime" outline-color="blue"');
    const [body] = await bodiesOf(tag);
    const { x, y, left, width } = boundsOf(body);
    const picture = await blobPixels(tag);
    expect(body.outline).to.have.length(20);
    expect(width).to.be.closeTo(100, 0.1);
    expect(
      pixelFraction(picture, (...color) => String(color) === '0,255,0,255') * 400 * 300,
    ).to.be.closeTo(Math.PI * 47.5 ** 2, 100);
    expect(pixelAt(picture, left + 1, y)[2]).to.be.above(240);
    expect(pixelAt(picture, x, y)).to.deep.equal([0, 255, 0, 255]);
  });

  it('is in the same state at 30, 60 and 144 Hz', async () => {
    const states = [];
    for (const rate of [30, 60, 144]) {
      const tag = await jelly('count="3" size="40"');
      await tag.advance(0.5);
      await Promise.all(Array.from({ length: rate / 6 }, () => tag.advance(1 / rate)));
      states.push(await bodiesOf(tag));
    }
    expect(states[1]).to.deep.equal(states[0]);
    expect(states[2]).to.deep.equal(states[0]);
  });

  it('leaps at a kick, dents at a poke, and refuses a poke at nothing', async () => {
    const tag = await jelly();
    await tag.advance(8);
    const resting = boundsOf((await bodiesOf(tag))[0]);
    tag.poke(resting.x, resting.top + 5);
    await tag.advance(0.07);
    expect(boundsOf((await bodiesOf(tag))[0]).top).to.be.above(resting.top + 5);
    await tag.advance(8);
    tag.kick();
    await tag.advance(0.3);
    expect(boundsOf((await bodiesOf(tag))[0]).y).to.be.below(resting.y - 60);
    tag.poke(NaN, 1);
    expect((await oneEvent(tag, 'fx-error')).message).to.contain('poke(NaN, 1)');
  });

  it('crops a photo to a circle, upright and unsquashed', async () => {
    const photo = png(300, 100 * 1.5, (context) => {
      const fill = (fillStyle, ...box) => Object.assign(context, { fillStyle }).fillRect(...box);
      fill('#00f', 0, 0, 300, 150);
      fill('#f00', 150, 0, 37.5, 75);
      fill('#0f0', 0, 0, 70, 150);
    });
    const tag = await jelly(`src="${photo}" size="200" gloss="0" gravity="0"`);
    const picture = await blobPixels(tag);
    expect(polygonArea((await bodiesOf(tag))[0].outline)).to.be.closeTo(Math.PI * 100 ** 2, 400);
    expect(pixelAt(picture, 245, 140)).to.deep.equal([255, 0, 0, 255]);
    for (const [x, y] of [
      [255, 140],
      [245, 160],
      [195, 140],
    ])
      expect(pixelAt(picture, x, y)).to.deep.equal([0, 0, 255, 255]);
    expect(pixelAt(picture, 110, 60)[3]).to.equal(0);
  });

  it('makes a body of a 1×1 image and of a 50:1 banner', async () => {
    for (const src of [solid('red', 1, 1), solid('red', 1000, 20)]) {
      const tag = await jelly(`src="${src}"`);
      await tag.advance(10);
      expect(tag.errors).to.deep.equal([]);
      expect((await bodiesOf(tag))[0].asleep).to.equal(true);
      expect(
        pixelFraction(await blobPixels(tag), (red, green) => red > 150 && green < 100),
      ).to.be.above(0.01);
    }
  });

  it('says so when an image is fully transparent, and shows the face', async () => {
    const tag = await jelly(`src="${png(20, 20)}"`);
    await waitUntil(() => tag.errors.length);
    expect(tag.errors[0].attribute).to.equal('src');
    expect(tag.errors[0].message).to.contain('fully transparent');
    expect(pixelFraction(await blobPixels(tag))).to.be.above(0.1);
  });

  it('clears the error of a transparent image once that is removed', async () => {
    const tag = await jelly('', `<img slot="jelly" src="${png(20, 20)}">`);
    await waitUntil(() => tag.matches(':state(error)'));
    expect(tag.errors[0].message).to.contain('data:image/png');
    tag.firstElementChild.remove();
    await waitUntil(() => !tag.matches(':state(error)'));
  });

  it('cuts a logo out of its plain background, holes included, without a fringe', async () => {
    const tag = await jelly(`src="${RINGS_ON_WHITE}" gravity="0" gloss="0" shadow="0" size="240"`);
    const picture = await blobPixels(tag);
    expect(
      pixelFraction(picture, (red, _green, _blue, alpha) => alpha > 128 && red > 110),
    ).to.be.below(1e-4);
    expect(pixelFraction(picture, (...color) => color[3] > 128) * 400 * 300).to.be.closeTo(
      2 * RING_AREA,
      600,
    );
  });

  it('leaves a photo its plain background', async () => {
    const photo = png(100, 100, (context) => {
      Object.assign(context, { fillStyle: '#fff' }).fillRect(0, 0, 100, 100);
      for (let i = 0; i < 3600; i++) {
        const [x, y] = [i % 60, Math.floor(i / 60)];
        context.fillStyle = `rgb(${3 * x}, ${3 * y}, ${100 + (i % 7)})`;
        context.fillRect(20 + x, 20 + y, 1, 1);
      }
    });
    const tag = await jelly(`src="${photo}" size="200" gloss="0" gravity="0"`);
    expect(pixelAt(await blobPixels(tag), 200, 60)).to.deep.equal([255, 255, 255, 255]);
  });

  it('lands a loose word in reading order', async () => {
    const tag = await jelly('text="IIIIIIIIII"');
    await tag.advance(4);
    const lefts = (await tag.inspect()).bodies.map(({ outline }) =>
      Math.min(...outline.map(([x]) => x)),
    );
    expect(lefts).to.have.length(10);
    expect(lefts).to.deep.equal(lefts.toSorted((first, second) => first - second));
  });

  it('makes a body of each grapheme, in order, and uses the colours in turn', async () => {
    const tag = await jelly('text="II I&#x301;" colors="red, blue" gloss="0" anchored');
    const places = (await bodiesOf(tag)).map((body) => boundsOf(body));
    expect(places).to.have.length(3);
    expect(places[0].x).to.be.below(places[1].x);
    const picture = await blobPixels(tag);
    const bleed = (picture.width - 400) / 2;
    const centers = places.slice(0, 2).map(({ x, y }) => pixelAt(picture, x + bleed, y + bleed));
    expect(centers[1]).to.deep.equal([0, 0, 255, 255]);
    expect(pixelFraction(picture, (...color) => String(color) === '255,0,0,255')).to.be.above(
      0.002,
    );
  });

  it('refuses more than 200 bodies, and names the limit', async () => {
    for (const [attribute, attributes] of [
      ['text', `text="${'a'.repeat(201)}"`],
      ['count', 'text="abc" count="100"'],
    ]) {
      const tag = await jelly(attributes);
      await waitUntil(() => tag.errors.length);
      expect(tag.errors[0].attribute).to.equal(attribute);
      expect(tag.errors[0].message).to.contain('limit of 200');
    }
  });

  it('clears the error of a count once there are few enough bodies for it', async () => {
    const tag = await jelly('text="abc" count="70"');
    await waitUntil(() => tag.matches(':state(error)'));
    tag.text = 'a';
    expect(await bodiesOf(tag)).to.have.length(70);
    expect(tag.matches(':state(error)')).to.equal(false);
  });

  it('takes the file that a slotted <picture> has chosen', async () => {
    const sources = `<source srcset="${solid('blue')}"><img src="${solid('red')}">`;
    const tag = await jelly('gloss="0"', `<picture slot="jelly">${sources}</picture>`);
    expect(
      pixelFraction(await blobPixels(tag), (red, _green, blue) => blue - red === 255),
    ).to.be.above(0.03);
  });

  it('adds a late image without moving the others', async () => {
    const { send } = XMLHttpRequest.prototype;
    let release;
    XMLHttpRequest.prototype.send = function () {
      XMLHttpRequest.prototype.send = send;
      release = () => send.call(this);
    };
    const images = ['red', 'blue'].map((color) => `<img slot="jelly" src="${solid(color)}">`);
    const tag = await jelly('anchored', images.join(''));
    const early = await bodiesOf(tag);
    expect(early).to.have.length(1);
    release();
    await waitUntil(async () => (await bodiesOf(tag)).length === 2);
    expect((await bodiesOf(tag))[1]).to.deep.equal(early[0]);
  });

  it('follows slotted images live, and leaves the other bodies where they are', async () => {
    const tag = await jelly(
      'size="80" gloss="0"',
      `<img slot="jelly" alt="Red" src="${solid('red')}">`,
    );
    await tag.advance(8);
    const [first] = await bodiesOf(tag);
    tag.insertAdjacentHTML(
      'beforeend',
      `<img slot="jelly" alt="Blue" src="${solid('blue')}"><img slot="jelly" src="/missing.png">`,
    );
    const bodies = await bodiesOf(tag);
    expect(bodies).to.have.length(2);
    expect(boundsOf(bodies[0]).x).to.be.closeTo(boundsOf(first).x, 0.01);
    expect(boundsOf(bodies[0]).bottom).to.be.closeTo(boundsOf(first).bottom, 1);
    await waitUntil(() => tag.errors.length);
    expect(tag.errors[0].message).to.match(/missing\.png.*404/);
    tag.firstElementChild.remove();
    const picture = await blobPixels(tag);
    expect(pixelFraction(picture, (red) => red === 255)).to.equal(0);
    expect(pixelFraction(picture, (_red, _green, blue) => blue === 255)).to.be.above(0.03);
  });
});

describe('<fx-softbody anchored>', () => {
  it('takes the size that an <img> takes', async () => {
    for (const style of ['height: 40px', 'width: 90px', 'width: 50px; height: 70px', '']) {
      const tag = await mount(
        `<p><fx-softbody anchored src="${LOGO}" style="${style}"></fx-softbody><img src="${LOGO}" style="${style}"></p>`,
      );
      const image = tag.nextElementSibling;
      await image.decode();
      const [ours, theirs] = [tag, image].map((element) => element.getBoundingClientRect());
      expect([ours.width, ours.height, ours.bottom], style).to.deep.equal([
        theirs.width,
        theirs.height,
        theirs.bottom,
      ]);
    }
  });

  it('leaves its padding free, as an <img> does', async () => {
    const frame = 'padding: 15px; border: 2px solid';
    for (const size of ['height: 40px', 'box-sizing: border-box; height: 74px']) {
      const tag = await mount(
        `<fx-softbody anchored src="${LOGO}" style="${size}; ${frame}"></fx-softbody>`,
      );
      const box = tag.shadowRoot.querySelector('[part=canvas]');
      expect([tag.offsetWidth, tag.offsetHeight], size).to.deep.equal([114, 74]);
      expect([box.offsetLeft, box.offsetTop, box.offsetWidth, box.offsetHeight]).to.deep.equal([
        15, 15, 80, 40,
      ]);
    }
  });

  it('has every pixel where an <img> has it, before and after a kick', async () => {
    const tag = await jelly(`anchored src="${LOGO}"`);
    const before = await blobPixels(tag);
    const bleed = (before.width - 400) / 2;
    const image = Object.assign(new Image(), { src: LOGO });
    await image.decode();
    const canvas = new OffscreenCanvas(before.width, before.height);
    canvas.getContext('2d').drawImage(image, bleed, bleed + 50, 400, 200);
    expect(intersectionOverUnion(before, readPixels(canvas))).to.be.above(0.98);
    expect(pixelAt(before, bleed + 40, bleed + 160)).to.deep.equal([0xee, 0x33, 0x33, 255]);
    tag.kick();
    await tag.advance(0.1);
    expect(intersectionOverUnion(before, await blobPixels(tag))).to.be.below(0.7);
    await tag.advance(6);
    expect(differingFraction(before, await blobPixels(tag))).to.equal(0);
  });

  it('shows all of a logo on a plain background, where an <img> has it', async () => {
    const tag = await jelly(`anchored src="${RINGS_ON_WHITE}"`);
    const picture = await blobPixels(tag);
    const bleed = (picture.width - 400) / 2;
    const reds = [5, 53, 107, 347, 395].map((x) => pixelAt(picture, bleed + x, bleed + 150)[0]);
    expect(reds.map((red) => red > 128)).to.deep.equal([true, false, true, false, true]);
  });

  it('keeps the rectangle of an opaque drawing', async () => {
    const tag = await jelly(
      `anchored src="${svg('<rect width="4" height="3"/>', 'viewBox="0 0 4 3"')}"`,
    );
    expect(polygonArea((await bodiesOf(tag))[0].outline) / (400 * 300)).to.be.closeTo(1, 0.02);
  });
});

describe('the text of <fx-softbody>', () => {
  const line = async (text, style = '') => {
    const tag = await mount(
      `<fx-softbody paused anchored size="20" text="${text}" style="width: 400px; height: 60px; font: 20px Bars; ${style}"></fx-softbody>`,
    );
    return (await bodiesOf(tag)).map(boundsOf);
  };
  const orderOf = (boxes) => [...boxes.keys()].sort((a, b) => boxes[a].x - boxes[b].x);

  it('keeps a number in order in a right-to-left tag', async () => {
    expect(orderOf(await line('2026', 'direction: rtl'))).to.deep.equal([0, 1, 2, 3]);
    expect(orderOf(await line('II!', 'direction: rtl'))).to.deep.equal([2, 0, 1]);
  });

  it('follows text-transform', async () => {
    expect(await line('ii', 'text-transform: uppercase')).to.deep.equal(await line('II'));
  });

  it('follows letter-spacing and word-spacing', async () => {
    const pitch = async (...args) => {
      const [first, second] = await line(...args);
      return second.x - first.x;
    };
    const plain = await pitch('II');
    const [half, whole] = [
      await pitch('II', 'letter-spacing: 0.5em'),
      await pitch('II', 'letter-spacing: 1em'),
    ];
    expect(whole - plain)
      .to.be.above(10)
      .and.closeTo(2 * (half - plain), 0.01);
    expect((await pitch('I I', 'word-spacing: 1em')) - (await pitch('I I'))).to.be.closeTo(
      whole - plain,
      0.01,
    );
  });
});

describe('a sped-up jelly', () => {
  const large = (attributes) =>
    mount(
      `<fx-softbody paused max-pixel-ratio="0.1" style="position: fixed; inset: 0; width: 1280px; height: 720px" ${attributes}></fx-softbody>`,
    );
  const timeAfter = async (tag, seconds) => {
    await tag.advance(seconds);
    return (await tag.inspect()).time;
  };

  it('keeps its whole speed where it is too small to flash', async () => {
    expect(await timeAfter(await jelly('speed="4"'), 1)).to.be.closeTo(4, 1e-9);
  });

  it('is held back while a large one falls, but never below its own speed', async () => {
    expect(await timeAfter(await large('speed="4"'), 1)).to.be.within(1, 2);
    expect(await timeAfter(await large('gravity="5"'), 1)).to.be.closeTo(1, 1e-9);
    expect(await timeAfter(await large('gravity="5" speed="1.001"'), 1)).to.be.within(1, 1.02);
  });

  it('has its whole speed again at rest', async () => {
    const tag = await large('speed="4"');
    const rested = await timeAfter(tag, 6);
    expect(await timeAfter(tag, 1)).to.be.closeTo(rested + 4, 1e-9);
  });

  it('is held back alike by one long advance, by many short ones, and after reset()', async () => {
    const [once, often] = [await large('speed="4"'), await large('speed="4"')];
    await once.advance(0.5);
    once.reset();
    await once.advance(1);
    await Promise.all(Array.from({ length: 30 }, () => often.advance(1 / 30)));
    expect(await bodiesOf(once)).to.deep.equal(await bodiesOf(often));
  });
});
