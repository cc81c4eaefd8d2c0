import type { Mosaic, PowerUp } from '../messages.js';
import { PLAIN_BRICK, type BrickKind } from './brick-kinds.js';

/** A number is a bonus of that many points. */
export type Bonus = PowerUp | 'random' | number;

export interface Level {
  /** Decides where the grid lies on the field, and how it is coloured. */
  readonly form: 'wall' | 'layout' | 'levelset' | 'mosaic';
  readonly name?: string;
  readonly columns: number;
  readonly rows: number;
  /** Row by row, from the far left. */
  readonly bricks: readonly (BrickKind | undefined)[];
  /** What each brick drops. Without this, chance decides. */
  readonly bonuses?: readonly (Bonus | undefined)[];
  readonly mosaic?: Mosaic;
}

export function wallLevel(rows: number, columns: number): Level {
  return {
    form: 'wall',
    columns,
    rows,
    bricks: Array<BrickKind>(rows * columns).fill(PLAIN_BRICK),
  };
}

export function mosaicLevel(mosaic: Mosaic): Level {
  const { columns, rows, pixels } = mosaic;
  const bricks = Array.from({ length: rows * columns }, (_, cell) =>
    pixels[4 * cell + 3] ? PLAIN_BRICK : undefined,
  );
  return { form: 'mosaic', columns, rows, bricks, mosaic };
}
