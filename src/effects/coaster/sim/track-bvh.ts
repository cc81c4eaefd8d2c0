import { Box3, Vector3 } from 'three';
import type { Track } from './track.js';

const STEPS_PER_LEAF = 8;

/** The steps from `first` up to but not including `end`. */
interface BvhNode {
  readonly box: Box3;
  readonly first: number;
  readonly end: number;
  readonly children?: readonly [BvhNode, BvhNode];
}

type BoxTest = (box: Box3) => boolean;
type StepTest = (position: Vector3, step: number) => boolean;

const position = new Vector3();

/** Consecutive steps lie close together, so halving the range needs no sorting. */
function buildNode(positions: Float64Array, first: number, end: number): BvhNode {
  if (end - first <= STEPS_PER_LEAF) {
    const box = new Box3();
    for (let step = first; step < end; step++)
      box.expandByPoint(position.fromArray(positions, 3 * step));
    return { box, first, end, children: undefined };
  }
  const middle = (first + end) >> 1;
  const children = [
    buildNode(positions, first, middle),
    buildNode(positions, middle, end),
  ] as const;
  return { box: children[0].box.clone().union(children[1].box), first, end, children };
}

/** A bounding volume hierarchy over a track's steps, for collision and clearance queries. */
export class TrackBvh {
  private readonly root: BvhNode;

  constructor(readonly track: Track) {
    this.root = buildNode(track.line.positions, 0, track.line.steps + 1);
  }

  /** Whether any step passes `test`. It skips the steps in each box that fails `mayHold`. */
  some(mayHold: BoxTest, test: StepTest, node = this.root): boolean {
    if (!mayHold(node.box)) return false;
    const { children } = node;
    if (children)
      return this.some(mayHold, test, children[0]) || this.some(mayHold, test, children[1]);
    for (let step = node.first; step < node.end; step++)
      if (test(position.fromArray(this.track.line.positions, 3 * step), step)) return true;
    return false;
  }

  intersectsSphere(centre: Vector3, radius: number): boolean {
    return this.some(
      (box) => box.distanceToPoint(centre) < radius,
      (point) => point.distanceTo(centre) < radius,
    );
  }

  /** The cylinder is upright, and reaches from the ground to `height`. */
  intersectsCylinder(x: number, z: number, radius: number, height = Infinity): boolean {
    const isInside = (east: number, south: number, y: number): boolean =>
      y < height && east * east + south * south <= radius * radius;
    return this.some(
      ({ min, max }) =>
        isInside(Math.max(0, min.x - x, x - max.x), Math.max(0, min.z - z, z - max.z), min.y),
      (point) => isInside(point.x - x, point.z - z, point.y),
    );
  }
}
