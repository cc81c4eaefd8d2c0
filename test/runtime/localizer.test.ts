import { expect, fixtureSync } from '@open-wc/testing';
import fc from 'fast-check';
import { Localizer } from '../../src/session/localizer.js';

function wordingOf(tag, strings = {}) {
  const wording = new Localizer(Object.assign(tag, { strings }), { up: 'Up', down: 'Down' });
  wording.updateLanguage();
  return wording;
}
const inLanguage = (lang) => wordingOf(fixtureSync(`<p lang="${lang}"></p>`));

describe("a HUD's wording", () => {
  it('takes each text from strings, or else in English', () => {
    const wording = wordingOf(fixtureSync('<p></p>'), { up: 'Auf' });
    expect([wording.text('up'), wording.text('down')]).to.deep.equal(['Auf', 'Down']);
  });

  it('writes English numbers as Intl does', () => {
    const [byHand, byIntl] = [inLanguage('en'), inLanguage('en-CA')];
    const amounts = fc.oneof(fc.integer({ min: -99, max: 99 }), fc.integer());
    fc.assert(
      fc.property(amounts, fc.nat(4), (amount, decimals) => {
        expect(byHand.number(amount / 64, decimals)).to.equal(byIntl.number(amount / 64, decimals));
      }),
      { seed: 1 },
    );
    expect([byHand.number(-0.04, 1), byHand.padded(42, 5)]).to.deep.equal(['0.0', '00042']);
  });

  it('follows lang as people write it, and takes a malformed one for none', () => {
    const written = ['de', 'de_DE', '', '!'].map((lang) => inLanguage(lang).number(1234.5, 1));
    expect(written).to.deep.equal(['1.234,5', '1.234,5', '1,234.5', '1,234.5']);
  });

  it("inherits the language from a shadow root's host, but not through a slot", () => {
    const host = fixtureSync('<div lang="de"><p></p></div>');
    const root = host.attachShadow({ mode: 'open' });
    root.innerHTML = '<b></b><slot lang="en"></slot>';
    for (const tag of [root.firstChild, host.firstChild])
      expect(wordingOf(tag).number(0.5, 1)).to.equal('0,5');
  });
});
