import { expect } from '@open-wc/testing';
import { loadTag, mount, addTag, waitUntil } from '../support/tags.js';

const BOX = 'paused style="width: 200px"';
const isInError = (tag) => tag.matches(':state(error)');

describe('the error state', () => {
  before(() => Promise.all(['ribbon', 'hyperspace', 'softbody', 'breakout'].map(loadTag)));

  it('does not blame a new value for the one before it', async () => {
    const tag = await mount(`<fx-breakout ${BOX}></fx-breakout>`);
    tag.layout = '???';
    const asked = tag.inspect();
    tag.layout = 'aaaa';
    await asked;
    expect((await tag.inspect()).bricks).to.equal(4);
    expect([isInError(tag), tag.errors]).to.deep.equal([false, []]);
  });

  it('stays while a bad value is set again in other letters', async () => {
    const tag = await mount(`<fx-ribbon src="/nowhere.svg" ${BOX}></fx-ribbon>`);
    tag.src = ' /nowhere.svg';
    await tag.inspect();
    expect([isInError(tag), tag.errors.length]).to.deep.equal([true, 1]);
  });

  it('stays when one kind of bad colour gives way to another', async () => {
    const tag = await mount(`<fx-ribbon colors="var(--unset)" ${BOX}></fx-ribbon>`);
    tag.colors = 'nope';
    await tag.inspect();
    expect(isInError(tag)).to.equal(true);
  });

  it('stays until the last broken child has gone', async () => {
    const tag = await mount(
      `<fx-softbody ${BOX}><img slot="jelly" src="/nowhere-1.png"><img slot="jelly" src="/nowhere-2.png"></fx-softbody>`,
    );
    for (const isStillBroken of [true, false]) {
      tag.firstElementChild.remove();
      await Promise.resolve();
      await tag.inspect();
      expect(isInError(tag)).to.equal(isStillBroken);
    }
  });

  it('goes when a value has become good while the tag was away', async () => {
    const tag = await mount(`<fx-hyperspace colors="var(--brand)" ${BOX}></fx-hyperspace>`);
    const { parentNode } = tag;
    expect(isInError(tag)).to.equal(true);
    tag.remove();
    await waitUntil(() => !tag.matches(':state(ready)'));
    tag.style.setProperty('--brand', 'red');
    parentNode.append(tag);
    await tag.ready;
    expect(isInError(tag)).to.equal(false);
  });

  for (const [colors, reason] of [
    ['e4002b, #0057b', '"e4002b" is not a CSS colour: write it with a hash, as #e4002b'],
    ['red #0057b', '"#0057b" is not a CSS colour: a hex colour is # and 3, 4, 6 or 8'],
    ['red, rgb(1 2)', '"rgb(1 2)" is not a CSS colour: check its function'],
  ]) {
    it(`names the first bad colour in "${colors}", and why`, async () => {
      const tag = addTag(`<fx-ribbon colors="${colors}" hidden></fx-ribbon>`);
      await tag.updateComplete;
      expect(tag.errors[0].message).to.contain(reason);
    });
  }

  it('comes with a colour that only a mix would take', async () => {
    const tag = await mount(`<fx-breakout floor-color="red 50%" ${BOX}></fx-breakout>`);
    expect(tag.errors.map(({ attribute }) => attribute)).to.deep.equal(['floor-color']);
  });
});
