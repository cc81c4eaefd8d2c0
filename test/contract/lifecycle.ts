import { expect, fixtureSync } from '@open-wc/testing';
import { tagHtml } from '../support/every-tag.js';
import { differingFraction, blobPixels, pixelFraction, canvasPixels } from '../support/pixels.js';
import { mount, nextFrames, addTag, waitUntil } from '../support/tags.js';

const pausedMarkup = (name) => tagHtml(name, 'paused seed="5" style="width: 160px"');

export function effectLifecycleCases(name) {
  const html = pausedMarkup(name);

  it('keeps its state when it is moved, also into a shadow root', async () => {
    const tag = await mount(html);
    await tag.advance(0.5);
    const before = await blobPixels(tag);
    tag.remove();
    await null;
    fixtureSync('<div></div>').attachShadow({ mode: 'closed' }).append(tag);
    expect((await tag.inspect()).time).to.be.closeTo(0.5, 1e-9);
    expect(differingFraction(await blobPixels(tag), before)).to.equal(0);
  });

  it('releases its canvas when it stays removed, and starts again when it comes back', async () => {
    const tag = await mount(html);
    const { parentElement } = tag;
    await tag.advance(0.5);
    tag.remove();
    await waitUntil(() => !tag.shadowRoot.querySelector('canvas'));
    parentElement.append(tag);
    await tag.ready;
    expect(pixelFraction(canvasPixels(tag))).to.be.above(0);
    expect(await tag.inspect()).to.include({ time: 0 });
    expect(tag.errors).to.deep.equal([]);
  });

  it('draws the same picture when it is cloned', async () => {
    const tag = await mount(html);
    const clone = tag.parentElement.appendChild(tag.cloneNode(true));
    expect(differingFraction(await blobPixels(clone), await blobPixels(tag))).to.equal(0);
  });

  it('draws the same picture whatever is drawn beside it', async () => {
    const tag = await mount(html);
    const alone = await blobPixels(tag);
    for (const side of [201, 202]) {
      const style = `position: fixed; top: 0; width: ${side}px; height: ${side}px`;
      const other = await mount(tagHtml(name, `paused style="${style}"`));
      const [beside] = await Promise.all([tag, other].map(blobPixels));
      // At another place in the atlas, a vertex may round to the next sub-pixel.
      expect(differingFraction(beside, alone, 6), `beside ${side} px`).to.equal(0);
    }
  });

  it('can be removed at any moment of its start without an error', async () => {
    const parent = fixtureSync('<div></div>');
    const errors = [];
    for (let frames = 0; frames < 6; frames++) {
      parent.innerHTML = html;
      parent.firstElementChild.addEventListener('fx-error', (event) => errors.push(event.message));
      await nextFrames(frames);
    }
    await parent.firstElementChild.ready;
    expect(errors).to.deep.equal([]);
  });
}

export function sharedLifecycleCases(name) {
  const html = pausedMarkup(name);

  it('applies properties that were set before it was upgraded, and adds no attribute for them', async () => {
    const template = document.createElement('template');
    template.innerHTML = tagHtml(name, 'style="width: 160px"');
    const tag = Object.assign(template.content.firstElementChild, { paused: true, speed: '2' });
    fixtureSync('<div></div>').append(tag);
    await tag.advance(0.25);
    expect((await tag.inspect()).time).to.be.closeTo(0.5, 1e-9);
    expect(tag.getAttributeNames()).to.deep.equal(['style']);
  });

  it('applies methods that were called before it was on the page, in order', async () => {
    const tag = document.createElement(`fx-${name}`);
    tag.style.width = '160px';
    tag.pause();
    const calls = Promise.all([tag.advance(0.5), tag.reset(), tag.advance(0.25), tag.inspect()]);
    fixtureSync('<div></div>').append(tag);
    expect((await calls)[3].time).to.be.closeTo(0.25, 1e-9);
  });

  it('answers a call with the values that it had at the call', async () => {
    const tag = await mount(html);
    const reports = [1, 2, 0].map((speed) => {
      tag.speed = speed;
      void tag.advance(0.25);
      return tag.inspect();
    });
    expect((await Promise.all(reports)).map(({ time }) => time)).to.deep.equal([0.25, 0.75, 0.75]);
  });

  it('rejects a call after it has been disposed, unless it is put back', async () => {
    const tag = await mount(html);
    const { parentElement } = tag;
    tag.remove();
    await waitUntil(() => !tag.shadowRoot.querySelector('canvas'));
    expect(await tag.inspect().catch(({ message }) => message)).to.equal('the tag was removed');
    const report = tag.inspect();
    parentElement.append(tag);
    expect(await report).to.include({ time: 0 });
  });

  it('starts cleanly when it is put back after being removed while it loaded', async () => {
    const tag = addTag(html.replace('paused', 'paused loading="eager"'));
    const { parentElement } = tag;
    await tag.updateComplete;
    tag.remove();
    await nextFrames(10);
    parentElement.append(tag);
    await tag.ready;
    expect(tag.errors).to.deep.equal([]);
  });
}
