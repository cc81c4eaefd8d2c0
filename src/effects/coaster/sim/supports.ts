import { MathUtils, Vector3, type Box3 } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { TrackBvh } from './track-bvh.js';
import { Pose, type Track } from './track.js';

/** How far above the rails the chase camera flies. Pillars keep clear of it, as of the riders. */
export const CHASE_HEIGHT_METRES = 4.3;
const RIDER_HEIGHT_METRES = 1;
const RIDER_REACH_METRES = 1.1;
/** On a very long track the spacing widens, which bounds the mesh's memory. */
const [MOST_TIES, MOST_PILLAR_PAIRS] = [40_000, 4000];
const ARM_METRES = 2.6;

export interface Structure {
  readonly gauge: number;
  readonly railSize: number;
  readonly spineSize: number;
  readonly spineDrop: number;
  readonly tieSpacing: number;
  readonly tieSize: number;
  readonly pillarEvery: number;
  readonly pillarSize: number;
  readonly pillarSpread: number;
}

export interface Pillar {
  /** Where it holds the spine. An arm leads from here to `top`, if they differ. */
  readonly joint: Vector3;
  readonly top: Vector3;
  readonly foot: Vector3;
}

/** Near `tieSpacing`, but such that a whole number of them fits, and a circuit shows no seam. */
export function tieMetres({ length }: Track, { tieSpacing }: Structure): number {
  return length / MathUtils.clamp(Math.round(length / tieSpacing), 1, MOST_TIES);
}

const [up, right, probe, run, boxSize] = Array.from({ length: 5 }, () => new Vector3());

/** Whether a beam would pierce the track or the riders. It may touch the spine near `held`. */
function isBlocked(
  bvh: TrackBvh,
  sizes: Structure,
  from: Vector3,
  to: Vector3,
  held: number,
): boolean {
  const { line, ups, length } = bvh.track;
  const beamSquared = run.subVectors(to, from).lengthSq();
  const radius = sizes.pillarSize / 2;
  /** It overwrites `point`. */
  const isNearBeam = (point: Vector3, reach: number): boolean => {
    const along = MathUtils.clamp(point.sub(from).dot(run) / beamSquared, 0, 1);
    return point.addScaledVector(run, -along).lengthSq() < (reach + radius) ** 2;
  };
  const margin = CHASE_HEIGHT_METRES + 1 + sizes.gauge + sizes.spineDrop + sizes.spineSize;
  const mayHit = (box: Box3): boolean =>
    isNearBeam(box.getCenter(probe), margin + box.getSize(boxSize).length() / 2);
  const hits = (centre: Vector3, step: number): boolean => {
    if (!isNearBeam(probe.copy(centre), margin)) return false;
    const touches = (above: number, aside: number, reach: number): boolean =>
      isNearBeam(probe.copy(centre).addScaledVector(up, above).addScaledVector(right, aside), reach);
    up.fromArray(ups, 3 * step);
    right.fromArray(line.tangents, 3 * step).cross(up);
    const apart = Math.abs(step * line.stepMetres - held);
    const isHeld = Math.min(apart, line.closed ? length - apart : apart) < 2 + 2 * radius;
    // The pillar's own stretch is met head on, and the rest may pass between two steps.
    const slack = isHeld ? 0 : line.stepMetres / 2;
    return (
      touches(RIDER_HEIGHT_METRES, 0, isHeld ? RIDER_HEIGHT_METRES - radius : RIDER_REACH_METRES) ||
      touches(CHASE_HEIGHT_METRES - 1, 0, 1.7) ||
      touches(0, sizes.gauge / 2, sizes.railSize / 2 + slack) ||
      touches(0, -sizes.gauge / 2, sizes.railSize / 2 + slack) ||
      (!isHeld && touches(-sizes.spineDrop, 0, sizes.spineSize / 2 + slack))
    );
  };
  return bvh.some(mayHit, hits);
}

/** A splayed pair every few ties. One that cannot stand under the track reaches it by an arm. */
export async function placePillars(
  bvh: TrackBvh,
  sizes: Structure,
): Promise<Pillar[]> {
  const { track } = bvh;
  const pillars: Pillar[] = [];
  const tieStep = tieMetres(track, sizes);
  const fewestTies = Math.ceil(track.length / tieStep / MOST_PILLAR_PAIRS);
  const spacing = sizes.pillarEvery && tieStep * Math.max(sizes.pillarEvery, fewestTies);
  const lean = Math.tan(MathUtils.degToRad(sizes.pillarSpread));
  const pose = new Pose();
  const across = new Vector3();
  const end = track.length - (track.closed ? spacing / 2 : 0);
  for (let distance = 0; spacing && distance <= end; distance += spacing) {
    const { position, forward } = track.poseAt(distance, pose);
    const joint = position.clone().addScaledVector(pose.up, -sizes.spineDrop);
    const isSteep = Math.abs(forward.y) > 0.9;
    across
      .set(isSteep ? pose.right.x : -forward.z, 0, isSteep ? pose.right.z : forward.x)
      .normalize();
    const stand = (side: number, armMetres: number): boolean => {
      const top = joint.clone().addScaledVector(across, side * armMetres);
      const foot = top
        .clone()
        .addScaledVector(across, side * lean * top.y)
        .setY(0);
      if (top.y <= 0 || isBlocked(bvh, sizes, top, foot, distance)) return false;
      if (armMetres && isBlocked(bvh, sizes, joint, top, distance)) return false;
      return pillars.push({ joint, top, foot }) > 0;
    };
    const standing = Number(stand(-1, 0)) + Number(stand(1, 0));
    if (!standing) for (const side of [-1, 1]) stand(side, ARM_METRES);
    await yieldIfNeeded();
  }
  return pillars;
}
