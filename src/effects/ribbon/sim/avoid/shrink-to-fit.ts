import { MathUtils } from 'three';
import type { View } from '../../../../bridge/protocol.js';
import type { Bounds } from '../../../../geometry/bounds.js';
import { Extent } from '../../../../geometry/extent.js';
import type { Point } from '../polyline.js';
import type { Task } from '../time-slicing.js';
import { DistanceField } from './distance-field.js';
import { maximize } from './maximize.js';

const { lerp } = MathUtils;

const MIN_SCALE = 0.2;
const SAMPLES = 400;
const FINALISTS = 6;

/** A point moves to `scale × point + shift`. */
export interface Similarity {
  scale: number;
  shiftX: number;
  shiftY: number;
}

/**
 * The largest copy of a whole shape that lies inside the box and clear of the obstacles.
 * `reachAt(scale)` is the distance in CSS px that its centre line must keep from both.
 */
export function* shrinkToFit(
  points: readonly Point[],
  reachAt: (scale: number) => number,
  obstacles: readonly Bounds[],
  { width, height }: View,
): Task<Similarity> {
  const field = new DistanceField(obstacles, { left: 0, top: 0, right: width, bottom: height });
  const bounds = new Extent();
  for (const { x, y } of points) bounds.addPoint(x, y);
  const similarityOf = ([size, across, down]: readonly number[]): Similarity => {
    const scale = lerp(MIN_SCALE, 1, size);
    return {
      scale,
      shiftX: across * width - (scale * (bounds.left + bounds.right)) / 2,
      shiftY: down * height - (scale * (bounds.top + bounds.bottom)) / 2,
    };
  };
  const objective = (variables: readonly number[]): number => {
    const { scale, shiftX, shiftY } = similarityOf(variables);
    let room = Infinity;
    for (const point of points) {
      const [x, y] = [scale * point.x + shiftX, scale * point.y + shiftY];
      room = Math.min(room, field.at(x, y) - field.error, x, width - x, y, height - y);
    }
    const spare = (room - reachAt(scale)) / Math.min(width, height);
    // Spare room counts a little, which centres a shape that cannot grow.
    return spare < 0 ? -2 + 10 * spare + 0.1 * scale : scale + 0.8 * spare;
  };
  return similarityOf((yield* maximize(objective, 3, SAMPLES, FINALISTS)).variables);
}
