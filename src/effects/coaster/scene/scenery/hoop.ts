import type { Vector3 } from 'three';
import type { Pose } from '../../sim/track.js';
import { Shape, type Impostors } from '../impostors.js';

const [ARCS, STEPS_PER_ARC] = [8, 6];

/**
 * A ring around `position`, in the plane of `right` and `up`. It ends where it meets the ground.
 * Each arc is a cluster of its own, so that what passes through the ring is sorted correctly.
 */
export function addHoop(
  impostors: Impostors,
  { position, right, up }: Pick<Pose, 'position' | 'right' | 'up'>,
  radius: number,
  tubeRadius: number,
  layer: number,
): void {
  const directionAt = (step: number): Vector3 => {
    const angle = (2 * Math.PI * step) / (ARCS * STEPS_PER_ARC);
    return right.clone().multiplyScalar(Math.cos(angle)).addScaledVector(up, Math.sin(angle));
  };
  const pointAt = (step: number): Vector3 => directionAt(step).multiplyScalar(radius).add(position);
  const pairAt = (step: number): number => {
    const point = pointAt(step);
    const tangent = directionAt(step + (ARCS * STEPS_PER_ARC) / 4);
    return impostors.addVertexPair(
      point.setY(Math.max(0, point.y)),
      tubeRadius,
      tangent,
      Shape.round,
    );
  };
  for (let first = 0; first < ARCS * STEPS_PER_ARC; first += STEPS_PER_ARC) {
    for (let step = first; step < first + STEPS_PER_ARC; step++)
      if (Math.max(pointAt(step).y, pointAt(step + 1).y) > 0)
        impostors.quad(pairAt(step), pairAt(step + 1));
    impostors.endCluster(pointAt(first + STEPS_PER_ARC / 2), radius / 2 + tubeRadius, layer);
  }
}
