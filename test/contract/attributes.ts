import { expect } from '@open-wc/testing';
import { tagHtml } from '../support/every-tag.js';
import { pixelFraction, canvasPixels } from '../support/pixels.js';
import { mount, addTag } from '../support/tags.js';

const mountPaused = (name, attributes = '') =>
  mount(tagHtml(name, `paused ${attributes} style="width: 200px"`));

export function effectAttributeCases(name) {
  it('names the presets when it is given an unknown one', async () => {
    const tag = await mountPaused(name, 'preset="constructor"');
    expect(tag.errors[0].message).to.match(/preset="constructor": expected one of .*classic/);
  });

  it('pauses and plays from its button, which takes its name from strings', async () => {
    const tag = await mountPaused(name, `controls strings='{"play": "<b>Los</b>"}'`);
    const button = tag.shadowRoot.querySelector('button[part=controls]');
    expect(button.ariaLabel).to.equal('<b>Los</b>');
    button.click();
    await tag.updateComplete;
    expect([tag.paused, tag.hasAttribute('paused'), button.ariaLabel]).to.deep.equal([
      false,
      false,
      'Pause',
    ]);
    tag.pause();
    expect(tag.hasAttribute('paused')).to.equal(true);
  });

  it('shows its poster until it is ready, and its content throughout', async () => {
    const tag = addTag(
      tagHtml(name, 'style="width: 200px"', '<div slot="poster">…</div><h1>Hi</h1>'),
    );
    await tag.updateComplete;
    const poster = tag.querySelector('div');
    expect([
      poster.offsetWidth,
      poster.checkVisibility({ visibilityProperty: true }),
    ]).to.deep.equal([200, true]);
    const isContentShown = () =>
      tag.querySelector('h1').checkVisibility({ opacityProperty: true, visibilityProperty: true });
    expect(isContentShown()).to.equal(true);
    await tag.ready;
    for (const fade of tag.shadowRoot.getAnimations()) fade.finish();
    expect(poster.checkVisibility({ visibilityProperty: true })).to.equal(false);
    expect(isContentShown()).to.equal(true);
  });

  it('takes its accessible name from alt, as text, and adds no tab stop inside a link', async () => {
    const pictureIn = async (html) => {
      const tag = addTag(html);
      await tag.updateComplete;
      return tag.shadowRoot.querySelector('[part=canvas]');
    };
    const isGame = name === 'breakout';
    const bare = await pictureIn(tagHtml(name));
    expect([bare.ariaHidden, bare.tabIndex]).to.deep.equal(isGame ? [null, 0] : ['true', -1]);
    const linked = await pictureIn(`<a href="#">${tagHtml(name, 'alt="<i>Logo</i>"')}</a>`);
    expect([linked.ariaLabel, linked.role, linked.tabIndex]).to.deep.equal(
      isGame ? ['<i>Logo</i>', 'application', 0] : ['<i>Logo</i>', 'img', -1],
    );
  });
}

export function sharedAttributeCases(name) {
  it('takes text or a typed value, and the default again from null or undefined', async () => {
    const tag = await mountPaused(name, 'max-fps=" 30 " motion="ALWAYS" controls="false"');
    expect([tag.maxFps, tag.motion, tag.controls]).to.deep.equal([30, 'always', false]);
    for (const [input, value] of [
      ['50%', 0.5],
      [undefined, 1],
      [3, 3],
      [null, 1],
    ]) {
      tag.speed = input;
      expect(tag.speed).to.equal(value);
    }
    tag.removeAttribute('max-fps');
    expect(tag.maxFps).to.equal(null);
    expect(tag.errors).to.deep.equal([]);
  });

  it('reports a bad value with one event and one warning, and uses the default', async () => {
    const warnings = [];
    const { warn } = console;
    console.warn = (message) => warnings.push(message);
    const tag = await mountPaused(name, 'speed="fast"').finally(() => (console.warn = warn));
    const message = `<fx-${name}> speed="fast": expected a number from 0 to 10`;
    expect(tag.errors.map((error) => [error.attribute, error.message])).to.deep.equal([
      ['speed', message],
    ]);
    expect(warnings).to.deep.equal([message]);
    expect(tag.speed).to.equal(1);
    expect(pixelFraction(canvasPixels(tag))).to.be.above(0);
  });

  it('rejects advance() with an invalid duration', async () => {
    const tag = await mountPaused(name);
    for (const seconds of [-1, NaN, 1e9, undefined]) {
      expect(await tag.advance(seconds).catch((error) => error.message)).to.contain(
        'expected a number from 0 to 3600 s',
      );
    }
  });

  it('drops the paused attribute when it is played at once', () => {
    const tag = addTag(tagHtml(name, 'paused'));
    tag.play();
    expect([tag.paused, tag.hasAttribute('paused')]).to.deep.equal([false, false]);
  });

  it('does not share a mutable default with other tags', () => {
    const [first, second] = [addTag(tagHtml(name)), addTag(tagHtml(name))];
    expect(() => (first.strings.pause = 'Stop')).to.throw(TypeError);
    expect(second.strings).to.deep.equal({});
  });

  it('fills its box with the poster, whatever the page’s CSS reset does', async () => {
    const image = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9"/>')}`;
    for (const height of [40, 300]) {
      const poster = `<img slot="poster" src="${image}" style="max-width: 100%; height: auto">`;
      const tag = addTag(tagHtml(name, `paused style="width: 200px; height: ${height}px"`, poster));
      await Promise.all([tag.updateComplete, tag.firstElementChild.decode()]);
      expect(tag.firstElementChild).to.include({ offsetWidth: 200, offsetHeight: height });
    }
  });
}
