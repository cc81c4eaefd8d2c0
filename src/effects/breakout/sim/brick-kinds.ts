export interface BrickKind {
  /** Infinite for an obstacle, which need not be destroyed to clear the level. */
  readonly hits: number;
  readonly trait?: 'indestructible' | 'chaotic' | 'healing' | 'explosive' | 'growing';
  /** Its position in the gradient of `colors`, from 0 to 1. Without one, its row decides. */
  readonly tone?: number;
  readonly isPale?: boolean;
}

export const PLAIN_BRICK: BrickKind = { hits: 1 };

function colored(letters: string, isPale: boolean): Record<string, BrickKind> {
  return Object.fromEntries(
    [...letters].map((letter, index) => [
      letter,
      { hits: 1, tone: index / (letters.length - 1), isPale },
    ]),
  );
}

/** By their letter in an LBreakout2 levelset. */
export const BRICK_KINDS: Readonly<Partial<Record<string, BrickKind>>> = {
  E: { hits: Infinity, trait: 'indestructible' },
  '#': { hits: Infinity },
  '@': { hits: Infinity, trait: 'chaotic' },
  a: PLAIN_BRICK,
  b: { hits: 2 },
  c: { hits: 3 },
  v: { hits: 4 },
  x: { hits: 1, trait: 'healing' },
  y: { hits: 2, trait: 'healing' },
  z: { hits: 3, trait: 'healing' },
  '*': { hits: 1, trait: 'explosive' },
  '!': { hits: 1, trait: 'growing' },
  ...colored('defghijk', false),
  ...colored('FGHIJK', true),
};

export function isBreakable(brick: BrickKind | undefined): boolean {
  return brick !== undefined && brick.hits < Infinity;
}
