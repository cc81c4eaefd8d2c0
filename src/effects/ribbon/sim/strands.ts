export const MAX_INSTANCES = 32;
export const INSTANCE_FLOATS = 8;

/** Up to this many are one broad band with narrow ones winding round it. More are a skein of equals. */
const MOST_WINDING = 5;
const BROAD_WIDTH = 0.68;

/** One instance of the strip. */
interface Strand {
  /** Its own width, and how far it weaves to each side, as shares of the whole band's. */
  width: number;
  swing: number;
  /** Weaves along the length. */
  weaves: number;
  /** 1 shows only where it winds in front, -1 only behind, and 0 all of it. */
  half: number;
  /** Head starts, in cycles. */
  weaveLead: number;
  twistLead: number;
  gradientLead: number;
}

const SINGLE: Strand = { width: 1, swing: 0, weaves: 0, half: 0, weaveLead: 0, twistLead: 0.08, gradientLead: 0 };

/** Each passes from back to front where it swings clear of the broad band. */
function winding(count: number): Strand[] {
  const narrow = Array.from({ length: count - 1 }, (_, index) => {
    const width = ((1 - BROAD_WIDTH) / 2) * 0.2 ** Math.sqrt(index);
    return {
      ...SINGLE,
      width,
      swing: 1 - width,
      weaves: 1.2 + 0.25 * index,
      weaveLead: 0.42 + 0.3 * index,
      twistLead: 0.3 + 0.2 * index,
      gradientLead: 0.22 - 0.45 * index,
    };
  });
  return [
    ...narrow.map((strand) => ({ ...strand, half: -1 })),
    { ...SINGLE, width: BROAD_WIDTH },
    ...narrow.map((strand) => ({ ...strand, half: 1 })),
  ];
}

/** Each lags a little behind the last, so that together they read as one turning sheet. */
function skein(count: number): Strand[] {
  const width = 10 / (count * count);
  return Array.from({ length: count }, (_, index) => {
    const rank = index / (count - 1);
    return {
      ...SINGLE,
      width,
      swing: (1 - width) * (0.45 + 0.55 * rank),
      weaves: 1.25,
      weaveLead: 0.55 * rank,
      twistLead: 0.3 * rank,
      gradientLead: 0.3 * rank,
    };
  });
}

/** Writes the strands for band.vert.glsl, from back to front, and returns how many instances to draw. */
export function arrangeStrands(count: number, floats: Float32Array): number {
  const strands = count === 1 ? [SINGLE] : count <= MOST_WINDING ? winding(count) : skein(count);
  strands.forEach(({ width, swing, weaves, half, weaveLead, twistLead, gradientLead }, index) => {
    floats.set([width, swing, weaves, half, weaveLead, twistLead, gradientLead], index * INSTANCE_FLOATS);
  });
  return strands.length;
}
