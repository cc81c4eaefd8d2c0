import { expect } from '@open-wc/testing';
import { blobPixels, pixelFraction } from '../../support/pixels.js';
import { nextFrames, waitUntil } from '../../support/tags.js';
import { mountStars } from './star-field-fixture.js';

const veilOf = (tag) => tag.shadowRoot.querySelector('[part=veil]');

async function running(attributes = '') {
  const tag = await mountStars(attributes, 160, 90);
  tag.play();
  return tag;
}

describe('jump()', () => {
  // Timers end a jump's fades, so shorter timers make it quick. Its time limits stay as they are.
  const { setTimeout } = window;
  before(() => {
    const isFade = (milliseconds) => milliseconds > 150 && milliseconds < 500;
    Object.assign(window, {
      setTimeout: (task, milliseconds) =>
        setTimeout(task, isFade(milliseconds) ? 20 : milliseconds),
    });
  });
  after(() => Object.assign(window, { setTimeout }));

  it('holds an opaque peak for as long as during runs, and costs no frames between jumps', async () => {
    const tag = await running('preset="transition"');
    expect(pixelFraction(await blobPixels(tag))).to.equal(0);
    const order = [];
    async function during() {
      expect(getComputedStyle(veilOf(tag)).opacity).to.equal('1');
      expect(tag.matches(':state(jumping)')).to.equal(true);
      await waitUntil(
        async () => pixelFraction(await blobPixels(tag), (...pixel) => pixel[3] === 255) === 1,
      );
      order.push('during');
    }
    await tag.jump({ during, duration: 0.8 }).then(() => order.push('arrived'));
    expect(order).to.eql(['during', 'arrived']);
    expect(veilOf(tag)).to.equal(null);
    expect(pixelFraction(await blobPixels(tag))).to.equal(0);
    await waitUntil(async () => {
      const { frames } = await tag.inspect();
      await nextFrames(10);
      return (await tag.inspect()).frames === frames;
    });
  });

  const interruptions = {
    paused: (tag) => tag.pause(),
    hidden: (tag) => (tag.hidden = true),
    removed: (tag) => tag.remove(),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`runs during and settles when the tag is ${name} before, or at the peak`, async () => {
      const [early, late] = [await running(), await running()];
      const ran = [];
      interrupt(early);
      await Promise.all([
        early.jump({ during: () => ran.push('early') }),
        late.jump({ during: () => ran.push('late') && interrupt(late), duration: 0.8 }),
      ]);
      expect(ran).to.have.members(['early', 'late']);
      if (late.isConnected) expect((await late.inspect()).warp).to.equal(0);
    });
  }

  it('settles for a tag that was never on the page', async () => {
    let runs = 0;
    await document.createElement('fx-hyperspace').jump({ during: () => runs++ });
    expect(runs).to.equal(1);
  });

  it('arrives, and then rejects with what during threw', async () => {
    const tag = await mountStars();
    const failure = new Error('no such page');
    const during = () => Promise.reject(failure);
    expect(await tag.jump({ during }).catch((error) => error)).to.equal(failure);
    expect(veilOf(tag)).to.equal(null);
  });

  it('shares one peak among calls that overlap, also from within during', async () => {
    const tag = await mountStars();
    const veils = [];
    const note = () => veils.push(veilOf(tag));
    await Promise.all([
      tag.jump({ during: () => tag.jump({ during: note }) }),
      tag.jump({ during: note }),
    ]);
    expect(veils).to.have.length(2);
    expect(veils[0]).to.be.instanceOf(Element).and.equal(veils[1]);
  });

  it('has a white veil behind dark stars', async () => {
    const tag = await mountStars('preset="ink" colors="#123"');
    let veilColor;
    await tag.jump({ during: () => (veilColor = getComputedStyle(veilOf(tag)).backgroundColor) });
    expect(veilColor).to.equal('oklch(1 0 0)');
  });

  it('gives the veil the colour of an opaque background, in any notation', async () => {
    const tag = await mountStars();
    tag.style.background = 'oklch(0.95 0.03 90)';
    let veilColor;
    await tag.jump({ during: () => (veilColor = getComputedStyle(veilOf(tag)).backgroundColor) });
    expect(veilColor).to.equal('oklch(0.95 0.03 90)');
  });

  it('reports work that is not given as a function in during, and still does it', async () => {
    const tag = await mountStars();
    const done = [];
    await tag.jump(() => done.push('function'));
    const during = waitUntil(() => veilOf(tag)?.getAnimations()[0]?.playState === 'finished');
    await tag.jump({ during: during.then(() => done.push('promise')) });
    await tag.updateComplete;
    expect(done).to.deep.equal(['function', 'promise']);
    expect(tag.errors.map(({ message }) => /expected a function/.test(message))).to.eql([
      true,
      true,
    ]);
  });

  it('does not fly for a tag that is invisible', async () => {
    const tag = await running();
    tag.style.visibility = 'hidden';
    let fades;
    await tag.jump({ during: () => (fades = veilOf(tag).getAnimations()) });
    expect(fades).to.deep.equal([]);
  });

  it('refuses a duration in milliseconds, and jumps all the same', async () => {
    const tag = await mountStars();
    let runs = 0;
    await tag.jump({ during: () => runs++, duration: 1500 });
    expect(runs).to.equal(1);
    expect(tag.errors[0].message).to.contain('1500').and.contain('0 to 30 seconds');
  });
});
