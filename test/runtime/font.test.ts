import { expect, fixtureSync } from '@open-wc/testing';
import { createTextContext, readFont, transformText } from '../../src/content/font.js';
import { StyleProbe } from '../../src/session/style-probe.js';
import { nextFrames, waitUntil } from '../support/tags.js';

const slabFace = (family, descriptors = {}) =>
  new FontFace(family, 'url(/test/fixtures/slab.otf)', descriptors);

document.fonts.add(await slabFace('Slab').load());

function styledText(text, style, lang = 'en') {
  const element = fixtureSync(`<span lang="${lang}" style="${style}">${text}</span>`);
  return { element, font: readFont(getComputedStyle(element), lang) };
}

describe('text styles', () => {
  for (const [transform, text, lang] of [
    ['none', 'Mixed case'],
    ['uppercase', 'Straße', 'de'],
    ['uppercase', 'istanbul', 'tr-TR'],
    ['uppercase', 'μάιος', 'el'],
    ['uppercase', 'not a language tag', 'en_US'],
    ['lowercase', 'ISPARTA', 'tr'],
    ['lowercase', 'NO LANGUAGE', ''],
    ['capitalize', "it's a well-known (élan) 3d iPhone"],
  ]) {
    it(`text-transform: ${transform} changes "${text}" as the page does`, () => {
      const { element, font } = styledText(text, `text-transform: ${transform}`, lang);
      expect(transformText(text, font)).to.equal(element.innerText);
    });
  }

  for (const style of [
    'letter-spacing: 0.3em',
    'letter-spacing: -2px',
    'word-spacing: 30px',
    'font-variant-caps: small-caps',
    'font-variant-caps: all-small-caps',
  ]) {
    it(`${style} gives the page's width, scaled to the effect's font size`, async () => {
      const { element, font } = styledText('Ii II', `font: 100px Slab; ${style}`);
      const context = await createTextContext(font, 200, 'Ii II');
      const { width } = element.getBoundingClientRect();
      expect(context.measureText('Ii II').width).to.be.closeTo(2 * width, 3);
    });
  }

  it('font-stretch picks the face of that width', async () => {
    document.fonts.add(slabFace('Widths'));
    document.fonts.add(slabFace('Widths', { stretch: '75%', sizeAdjust: '50%' }));
    const widthAt = async (stretch) => {
      const { font } = styledText('I', `font-family: Widths; font-stretch: ${stretch}`);
      return (await createTextContext(font, 100, 'I')).measureText('I').width;
    };
    expect(await widthAt('78%')).to.be.closeTo((await widthAt('normal')) / 2, 1);
  });
});

describe('the style probe', () => {
  let ending;
  beforeEach(() => (ending = new AbortController()));
  afterEach(() => ending.abort());

  async function watch(style) {
    const host = Object.assign(fixtureSync(`<div style="${style}"></div>`), { text: 'I' });
    const seen = { font: undefined };
    const root = host.attachShadow({ mode: 'open' });
    const probe = new StyleProbe(root, ending.signal, () => (seen.font = probe.font));
    seen.font = probe.font;
    await nextFrames(3);
    return { host, probe, seen };
  }

  it('reports a change of case or spacing', async () => {
    const { host, seen } = await watch('font-size: 20px');
    host.style.textTransform = 'uppercase';
    await waitUntil(() => seen.font.textTransform === 'uppercase');
    host.style.letterSpacing = '5px';
    await waitUntil(() => seen.font.letterSpacingEms === 0.25);
  });

  it('reports a late web font without a loadingdone event, as in Safari', async () => {
    const block = (event) => event.stopImmediatePropagation();
    document.fonts.addEventListener('loadingdone', block, { signal: ending.signal });
    const { seen } = await watch('font-family: Late, serif');
    const before = seen.font;
    document.fonts.add(slabFace('Late', { unicodeRange: 'U+49' }));
    await waitUntil(() => seen.font !== before);
  });

  it('keeps its font when another font loads', async () => {
    const { probe, seen } = await watch('font-family: Slab');
    const before = seen.font;
    const other = slabFace('Other');
    document.fonts.add(other);
    await other.load();
    await nextFrames(3);
    expect(probe.font).to.equal(before);
  });
});
