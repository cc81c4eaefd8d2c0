import { expect } from '@open-wc/testing';
import { share, shownBy } from '../../support/pixels.js';
import { loadTag, mount } from '../../support/tags.js';

await loadTag('hyperspace');

describe('<fx-hyperspace>', () => {
  it('shows stars from the worker by the time it is ready', async () => {
    const tag = await mount('<fx-hyperspace paused style="width: 640px"></fx-hyperspace>');
    expect(share(shownBy(tag))).to.be.within(0.001, 0.5);
    expect(await tag.inspect()).to.include({ thread: 'worker', stars: 500 });
  });
});
