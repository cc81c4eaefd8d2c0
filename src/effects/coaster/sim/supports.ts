import { MathUtils, Vector3, type Box3 } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { TrackBvh } from './track-bvh.js';
import { Pose, type Track } from './track.js';

/** How far above the rails the chase camera flies. Pillars keep clear of it, as of the riders. */
export const CHASE_HEIGHT_METRES = 4.3;
const RIDER_HEIGHT_METRES = 1;
const RIDER_REACH_METRES = 1.1;
/** On a very long track the spacing widens, which bounds the mesh's memory. */
const [MAX_TIES, MAX_PILLAR_PAIRS] = [40_000, 4000];
const ARM_METRES = 2.6;

export interface TrackDimensions {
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

/** The spacing nearest to `tieSpacing` that divides the track evenly, so that a circuit has no seam. */
export function fittedTieSpacing({ length }: Track, { tieSpacing }: TrackDimensions): number {
  return length / MathUtils.clamp(Math.round(length / tieSpacing), 1, MAX_TIES);
}

const [up, right, probe, beam, boxSize] = Array.from({ length: 5 }, () => new Vector3());

/** Whether a beam would hit the track or the riders. It may touch the spine near `jointDistance`. */
function isBlocked(
  bvh: TrackBvh,
  sizes: TrackDimensions,
  from: Vector3,
  to: Vector3,
  jointDistance: number,
): boolean {
  const { line, ups, length } = bvh.track;
  const beamSquared = beam.subVectors(to, from).lengthSq();
  const radius = sizes.pillarSize / 2;
  /** It overwrites `point`. */
  const isNearBeam = (point: Vector3, clearance: number): boolean => {
    const along = MathUtils.clamp(point.sub(from).dot(beam) / beamSquared, 0, 1);
    return point.addScaledVector(beam, -along).lengthSq() < (clearance + radius) ** 2;
  };
  const margin = CHASE_HEIGHT_METRES + 1 + sizes.gauge + sizes.spineDrop + sizes.spineSize;
  const mayHit = (box: Box3): boolean =>
    isNearBeam(box.getCenter(probe), margin + box.getSize(boxSize).length() / 2);
  const hits = (centre: Vector3, step: number): boolean => {
    if (!isNearBeam(probe.copy(centre), margin)) return false;
    const touches = (above: number, sideways: number, clearance: number): boolean =>
      isNearBeam(
        probe.copy(centre).addScaledVector(up, above).addScaledVector(right, sideways),
        clearance,
      );
    up.fromArray(ups, 3 * step);
    right.fromArray(line.tangents, 3 * step).cross(up);
    const apart = Math.abs(step * line.stepMetres - jointDistance);
    const isNearJoint = Math.min(apart, line.closed ? length - apart : apart) < 2 + 2 * radius;
    // Away from its joint, the beam could pass between two steps, so it gets a wider margin.
    const slack = isNearJoint ? 0 : line.stepMetres / 2;
    return (
      touches(
        RIDER_HEIGHT_METRES,
        0,
        isNearJoint ? RIDER_HEIGHT_METRES - radius : RIDER_REACH_METRES,
      ) ||
      touches(CHASE_HEIGHT_METRES - 1, 0, 1.7) ||
      touches(0, sizes.gauge / 2, sizes.railSize / 2 + slack) ||
      touches(0, -sizes.gauge / 2, sizes.railSize / 2 + slack) ||
      (!isNearJoint && touches(-sizes.spineDrop, 0, sizes.spineSize / 2 + slack))
    );
  };
  return bvh.some(mayHit, hits);
}

/** A leaning pair every few ties. A pillar that cannot stand under the track reaches it by an arm. */
export async function placePillars(bvh: TrackBvh, sizes: TrackDimensions): Promise<Pillar[]> {
  const { track } = bvh;
  const pillars: Pillar[] = [];
  const tieStep = fittedTieSpacing(track, sizes);
  const minTies = Math.ceil(track.length / tieStep / MAX_PILLAR_PAIRS);
  const spacing = sizes.pillarEvery && tieStep * Math.max(sizes.pillarEvery, minTies);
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
    const tryPillar = (side: number, armMetres: number): boolean => {
      const top = joint.clone().addScaledVector(across, side * armMetres);
      const foot = top
        .clone()
        .addScaledVector(across, side * lean * top.y)
        .setY(0);
      if (top.y <= 0 || isBlocked(bvh, sizes, top, foot, distance)) return false;
      if (armMetres && isBlocked(bvh, sizes, joint, top, distance)) return false;
      return pillars.push({ joint, top, foot }) > 0;
    };
    const placed = Number(tryPillar(-1, 0)) + Number(tryPillar(1, 0));
    if (!placed) for (const side of [-1, 1]) tryPillar(side, ARM_METRES);
    await yieldIfNeeded();
  }
  return pillars;
}
