import { Vector3 } from 'three';
import { yieldIfNeeded } from '../../../../bridge/yield.js';
import { CubicSpline } from '../spline.js';
import { distanceBetween, type Knot } from '../track-layout.js';

const FIRST_KNOTS = 12;
const MAX_KNOTS = 72;
const TOLERANCE_METRES = 0.2;

/** For each span between kept knots, its knot that lies furthest from the spline through them. */
function worstFits(knots: Knot[], kept: number[]): { index: number; metres: number }[] {
  const ring = [...kept, knots.length];
  const knotAt = (index: number): Knot => knots[index % knots.length];
  const chords = Float64Array.from(kept, (index, at) =>
    distanceBetween(knots[index], knotAt(ring[at + 1])),
  );
  const axes = [0, 1, 2].map((axis) => {
    const values = Float64Array.from(ring, (index) => knotAt(index).position[axis]);
    return new CubicSpline(values, chords, true);
  });
  const [point, tangent] = [new Vector3(), new Vector3()];
  return kept.map((from, span) => {
    let worst = { index: from, metres: 0 };
    for (let index = from + 1; index < ring[span + 1]; index++) {
      const fraction = (index - from) / (ring[span + 1] - from);
      for (const [axis, spline] of axes.entries()) {
        point.setComponent(axis, spline.value(span, fraction) - knots[index].position[axis]);
        tangent.setComponent(axis, spline.derivative(span, fraction));
      }
      // Sliding along the curve does not change its shape.
      const metres = point.cross(tangent.normalize()).length();
      if (metres > worst.metres) worst = { index, metres };
    }
    return worst;
  });
}

/** The few knots of a circuit whose spline follows all of them, by greedy refinement. */
export async function simplifyCircuit(knots: Knot[]): Promise<Knot[]> {
  const kept = Array.from({ length: FIRST_KNOTS }, (_, at) =>
    Math.floor((at * knots.length) / FIRST_KNOTS),
  );
  while (kept.length < MAX_KNOTS) {
    const worst = worstFits(knots, kept).reduce((most, fit) =>
      fit.metres > most.metres ? fit : most,
    );
    if (worst.metres < TOLERANCE_METRES) break;
    kept.splice(kept.findLastIndex((index) => index < worst.index) + 1, 0, worst.index);
    await yieldIfNeeded();
  }
  return kept.map((index) => knots[index]);
}
