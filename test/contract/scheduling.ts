import { expect } from '@open-wc/testing';
import { tagHtml, KEEP_MOVING_ATTRIBUTES } from '../support/every-tag.js';
import { pixelFraction, canvasPixels } from '../support/pixels.js';
import { waitUntilIdle, mount, nextFrames, addTag, waitUntil } from '../support/tags.js';

const WAYS_TO_STOP = {
  'scrolled away': (tag, on) => (tag.style.marginTop = on ? '300vh' : ''),
  'not displayed': (tag, on) => (tag.hidden = on),
  invisible: (tag, on) => (tag.parentElement.style.visibility = on ? 'hidden' : ''),
  'in a closed <details>': (tag, on) => (tag.parentElement.open = !on),
  'clipped away by a scroller': (tag, on) =>
    (tag.parentElement.style.cssText = on ? 'height: 5px; overflow: auto' : ''),
  paused: (tag, on) => (tag.paused = on),
  'at speed 0': (tag, on) => (tag.speed = on ? 0 : 0.05),
};

function stopsAndResumes(name, situation) {
  const stop = WAYS_TO_STOP[situation];
  it(`draws no frames while ${situation}, and resumes where it stopped`, async () => {
    const tag = await mount(
      `<details open>${tagHtml(name, `${KEEP_MOVING_ATTRIBUTES[name]} style="width: 160px"`)}</details>`,
    );
    await waitUntil(async () => (await tag.inspect()).time > 0);
    stop(tag, true);
    const stopped = await waitUntilIdle(tag);
    await nextFrames(20);
    const later = await tag.inspect();
    expect(later.frames).to.be.at.most(stopped.frames + 1);
    expect(later.time).to.equal(stopped.time);

    stop(tag, false);
    let resumed;
    await waitUntil(async () => (resumed = await tag.inspect()).time > stopped.time);
    // The first frame counts for one display interval, and no later one for more than 0.1 s.
    expect(resumed.time - stopped.time).to.be.below(0.11 * (resumed.frames - later.frames));
  });
}

export function effectSchedulingCases(name) {
  stopsAndResumes(name, 'paused');

  it('draws a still once, also when an animation frame comes before its timer', async () => {
    const { setTimeout: onTime } = window;
    window.setTimeout = (run, delayMs = 0) => onTime(run, Math.max(60, delayMs));
    try {
      const tag = await mount(tagHtml(name, 'paused style="width: 160px"'));
      await tag.advance(0.1);
      expect((await waitUntilIdle(tag)).frames).to.equal(2);
    } finally {
      window.setTimeout = onTime;
    }
  });
}

export function sharedSchedulingCases(name) {
  for (const situation of Object.keys(WAYS_TO_STOP).filter((way) => way !== 'paused'))
    stopsAndResumes(name, situation);

  it('keeps to max-fps while the page changes it on every frame', async () => {
    const tag = await mount(tagHtml(name, 'speed="0" max-fps="4" style="width: 160px"'));
    const [startMs, before] = [performance.now(), await tag.inspect()];
    for (let frame = 1; frame <= 30; frame++) {
      tag.style.width = `${160 + frame}px`;
      await nextFrames();
    }
    const drawn = (await tag.inspect()).frames - before.frames;
    expect(drawn).to.be.within(1, 2 + (4 * (performance.now() - startMs)) / 1000);
  });

  it('does not load far below the fold, unless it is eager or a method is called', async () => {
    const far = (attributes) =>
      addTag(tagHtml(name, `${attributes} style="width: 160px; margin-top: 300vh"`));
    const [lazy, eager] = [far('paused'), far('paused loading="eager"')];
    await eager.ready;
    expect(lazy.shadowRoot.querySelector('canvas')).to.equal(null);
    await lazy.advance(0.25);
    expect(pixelFraction(canvasPixels(lazy))).to.be.above(0);
  });
}
