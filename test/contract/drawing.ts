import { expect, oneEvent } from '@open-wc/testing';
import { tagHtml, KEEP_MOVING_ATTRIBUTES } from '../support/every-tag.js';
import { differingFraction, blobPixels, pixelFraction, canvasPixels } from '../support/pixels.js';
import { waitUntilIdle, mount, addTag, waitUntil } from '../support/tags.js';

const SMALL = 'style="width: 240px; height: 160px"';

const mountPaused = (name, attributes = '') =>
  mount(
    tagHtml(
      name,
      `paused ${attributes} ${KEEP_MOVING_ATTRIBUTES[name].replace(/speed=\S+/, '')} ${SMALL}`,
    ),
  );

export function firstFrameCases(name, thread) {
  it(`has its pixels on the page at fx-ready, drawn on the ${thread} thread`, async () => {
    const tag = addTag(tagHtml(name, SMALL));
    let shown;
    tag.addEventListener('fx-ready', () => (shown = pixelFraction(canvasPixels(tag))));
    const event = await oneEvent(tag.parentElement, 'fx-ready');
    expect(shown).to.be.above(0.002);
    expect(event.composed).to.equal(true);
    const picture = tag.shadowRoot.querySelector('[part=canvas]');
    for (const fade of picture.getAnimations()) fade.finish();
    expect(getComputedStyle(picture).opacity).to.equal('1');
    expect(await tag.inspect()).to.include({ thread });
    expect(tag.getAttributeNames()).to.deep.equal(['style']);
    expect(tag.errors).to.deep.equal([]);
  });

  it('moves by itself', async () => {
    const tag = await mount(tagHtml(name, `${KEEP_MOVING_ATTRIBUTES[name]} ${SMALL}`));
    const first = canvasPixels(tag);
    await waitUntil(() => differingFraction(canvasPixels(tag), first) > 0);
    expect((await tag.inspect()).time).to.be.above(0);
  });

  it('has the result of advance() on the page when that resolves', async () => {
    const tag = await mountPaused(name);
    await tag.advance(0.5);
    expect(differingFraction(canvasPixels(tag), await blobPixels(tag))).to.equal(0);
  });
}

export function effectDrawingCases(name) {
  it('shows the same picture after one long advance as after many short ones, and the first again after reset()', async () => {
    const [inOneStep, inManySteps] = [await mountPaused(name), await mountPaused(name)];
    const start = await blobPixels(inOneStep);
    await inOneStep.advance(0.5);
    await Promise.all(Array.from({ length: 15 }, () => inManySteps.advance(1 / 30)));
    const later = await blobPixels(inOneStep);
    expect(differingFraction(later, start)).to.be.above(0);
    expect(differingFraction(await blobPixels(inManySteps), later)).to.equal(0);
    expect({ ...(await inManySteps.inspect()), frames: 0 }).to.deep.equal({
      ...(await inOneStep.inspect()),
      frames: 0,
    });
    inOneStep.reset();
    expect(await inOneStep.inspect()).to.include({ time: 0 });
    expect(differingFraction(await blobPixels(inOneStep), start)).to.equal(0);
  });

  it('shows the same picture wherever it lies in the atlas', async () => {
    const [tag, taller] = [await mountPaused(name), await mountPaused(name)];
    const alone = await blobPixels(tag);
    taller.style.height = '333px';
    const [beside] = await Promise.all([blobPixels(tag), blobPixels(taller)]);
    expect(differingFraction(beside, alone)).to.be.below(0.002);
  });

  for (const [preset, quality] of [
    ['', 'high'],
    ['classic', 'low'],
  ]) {
    it(`leaves no stale pixels when it redraws only what moves, with preset="${preset}"`, async () => {
      const large = `quality="${quality}" min-pixel-ratio="8" style="width: 420px; height: 300px"`;
      const [fast, seconds] = name === 'breakout' ? ['autoplay speed="4"', 3] : ['', 0.6];
      const tag = await mount(tagHtml(name, `preset="${preset}" ${fast} ${large}`));
      await waitUntil(async () => (await tag.inspect()).time > seconds);
      // Unlike a pause, this stops the frames without drawing a whole one.
      tag.style.visibility = 'hidden';
      await waitUntilIdle(tag);

      const patched = canvasPixels(tag);
      expect(differingFraction(patched, await blobPixels(tag), 8)).to.be.below(0.0002);
    });
  }

  it('scales time by speed, with no jump when that changes', async () => {
    const tag = await mountPaused(name, 'speed="2"');
    await tag.advance(0.25);
    const before = await blobPixels(tag);
    tag.speed = 7;
    expect((await tag.inspect()).time).to.be.closeTo(0.5, 1e-9);
    expect(differingFraction(await blobPixels(tag), before)).to.equal(0);
  });

  it('draws its classic preset', async () => {
    const tag = await mountPaused(name, 'preset="Classic"');
    expect(pixelFraction(canvasPixels(tag))).to.be.above(0.002);
    expect(tag.errors).to.deep.equal([]);
  });

  it('redraws a paused tag when an attribute changes, as debug does', async () => {
    const tag = await mountPaused(name);
    const plain = canvasPixels(tag);
    tag.debug = true;
    // A tag that drew directly gets a new canvas, which is blank at first.
    await waitUntil(() => {
      const picture = canvasPixels(tag);
      return pixelFraction(picture) > 0.002 && differingFraction(picture, plain) > 0.01;
    });
    tag.debug = null;
    await waitUntil(() => differingFraction(canvasPixels(tag), plain) === 0);
    expect(await tag.inspect()).to.include({ time: 0, frames: 3 });
  });
}

export function sharedDrawingCases(name) {
  it('gives its picture as a PNG or a JPEG', async () => {
    const tag = await mountPaused(name);
    expect((await tag.toBlob()).type).to.equal('image/png');
    expect((await tag.toBlob({ type: 'image/jpeg' })).type).to.equal('image/jpeg');
  });
}
