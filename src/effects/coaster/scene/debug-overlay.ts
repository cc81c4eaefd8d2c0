import { Vector3 } from 'three';
import type { Context2D } from '../../../bridge/context-2d.js';
import type { View } from '../../../bridge/protocol.js';
import type { Ride } from '../sim/ride.js';
import { Pose } from '../sim/track.js';
import type { CameraProjection } from './camera-projection.js';

const MAX_MARKS = 2000;
const UP_MARK_METRES = 2;

/** The centre line, and each waypoint with the track's up direction there. */
export function drawDebugOverlay(
  context: Context2D,
  { track }: Ride,
  projection: CameraProjection,
  view: View,
): void {
  const pose = new Pose();
  const point = new Vector3();
  let isDrawing = false;
  const addPoint = (metres: number, above: number): void => {
    track.poseAt(metres, pose);
    const projected = projection.project(point.copy(pose.position).addScaledVector(pose.up, above));
    if (projected)
      context[isDrawing ? 'lineTo' : 'moveTo'](
        ((1 + projected.x) * view.width) / 2,
        ((1 - projected.y) * view.height) / 2,
      );
    isDrawing = projected !== undefined;
  };
  const steps = Math.min(track.line.steps, MAX_MARKS);
  for (let step = 0; step <= steps; step++) addPoint((track.length * step) / steps, 0);
  const { knotDistances } = track.line;
  for (
    let knot = 0;
    knot < knotDistances.length;
    knot += Math.ceil(knotDistances.length / MAX_MARKS)
  ) {
    isDrawing = false;
    addPoint(knotDistances[knot], 0);
    addPoint(knotDistances[knot], UP_MARK_METRES);
  }
  context.stroke();
}
