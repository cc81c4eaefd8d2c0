import { expect, fixtureSync } from '@open-wc/testing';
import { ContentLoader } from '../../src/session/content-loader.js';
import { ElementQuery } from '../../src/session/element-query.js';
import { ElementTracker } from '../../src/tracking/element-tracker.js';
import { wordOffsets } from '../../src/tracking/words.js';
import { nextFrames, waitUntil } from '../support/tags.js';

let abort;
beforeEach(() => (abort = new AbortController()));
afterEach(() => abort.abort());

const tag = (content = '', style = '') =>
  `<div id="tag" style="position: relative; width: 400px; height: 300px; ${style}">${content}</div>`;
const square = (style = '', name = 'it') =>
  `<div class="${name}" style="width: 40px; height: 20px; ${style}"></div>`;
const corners = ({ left, top, right, bottom }) => [left, top, right, bottom].map(Math.round);

/** A stand-in for a tag, with its picture's box in a shadow root. */
function hostIn(html) {
  const page = fixtureSync(`<div>${html}</div>`);
  const element = page.querySelector('#tag');
  element.attachShadow({ mode: 'open' }).innerHTML =
    '<div style="position: absolute; inset: 0"></div><slot></slot>';
  return { page, element, box: element.shadowRoot.firstChild, signal: abort.signal };
}

async function track(html, options = {}, source = '.it') {
  const host = hostIn(html);
  const tracker = new ElementTracker(host, options, () => undefined);
  tracker.follow(source, true);
  await tracker.measure();
  const boxes = () => tracker.elements.map(({ box }) => corners(box));
  const reaches = (expected) => waitUntil(() => String(boxes()) === String(expected));
  return { ...host, tracker, boxes, reaches, it: host.page.querySelector('.it') };
}

/** How often layout is read during `action` and some frames after it. */
async function countReads(action) {
  await nextFrames(20);
  const { getBoundingClientRect } = Element.prototype;
  let reads = 0;
  Element.prototype.getBoundingClientRect = function () {
    reads++;
    return getBoundingClientRect.call(this);
  };
  await action();
  await nextFrames(6);
  Element.prototype.getBoundingClientRect = getBoundingClientRect;
  return reads;
}

