import { Vector3, type BufferGeometry } from 'three';
import { directionFromAngles } from '../../sim/angles.js';
import { gridGeometry } from '../grid-geometry.js';

const SKY_ELEVATIONS = [-0.05, 0, 0.06, 0.14, 0.24, 0.37, 0.55, 0.8, 1.1, Math.PI / 2];

/** A dome of directions, with its rings closest near the horizon, where the colour changes fastest. */
export function skyDomeGeometry(): BufferGeometry {
  const direction = new Vector3();
  return gridGeometry(24, SKY_ELEVATIONS.length - 1, (sector, row) => ({
    position: directionFromAngles(
      (Math.PI * sector) / 12,
      SKY_ELEVATIONS[row],
      direction,
    ).toArray(),
    ridgeShape: [0, 0],
  }));
}
