import { expect } from '@open-wc/testing';
import { ContentLoader } from '../../src/session/content-loader.js';

const job = (load, more = {}) => ({ key: [], property: 'src', load, ...more });
const fails = (reason) => () => Promise.reject(new Error(reason));
const reasons = (loader) => loader.errors.map(({ reason }) => reason);

function createLoader(deliver?) {
  const delivered = [];
  const loader = new ContentLoader({
    deliver: deliver ?? ((name, data) => delivered.push([name, data])),
    errorsChanged() {},
  });
  const load = (jobs) => (loader.sync(jobs), loader.settled());
  return { loader, delivered, load };
}

describe('the content loader', () => {
  it('keeps old content until its replacement has come, and drops it at once otherwise', async () => {
    const { delivered, load } = createLoader();
    await load({ text: job(async () => 'words') });
    await load({ image: job(async () => 'pixels') });
    await load({});
    expect(delivered).to.deep.equal([
      ['text', 'words'],
      ['image', 'pixels'],
      ['text', undefined],
      ['image', undefined],
    ]);
  });

  it('keeps an image that cannot be loaded again at another size, but not for another file', async () => {
    const { loader, delivered, load } = createLoader();
    await load({ image: job(async () => 'pixels', { key: ['a.png', 64] }) });
    await load({ image: job(fails('gone'), { key: ['a.png', 128] }) });
    expect([delivered.length, reasons(loader)]).to.deep.equal([1, []]);
    await load({ image: job(fails('gone'), { key: ['b.png', 128] }) });
    expect([delivered[1], reasons(loader)]).to.deep.equal([['image', undefined], ['gone']]);
  });

  it('lists the errors of the current jobs only', async () => {
    const { loader, load } = createLoader();
    await load({ first: job(fails('one')) });
    await load({ second: job(fails('two')) });
    expect(reasons(loader)).to.deep.equal(['two']);
    await load({});
    expect(reasons(loader)).to.deep.equal([]);
  });

  it('keeps an error during a retry, until that succeeds', async () => {
    const { loader, load } = createLoader();
    const answers = [fails('503'), async () => 'pixels'];
    await load({ image: job(() => answers.shift()()) });
    loader.retry('src');
    expect(reasons(loader)).to.deep.equal(['503']);
    await loader.settled();
    expect(reasons(loader)).to.deep.equal([]);
  });

  it('fails the job whose result cannot be sent, and no other', async () => {
    const { loader, load } = createLoader((_name, data) => structuredClone(data));
    await load({ bad: job(async () => document.body), good: job(async () => 'words') });
    expect(reasons(loader)).to.have.length(1);
    expect([!!loader.deliveredJob('bad'), !!loader.deliveredJob('good')]).to.deep.equal([
      false,
      true,
    ]);
  });

  it('stops waiting for an optional job once another has loaded', async () => {
    const { delivered, load } = createLoader();
    await load({
      stalled: job(() => new Promise(() => {}), { isOptional: true }),
      loaded: job(async () => 'pixels', { isOptional: true }),
    });
    expect(delivered).to.deep.equal([['loaded', 'pixels']]);
  });
});
