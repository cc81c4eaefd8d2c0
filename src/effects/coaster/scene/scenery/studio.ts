import { Vector3 } from 'three';
import { yieldIfNeeded } from '../../../../bridge/yield.js';
import { directionFromAngles } from '../../sim/angles.js';
import { Pose } from '../../sim/track.js';
import { Layer, Surface } from '../impostors.js';
import { addHoop } from './hoop.js';
import type { SceneryPlacer } from './scenery-placer.js';

const GROUPS = 22;
const ARCHES = 7;
const FLOATING_SPHERES = 14;
/** A group's spheres: the radius of each, relative to the largest. */
const GROUP_SIZES = [1, 0.48, 0.24];
const [GATE_SPACING_METRES, MAX_GATES] = [110, 40];
const GATE_RADIUS_METRES = 6.6;
const UP = new Vector3(0, 1, 0);

/** Every third form is pale, and the others take the colour of the sky or of the floor. */
function setFormStyle({ impostors }: SceneryPlacer, index: number): void {
  impostors.setStyle([index % 3 === 1 ? 1 : 0, index % 3 === 2 ? 1 : 0, 0], Surface.foliage);
}

function addSphere(placer: SceneryPlacer, centre: Vector3, radius: number, index: number): void {
  if (!placer.isFree(centre, radius, centre.y + radius)) return;
  setFormStyle(placer, index);
  placer.impostors.addSphere(centre, radius);
  placer.impostors.endCluster(centre, radius);
  placer.reserve(centre, radius);
}

/** Rings that the train passes through, where no other track and no sign is near. */
async function addGates(placer: SceneryPlacer): Promise<void> {
  const { bvh, impostors } = placer;
  const { track } = bvh;
  const gates = Math.min(MAX_GATES, Math.floor(track.length / GATE_SPACING_METRES));
  const pose = new Pose();
  for (let gate = 0; gate < gates; gate++) {
    const { position, right, up } = track.poseAt(((gate + 0.7) * track.length) / gates, pose);
    position.addScaledVector(up, 1.5);
    const touchesTrack = Array.from({ length: 16 }, (_, at) => (at * Math.PI) / 8).some((angle) => {
      const onRing = right
        .clone()
        .multiplyScalar(Math.cos(angle))
        .addScaledVector(up, Math.sin(angle));
      return bvh.intersectsSphere(onRing.multiplyScalar(GATE_RADIUS_METRES).add(position), 3);
    });
    if (touchesTrack || placer.isReserved(position, GATE_RADIUS_METRES, -1e9)) continue;
    setFormStyle(placer, 2);
    addHoop(impostors, pose, GATE_RADIUS_METRES, 0.2, Layer.both);
    await yieldIfNeeded();
  }
}

/** Spheres, rings and arches on a polished floor. They grow with their distance from the ride. */
export async function addStudioForms(placer: SceneryPlacer, heading: number): Promise<void> {
  const { radius: parkMetres } = placer.terrain;
  const at = (azimuth: number, radii: number): Vector3 =>
    directionFromAngles(heading + azimuth, 0, new Vector3()).multiplyScalar(radii * parkMetres);
  await addGates(placer);
  for (let arch = 0; arch < ARCHES; arch++) {
    const azimuth = 0.35 + (2 * Math.PI * arch) / ARCHES;
    const position = at(azimuth, placer.between(3.2, 4.2));
    const right = at(azimuth + Math.PI / 2 + placer.between(-0.4, 0.4), 1).normalize();
    const radius = parkMetres * placer.between(0.45, 0.8);
    for (let band = 0; band <= arch % 3; band++) {
      setFormStyle(placer, arch + band);
      addHoop(
        placer.impostors,
        { position, right, up: UP },
        radius * (1 - 0.2 * band),
        0.07 * radius,
        Layer.air,
      );
    }
    placer.reserve(position, radius);
  }
  for (let group = 0; group < GROUPS; group++) {
    const radii = 0.5 + 2.5 * (group / GROUPS) ** 1.2;
    const largest = (3 + 0.075 * parkMetres * radii) * placer.between(0.8, 1.25);
    const centre = at(2.4 * group, radii);
    for (const [index, size] of GROUP_SIZES.entries()) {
      const offset = at(placer.between(0, 2 * Math.PI), 1).setLength(
        index && largest * (1.15 + size),
      );
      addSphere(placer, offset.add(centre).setY(largest * size), largest * size, group + index);
    }
    await yieldIfNeeded();
  }
  for (let sphere = 0; sphere < FLOATING_SPHERES; sphere++) {
    const radii = placer.between(0.5, 2.4);
    const centre = at(2.4 * sphere + 1, radii).setY(
      parkMetres * placer.between(0.15, 0.3 + 0.3 * radii),
    );
    addSphere(placer, centre, placer.between(1, 3.4) * (0.5 + radii), sphere);
  }
}
