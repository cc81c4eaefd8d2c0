import { expect } from '@open-wc/testing';
import { ContentLoader } from '../../src/session/content-loader.js';

const job = (load) => ({ key: [], property: 'src', load });

describe('the content loader', () => {
  it('keeps old content until what replaces it has come, and drops it at once otherwise', async () => {
    const log = [];
    const loader = new ContentLoader({ deliver: (name, data) => log.push([name, data]) });
    loader.sync({ text: job(async () => 'words') });
    await loader.settled();
    loader.sync({ image: job(async () => 'pixels') });
    await loader.settled();
    loader.sync({});
    expect(log).to.deep.equal([
      ['text', 'words'],
      ['image', 'pixels'],
      ['text', undefined],
      ['image', undefined],
    ]);
  });

  it('lets the refusal of a new job stand when it replaces one that had failed', async () => {
    const log = [];
    const loader = new ContentLoader({
      deliver() {},
      refuse: () => log.push('refuse'),
      pardon: () => log.push('pardon'),
    });
    for (const name of ['first', 'second']) {
      loader.sync({ [name]: job(() => Promise.reject(new Error('broken'))) });
      await loader.settled();
    }
    expect(log).to.deep.equal(['refuse', 'pardon', 'refuse']);
  });
});
