import type { Context2D } from '../../../bridge/context-2d.js';
import type { View } from '../../../bridge/protocol.js';
import type { FlightPose } from '../sim/flight.js';

/** Fractions of the box. */
const OUTLINE_SIZES = [0.01, 0.125, 0.25, 0.5];

/** The flight path, with the box's outline at several depths along it. */
export function drawDebugOverlay(
  context: Context2D,
  { width, height }: View,
  [xFraction, yFraction]: readonly number[],
  { steerX, steerY, rollRadians }: FlightPose,
): void {
  for (const size of OUTLINE_SIZES) {
    context.save();
    context.translate(
      (xFraction + steerX * (1 - size)) * width,
      (yFraction + steerY * (1 - size)) * height,
    );
    context.rotate(rollRadians);
    context.strokeRect((-size * width) / 2, (-size * height) / 2, size * width, size * height);
    context.restore();
  }
}
