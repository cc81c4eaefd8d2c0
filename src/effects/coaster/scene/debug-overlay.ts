import { Vector3 } from 'three';
import type { Context2D } from '../../../bridge/context-2d.js';
import type { View } from '../../../bridge/protocol.js';
import type { Ride } from '../sim/ride.js';
import { Pose } from '../sim/track.js';
import type { Lens } from './lens.js';

const MOST_MARKS = 2000;
const UP_MARK_METRES = 2;

/** The centre line, and each waypoint with the track's up direction there. */
export function drawDebugOverlay(pen: Context2D, { track }: Ride, lens: Lens, view: View): void {
  const pose = new Pose();
  const point = new Vector3();
  let isDown = false;
  const visit = (metres: number, above: number): void => {
    track.poseAt(metres, pose);
    const seen = lens.project(point.copy(pose.position).addScaledVector(pose.up, above));
    if (seen)
      pen[isDown ? 'lineTo' : 'moveTo'](
        ((1 + seen.x) * view.width) / 2,
        ((1 - seen.y) * view.height) / 2,
      );
    isDown = seen !== undefined;
  };
  const steps = Math.min(track.line.steps, MOST_MARKS);
  for (let step = 0; step <= steps; step++) visit((track.length * step) / steps, 0);
  const { knotDistances } = track.line;
  for (
    let knot = 0;
    knot < knotDistances.length;
    knot += Math.ceil(knotDistances.length / MOST_MARKS)
  ) {
    isDown = false;
    visit(knotDistances[knot], 0);
    visit(knotDistances[knot], UP_MARK_METRES);
  }
  pen.stroke();
}
