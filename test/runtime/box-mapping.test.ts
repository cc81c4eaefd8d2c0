import { expect, fixtureSync } from '@open-wc/testing';
import { BoxMapping } from '../../src/session/box-mapping.js';

describe('pointer mapping', () => {
  for (const transform of [
    'none',
    'scale(0.5, 2)',
    'rotate(120deg) skewX(20deg)',
    'scaleX(-1)',
    'perspective(300px) rotateY(40deg) rotateX(20deg)',
  ]) {
    it(`finds a point under ${transform}`, () => {
      const box =
        fixtureSync(`<div style="position: relative; width: 200px; height: 100px; transform: ${transform}">
        <b style="position: absolute; left: 30%; top: 80%"></b></div>`);
      const { x, y } = box.querySelector('b').getBoundingClientRect();
      const [xFraction, yFraction] = new BoxMapping(box, new AbortController().signal).fractions(
        x,
        y,
      );
      expect(xFraction).to.be.closeTo(0.3, 0.002);
      expect(yFraction).to.be.closeTo(0.8, 0.002);
    });
  }
});
