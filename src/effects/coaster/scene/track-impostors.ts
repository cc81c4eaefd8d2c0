import { Vector3 } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import { CAR_PITCH_METRES } from '../sim/lap.js';
import { fittedTieSpacing, type Pillar, type TrackDimensions } from '../sim/supports.js';
import { Pose, type Track } from '../sim/track.js';
import { Surface, FLOATS_PER_VERTEX, Layer, Shape, type Impostors, type Rgb } from './impostors.js';

const STEPS_PER_CLUSTER = 8;
/** A quad spans 1, 2, 4 or 8 steps. These are the least distances for each, on a straight. */
const NEAREST_METRES = [0, 5, 10, 21];
/** A chord L of a bend κ sags by κL²/8, which is under a pixel beyond this times κL². */
const METRES_PER_SAG = 75;
const TIES_FADE_METRES = 66;
const HALO_METRES = 2.4;
const WHITE: Rgb = [1, 1, 1];

export interface TrackStyle extends TrackDimensions {
  readonly railShape: 'round' | 'square';
  readonly cars: number;
  readonly scenery: string;
}

/** Rails, spine and ties. `colorAt` takes a distance, and replaces the track's colour. */
export async function addTrack(
  impostors: Impostors,
  track: Track,
  style: TrackStyle,
  colorAt: ((distance: number) => Rgb) | undefined,
): Promise<void> {
  const { gauge, railSize, spineSize, spineDrop, tieSize } = style;
  const { steps, stepMetres } = track.line;
  const shape = Shape[style.railShape];
  const surfaceType = colorAt ? Surface.glossy : Surface.track;
  const tieStep = fittedTieSpacing(track, style);
  // The train overhangs the ends of an open track, which runs on for that far.
  const runOut = track.closed ? 0 : Math.ceil((style.cars * CAR_PITCH_METRES) / 2 / stepMetres);
  const extra = Math.min(runOut, steps);
  const hasHalo = style.scenery === 'night';
  const pose = new Pose();
  const [point, spinePoint, lastUp] = [new Vector3(), new Vector3(), new Vector3()];
  const beside = (sideways: number, below: number, result = point): Vector3 =>
    result
      .copy(pose.position)
      .addScaledVector(pose.right, sideways)
      .addScaledVector(pose.up, -below);
  const moveTo = (distance: number, fadeMetres = 0): void => {
    track.poseAt(distance, pose);
    impostors.setStyle(colorAt?.(distance) ?? WHITE, surfaceType, fadeMetres);
  };
  const addCrossSection = (step: number): number => {
    moveTo(step * stepMetres);
    const first = impostors.addVertexPair(
      beside(0, spineDrop),
      spineSize / 2,
      pose.forward,
      shape,
      pose.up,
    );
    impostors.addVertexPair(beside(-gauge / 2, 0), railSize / 2, pose.forward, shape, pose.up);
    impostors.addVertexPair(beside(gauge / 2, 0), railSize / 2, pose.forward, shape, pose.up);
    return first;
  };
  const addHalo = (distance: number): number => {
    // A negative red channel tells the shader to use `trackColor`.
    impostors.setStyle(colorAt?.(distance) ?? [-1, 0, 0], Surface.halo);
    return impostors.addVertexPair(
      track.poseAt(distance, pose).position,
      HALO_METRES,
      pose.forward,
      Shape.round,
    );
  };
  // Enough for all of it, since growing means copying up to 50 MB in one task. A step has three
  // vertex pairs, a tie four and a cluster's halo one.
  const pairsPerStep = 3 + (4 * stepMetres) / tieStep + 1 / STEPS_PER_CLUSTER;
  const maxPairs = Math.ceil((steps + 2 * extra) * pairsPerStep) + 16;
  impostors.vertices.reserve(2 * maxPairs * FLOATS_PER_VERTEX);

  let halo = hasHalo ? addHalo(-extra * stepMetres) : 0;
  const pairs = [addCrossSection(-extra)];
  let tie = Math.ceil((-extra * stepMetres) / tieStep);
  for (let first = -extra; first < steps + extra; first += STEPS_PER_CLUSTER) {
    const count = Math.min(STEPS_PER_CLUSTER, steps + extra - first);
    let maxCurvature = 0;
    for (let step = 1; step <= count; step++) {
      lastUp.copy(pose.up);
      pairs[step] = addCrossSection(first + step);
      maxCurvature = Math.max(
        maxCurvature,
        pose.curvature.length(),
        lastUp.distanceTo(pose.up) / stepMetres / 2,
      );
    }
    const addTubeQuads = (tube: number): void => {
      for (let level = 0, near = 0; level < NEAREST_METRES.length; level++) {
        const stride = 1 << level;
        const sagging =
          METRES_PER_SAG * Math.min(maxCurvature, 0.2) * (2 * stride * stepMetres) ** 2;
        const far = Math.max(NEAREST_METRES[level + 1] ?? Infinity, sagging);
        for (let step = 0; step < count; step += stride) {
          const end = Math.min(count, step + stride);
          impostors.quad(pairs[step] + 2 * tube, pairs[end] + 2 * tube, near, far);
        }
        near = far;
      }
    };
    if (hasHalo) impostors.quad(halo, (halo = addHalo((first + count) * stepMetres)));
    addTubeQuads(0);
    impostors.endCore();
    for (; tieSize && (tie + 1e-6) * tieStep < (first + count) * stepMetres; tie++) {
      moveTo(tie * tieStep, TIES_FADE_METRES);
      for (let side = -1; side <= 1; side += 2) {
        beside(side * spineSize * 0.2, spineDrop - spineSize * 0.2, spinePoint);
        impostors.addTube(
          beside((side * gauge) / 2, 0),
          spinePoint,
          tieSize / 2,
          shape ? pose.forward : undefined,
        );
      }
    }
    addTubeQuads(1);
    addTubeQuads(2);
    pairs[0] = pairs[count];
    track.poseAt((first + count / 2) * stepMetres, pose);
    const radius = (count * stepMetres + gauge + spineSize + railSize) / 2 + spineDrop;
    impostors.endCluster(pose.position, radius, Layer.track, pose.up);
    if ((first + extra) % 512 === 0) await yieldIfNeeded();
  }
}

export async function addPillars(
  impostors: Impostors,
  pillars: Pillar[],
  { pillarSize }: TrackDimensions,
): Promise<void> {
  const radius = pillarSize / 2;
  for (const [index, { joint, top, foot }] of pillars.entries()) {
    impostors.setStyle(WHITE, Surface.support).addTube(foot, top, radius);
    if (!joint.equals(top)) {
      impostors.addTube(top, joint, radius);
      impostors.addSphere(top, radius);
    }
    const middle = foot.clone().lerp(top, 0.5);
    impostors.endCluster(middle, middle.distanceTo(joint) + 3 * radius + joint.distanceTo(top));
    if (index % 256 === 255) await yieldIfNeeded();
  }
}
