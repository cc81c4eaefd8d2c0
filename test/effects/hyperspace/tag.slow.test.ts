import { expect } from '@open-wc/testing';
import { difference, pictureOf, read, share, shownBy } from '../../support/pixels.js';
import { framesStop, mount, until } from '../../support/tags.js';
import { mountStars } from './star-field-fixture.js';

describe('<fx-hyperspace> in large boxes', () => {
  it('keeps its own picture among tags that have more pixels than one canvas can hold', async () => {
    const huge = () =>
      mountStars('loading="eager" preset="classic" star-size="20" stars="200"', 3000, 2700);
    const tags = await Promise.all(Array.from({ length: 6 }, huge));
    await Promise.all(tags.map((tag) => tag.advance(0.5)));
    const small = (tag) => read(tag.shadowRoot.querySelector('canvas'), 500, 450);
    const together = tags.map(small);
    await tags[0].advance(0);
    const alone = small(tags[0]);
    expect(share(alone)).to.be.above(0.001);
    for (const picture of together) expect(difference(picture, alone, 16)).to.be.below(0.0002);
  });

  it('keeps the nebula current while it redraws it a strip at a time', async () => {
    const style = 'min-pixel-ratio="8" style="width: 560px; height: 360px"';
    const tag = await mount(
      `<fx-hyperspace preset="nebula" roll="6" speed="1" ${style}></fx-hyperspace>`,
    );
    const first = shownBy(tag);
    await until(async () => (await tag.inspect()).time > 1);
    tag.style.visibility = 'hidden';
    await framesStop(tag);
    const last = shownBy(tag);
    expect(difference(last, first, 16)).to.be.above(0.15);
    expect(difference(last, await pictureOf(tag), 16)).to.be.below(0.04);
  });
});
