import type { Context2D } from '../../../bridge/context-2d.js';
import type { View } from '../../../bridge/protocol.js';
import type { Pose } from '../sim/flight.js';

/** Shares of the box. */
const OUTLINE_SIZES = [0.01, 0.125, 0.25, 0.5];

/** The flight path, with the box's outline at several depths along it. */
export function drawDebugOverlay(
  pen: Context2D,
  { width, height }: View,
  [across, down]: readonly number[],
  { leanAcross, leanDown, rollRadians }: Pose,
): void {
  for (const size of OUTLINE_SIZES) {
    pen.save();
    pen.translate(
      (across + leanAcross * (1 - size)) * width,
      (down + leanDown * (1 - size)) * height,
    );
    pen.rotate(rollRadians);
    pen.strokeRect((-size * width) / 2, (-size * height) / 2, size * width, size * height);
    pen.restore();
  }
}
