import { expect, oneEvent } from '@open-wc/testing';
import { tagHtml } from '../support/every-tag.js';
import { mount, addTag } from '../support/tags.js';

export function customStateCases(name) {
  it('matches :state(ready) from fx-ready on', async () => {
    const tag = addTag(tagHtml(name, 'paused style="width: 160px"'));
    expect(tag.matches(':state(ready)')).to.equal(false);
    await oneEvent(tag, 'fx-ready');
    expect(tag.matches(':state(ready)')).to.equal(true);
  });

  it('matches :state(error) only while a value is invalid', async () => {
    const tag = await mount(tagHtml(name, 'paused speed="fast" style="width: 160px"'));
    expect(tag.matches(':state(error)')).to.equal(true);
    tag.speed = 2;
    expect(tag.matches(':state(error)')).to.equal(false);
  });
}
