import { expect } from '@open-wc/testing';
import { ContentLoader } from '../../src/session/content-loader.js';

const job = (load) => ({ key: [], property: 'src', load });

describe('the content loader', () => {
  it('keeps old content until what replaces it has come, and drops it at once otherwise', async () => {
    const log = [];
    const loader = new ContentLoader((name, data) => log.push([name, data]), { lift() {} });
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

  it('keeps a picture that cannot be loaded again at another size, but not for another file', async () => {
    const log = [];
    const loader = new ContentLoader((_name, data) => log.push(data), {
      add: (_source, _property, reason) => log.push(reason),
      lift() {},
    });
    const gone = () => Promise.reject(new Error('gone'));
    for (const [key, load] of [
      [['a.png', 64], async () => 'pixels'],
      [['a.png', 128], gone],
      [['b.png', 128], gone],
    ]) {
      loader.sync({ image: { ...job(load), key } });
      await loader.settled();
    }
    expect(log).to.deep.equal(['pixels', 'gone', undefined]);
  });

  it('lets the refusal of a new job stand when it replaces one that had failed', async () => {
    const log = [];
    const loader = new ContentLoader(() => {}, {
      add: () => log.push('refuse'),
      lift: () => log.push('pardon'),
    });
    for (const name of ['first', 'second']) {
      loader.sync({ [name]: job(() => Promise.reject(new Error('broken'))) });
      await loader.settled();
    }
    expect(log).to.deep.equal(['refuse', 'pardon', 'refuse']);
  });
});