describe('the element tracker', () => {
  it('looks in the tag first, then in the page, and waits for a late element', async () => {
    const { page, it, boxes, reaches, tracker } = await track(tag(square()) + square());
    expect(boxes()).to.deep.equal([[0, 0, 40, 20]]);
    it.remove();
    await reaches([0, 300, 40, 320]);
    page.querySelector('.it').className = '';
    await reaches([]);
    expect(tracker.error).to.equal(undefined);
    page.insertAdjacentHTML('afterbegin', square());
    await reaches([0, -20, 40, 0]);
  });

  it('measures in the tag’s own pixels under a transform or zoom', async () => {
    for (const style of ['scale: 0.5', 'rotate: 90deg', 'zoom: 2']) {
      const { boxes } = await track(tag(square('margin-left: 100px'), style));
      expect(boxes(), style).to.deep.equal([[100, 0, 140, 20]]);
    }
  });

  it('reads corner radii and anchors', async () => {
    const { tracker, it } = await track(tag(square('border-radius: 4px 999px 25% 0')), {
      readsAnchor: true,
    });
    expect(tracker.elements[0].box.radii).to.deep.equal([4, 10, 5, 0]);
    for (const [position, anchor] of Object.entries({
      center: [20, 10],
      left: [0, 10],
      'top right': [40, 0],
      '20% 50%': [8, 10],
      'calc(100% + 8px) -3px': [48, -3],
    })) {
      it.style.setProperty('--fx-anchor', position);
      await tracker.measure();
      expect(tracker.elements[0].anchor.map(Math.round), position).to.deep.equal(anchor);
    }
    it.style.setProperty('--fx-anchor', 'middle');
    await tracker.measure();
    expect(tracker.error).to.contain('--fx-anchor is "middle"');
  });

  it('measures text by its lines, and leaves out what is not shown', async () => {
    const { tracker } = await track(
      tag(`<div class="it">a<br>a a a ${square('background: red', '')}<button>b</button>
        <p hidden>c</p><p style="visibility: hidden">d</p><details><summary></summary>e</details>
        <p style="width: 1px; height: 1px; overflow: hidden">for screen readers</p></div>`),
      { parts: 'lines' },
    );
    const { parts } = tracker.elements[0];
    expect(parts.map(({ kind }) => kind)).to.deep.equal(['text', 'text', 'solid', 'solid']);
    expect(parts[0].right).to.be.below(parts[1].right);
    expect(parts[1].right).to.be.below(200);
  });

  it('gives each word once, with its range, and only inside the box if asked', async () => {
    const { tracker } = await track(
      tag('<p class="it">Let’s play, <b class="it">now</b>!</p>') + '<p class="it">outside</p>',
      { parts: 'words', insideOnly: true },
      () => [...document.querySelectorAll('.it')],
    );
    const words = tracker.elements.flatMap(({ parts }) => parts.map(({ range }) => String(range)));
    expect(words).to.deep.equal(['Let’s', 'play,', 'now', '!']);
    expect([...wordOffsets('我们喜欢音乐。')].length).to.be.within(2, 6);
  });

  it('follows a neighbour’s size, a changed text and a style sheet', async () => {
    const { page, tracker, it, reaches } = await track(tag(square('', 'above') + square()), {
      parts: 'lines',
    });
    page.querySelector('.above').style.height = '50px';
    await reaches([0, 50, 40, 70]);
    it.textContent = 'a';
    await waitUntil(() => tracker.elements[0].parts.length === 1);
    page.insertAdjacentHTML('beforeend', '<style>.it { margin-left: 7px }</style>');
    await reaches([7, 50, 47, 70]);
  });

  it('follows an animation that fires no event, and rests after it', async () => {
    const { it, boxes, reaches } = await track(tag(square()));
    await nextFrames(6);
    const animation = it.animate({ translate: ['10px', '200px'] }, { duration: 1e4, fill: 'both' });
    await waitUntil(() => boxes()[0][0] > 15);
    animation.finish();
    await reaches([200, 0, 240, 20]);
    expect(await countReads(() => undefined)).to.equal(0);
  });

  const scroller = (content) =>
    `<div id="scroller" style="height: 200px; overflow: auto">${content}<div style="height: 900px"></div></div>`;

  it('follows scrolling that moves an element against the tag', async () => {
    const { page, reaches } = await track(scroller(tag('', 'position: sticky; top: 0') + square()));
    page.firstChild.scrollTop = 100;
    await reaches([0, 200, 40, 220]);
  });

  it('reads no layout for scrolling together, a fade, or the tag’s own attributes', async () => {
    const { page, it, element } = await track(scroller(tag(square())));
    it.animate({ opacity: [0, 1] }, { duration: 500, iterations: Infinity });
    const reads = await countReads(() => {
      page.firstChild.scrollTop = 100;
      element.setAttribute('progress', '0.5');
    });
    expect(reads).to.equal(0);
  });

  it('does nothing while it is not watching, and catches up afterwards', async () => {
    const { tracker, it, reaches } = await track(tag(square()));
    tracker.follow('.it', false);
    expect(await countReads(() => (it.style.width = '90px'))).to.equal(0);
    tracker.follow('.it', true);
    await reaches([0, 0, 90, 20]);
  });

  it('keeps its result, and the page’s DOM, while nothing moves', async () => {
    const html = tag(square());
    const { tracker, page } = await track(html, { readsAnchor: true });
    const { elements } = tracker;
    page.className = 'other';
    await tracker.measure();
    expect(tracker.elements).to.equal(elements);
    expect(page.innerHTML).to.equal(html);
  });

  it('refuses too many matches', async () => {
    const { tracker } = await track(tag('<i class="it"></i>'.repeat(5001)));
    expect(tracker.error).to.equal('5001 elements match, and the limit is 5000');
  });
});

describe('an element query', () => {
  it('delivers places, and reports an error for as long as it holds', async () => {
    const host = hostIn(tag(square()));
    const it = host.page.querySelector('.it');
    let delivered;
    const sync = () =>
      loader.sync({ places: query.job('.it', (all) => all.map(({ anchor }) => anchor[0])) });
    const refresh = () => queueMicrotask(sync);
    const loader = new ContentLoader({
      deliver: (_name, data) => (delivered = data),
      errorsChanged: refresh,
    });
    const view = { width: 400, height: 300 };
    const query = new ElementQuery({ ...host, view, isVisible: true, refresh }, 'through', {
      readsAnchor: true,
    });
    sync();
    await loader.settled();
    expect(delivered).to.deep.equal([20]);
    it.style.width = '80px';
    sync();
    await loader.settled();
    expect(delivered).to.deep.equal([40]);
    it.style.setProperty('--fx-anchor', 'nowhere');
    await waitUntil(() => loader.errors[0]?.property === 'through');
    it.style.setProperty('--fx-anchor', 'left');
    await waitUntil(() => String(delivered) === '0' && !loader.errors.length);
    expect(await countReads(() => undefined)).to.equal(0);
  });
});
