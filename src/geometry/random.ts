/** Hashes any number, fractions and timestamps included, into 32 bits. */
export function hashSeed(seed: number): number {
  const bits = new DataView(new ArrayBuffer(8));
  bits.setFloat64(0, seed + 0);
  return scramble(bits.getUint32(0) ^ scramble(bits.getUint32(4)));
}

/** Two rounds of xorshift and multiply, after which every input bit affects every output bit. */
export function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** Gives numbers from 0 up to but not including 1. */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  let counter = hashSeed(seed);
  // The increment is 2³² over the golden ratio: odd, so the period is the full 2³².
  return () => scramble((counter = (counter + 0x9e3779b9) | 0)) / 2 ** 32;
}
