import { expect } from '@open-wc/testing';
import { fuzzGames } from './fuzz.js';

describe('breakout physics', () => {
  it('keeps every ball out of everything and counts every point, over a million random steps', () => {
    expect(fuzzGames(100, 1)).to.be.above(1e6);
  });
});
