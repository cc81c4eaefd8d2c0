import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { color, colors } from '../../src/params/colors.js';
import { flag, keyword, keywordList, orKeyword } from '../../src/params/keywords.js';
import { integer, number } from '../../src/params/numbers.js';
import { progressParams } from '../../src/params/shared.js';
import { dictionary, text, url } from '../../src/params/texts.js';

const length = number(1, { min: -5000, max: 5000, unit: 'px' });
const fraction = number(1, { min: 0, max: 5000 });
const count = integer(1, { min: 0, max: 200_000 });
const powers = keywordList('wide', 'slow', 'life');

describe('values as people type them', () => {
  for (const [param, input, value] of [
    [length, '12px', 12],
    [length, '12 PX', 12],
    [length, '−3.5', -3.5],
    [length, '1e3', 1000],
    [fraction, '50%', 0.5],
    [number(1, { min: 0, max: 4, unit: 'x' }), '150%', 1.5],
    [fraction, '.5', 0.5],
    [fraction, '0,5', 0.5],
    [fraction, '0,125', 0.125],
    [count, '2,000', 2000],
    [count, '2.000', 2000],
    [count, '20 000', 20_000],
    [flag(), '', true],
    [flag(), 'FALSE', false],
    [keyword('one', 'two'), 'Two', 'two'],
    [orKeyword(length, 'auto'), 'AUTO', 'auto'],
    [orKeyword(length, 'auto'), '0', 0],
    [powers, 'Life,\n wide', ['wide', 'life']],
    [powers, 'none', []],
    [
      colors(3),
      'red,\n rgb(0 0 0 / 50%) var(--a, blue)',
      ['red', 'rgb(0 0 0 / 50%)', 'var(--a, blue)'],
    ],
    [text(10), 404, '404'],
    [progressParams.progress, '150%', 1],
    [dictionary(), '{"pause": "Halt"}', { pause: 'Halt' }],
  ]) {
    it(`reads ${JSON.stringify(input)} as ${JSON.stringify(value)}`, () => {
      expect(param.parse(input)).to.deep.equal(value);
    });
  }

  for (const [param, input] of [
    [fraction, '1,500'],
    [fraction, '12px'],
    [length, '50%'],
    [length, '2em'],
    [length, '5001'],
    [length, '0x10'],
    [length, '.'],
    [length, NaN],
    [length, true],
    [count, '2.5'],
    [powers, 'wide, tall'],
    [colors(2), 'red green blue'],
    [text(3), 'four'],
    [dictionary(), '{"pause": 1}'],
    [dictionary(), '["pause"]'],
  ]) {
    it(`refuses ${String(input)} where it expects ${param.accepts}`, () => {
      expect(param.parse(input)).to.equal(undefined);
    });
  }

  it('never throws, and never gives a number out of range', () => {
    const params = [
      length,
      fraction,
      count,
      powers,
      flag(),
      color('red'),
      colors(8),
      url(),
      dictionary(),
      progressParams.progress,
    ];
    const numberLike = fc.string({ unit: fc.constantFrom(...'0123456789.,e+-% px') });
    fc.assert(
      fc.property(fc.oneof(numberLike, fc.anything({ withNullPrototype: true })), (input) => {
        for (const param of params) {
          const value = param.parse(input);
          if (typeof value === 'number') expect(value).to.be.within(param.min, param.max);
        }
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});
