import { expect } from '@open-wc/testing';
import { attributeName } from '../../src/params/param.js';
import { sharedParams } from '../../src/params/shared.js';
import { tagHtml, EFFECT_NAMES } from '../support/every-tag.js';
import { blobPixels, pixelFraction } from '../support/pixels.js';
import { loadTag, mount } from '../support/tags.js';

/** The smallest input that is past a parameter's limit. */
function excess({ kind, max }) {
  if (kind === 'number' || kind === 'integer') return max + 1;
  return kind === 'colors' ? 'red '.repeat(max + 1) : 'x'.repeat(max + 1);
}

for (const name of EFFECT_NAMES) {
  await loadTag(name);
  const params = (await import(`/src/effects/${name}/params.ts`))[`${name}Params`];
  const presets = (await import(`/src/effects/${name}/presets.ts`))[`${name}Presets`];
  const still = (attributes = '') =>
    mount(tagHtml(name, `paused ${attributes} style="width: 160px"`));

  describe(`what <fx-${name}> declares`, () => {
    it('has classic and at least four more presets, and each draws', async () => {
      expect(Object.keys(presets)).to.include('classic').and.to.have.length.of.at.least(5);
      for (const [preset, values] of Object.entries(presets)) {
        const tag = await still(`preset="${preset}"`);
        for (const [property, value] of Object.entries(values)) {
          const { parse } = params[property] ?? sharedParams[property];
          expect(parse(value), `${preset}: ${property}`).to.deep.equal(value);
          expect(tag[property]).to.deep.equal(value);
        }
        await tag.advance(0.25);
        expect(tag.errors.map(({ message }) => message)).to.deep.equal([]);
        // Or the later ones would lie too far down the page to load.
        tag.remove();
      }
    });

    it('runs with each attribute at both ends of its range and at each keyword, and then as before', async () => {
      const tag = await still();
      for (const [property, { kind, min, max, keywords = [], fallback }] of Object.entries(
        params,
      )) {
        // The highest `level` is the content's to say.
        const ends =
          (kind === 'number' || kind === 'integer') && property !== 'level' ? [min, max] : [];
        for (const value of [...ends, ...keywords, ...(kind === 'flag' ? [!fallback] : [])]) {
          tag[property] = value;
          await tag.advance(1 / 30);
          const isFinite = (_key, field) =>
            typeof field === 'number'
              ? expect(field, `${property} = ${value}`).to.be.finite && field
              : field;
          JSON.stringify(await tag.inspect(), isFinite);
        }
        tag[property] = null;
      }
      expect(tag.errors.map(({ message }) => message)).to.deep.equal([]);
      expect(pixelFraction(await blobPixels(tag))).to.be.above(0.002);
    }).timeout(240_000);

    it('refuses input past each limit, and names the limit', async () => {
      const tag = await still();
      for (const [property, param] of Object.entries({ ...sharedParams, ...params })) {
        // Progress is clamped, and a preset is one of a list.
        if (param.max === undefined || property === 'progress' || property === 'preset') continue;
        tag[property] = excess(param);
        await tag.updateComplete;
        const [error, ...others] = tag.errors.splice(0);
        expect([error?.attribute, others], property).to.deep.equal([attributeName(property), []]);
        expect(error.message).to.contain(param.max).and.to.have.length.below(300);
      }
    });
  });
}
