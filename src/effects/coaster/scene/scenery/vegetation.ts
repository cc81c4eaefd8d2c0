import { Vector3 } from 'three';
import { yieldIfNeeded } from '../../../../bridge/yield.js';
import { Surface, Layer } from '../impostors.js';
import type { SceneryPlacer } from './scenery-placer.js';

/** How many groves are tried near the shore, and how many on the hills. */
const [SHORE_GROVES, HILL_GROVES] = [80, 64];
const MAX_GROVE_TREES = 15;
const MIN_INLAND_METRES = 9;
/** Beyond this, a tree is one sphere. */
const DETAIL_METRES = 170;

/** `shade` and `accent` choose its colour from the theme: see `Surface.foliage`. */
function addTree(
  placer: SceneryPlacer,
  foot: Vector3,
  height: number,
  isConifer: boolean,
  accent: number,
): void {
  const { impostors } = placer;
  const above = (fraction: number, sideways = 0): Vector3 => {
    const azimuth = placer.between(0, 2 * Math.PI);
    return new Vector3(Math.cos(azimuth) * sideways, fraction, Math.sin(azimuth) * sideways)
      .multiplyScalar(height)
      .add(foot);
  };
  const isOnHill = foot.y > 1;
  const shade = isConifer ? placer.between(0, 0.35) : placer.between(0.35, 1);
  if (isConifer) {
    impostors.setStyle([shade, 0, 0], Surface.foliage);
    impostors.addSphere(above(isOnHill ? 0.36 : 0.47), 0.135 * height, {
      stretch: 3.7,
      taper: 0.8,
    });
  } else {
    impostors.setStyle([0.75 * shade, accent, 0], Surface.foliage, DETAIL_METRES);
    if (!isOnHill) impostors.addSphere(above(0.2, 0.24), 0.26 * height, { stretch: 0.9 });
    impostors
      .setStyle([shade, accent, 0], Surface.foliage)
      .addSphere(above(isOnHill ? 0.24 : 0.38), 0.34 * height, { stretch: 1.22, taper: 0.2 });
  }
  impostors.endCluster(above(0.45), 0.6 * height, isOnHill ? Layer.air : Layer.both);
}

/** Groves along the shore and on the hills. Each is mostly one kind of tree, and tallest in its middle. */
export async function addVegetation(placer: SceneryPlacer): Promise<void> {
  const { terrain } = placer;
  for (let grove = 0; grove < SHORE_GROVES + HILL_GROVES; grove++) {
    const isOnShore = grove < SHORE_GROVES;
    const azimuth = 2.4 * grove;
    const inland = isOnShore ? 0.08 + 0.55 * placer.random() ** 2 : placer.between(0.6, 2.2);
    const metres = terrain.shoreAt(azimuth) + inland * terrain.radius;
    const spread = isOnShore ? 15 : 30;
    const coniferShare = placer.random() < (isOnShore ? 0.5 : 0.75) ? 0.9 : 0.15;
    const accent = placer.random() < 0.25 ? 1 : 0;
    for (let tree = placer.between(0.3, 1) * MAX_GROVE_TREES; tree > 0; tree--) {
      const [offCentre, angle] = [Math.sqrt(placer.random()), placer.between(0, 2 * Math.PI)];
      const x = Math.cos(azimuth) * metres + Math.cos(angle) * offCentre * spread;
      const z = Math.sin(azimuth) * metres + Math.sin(angle) * offCentre * spread;
      const foot = new Vector3(x, terrain.heightAt(x, z), z);
      const isConifer = placer.random() < coniferShare;
      const height =
        placer.between(9, 13) *
        (1 - 0.5 * offCentre) *
        (isConifer ? 1.5 : 1) *
        (isOnShore ? 1 : 1.3);
      const isOpen =
        terrain.metresInland(foot) > MIN_INLAND_METRES && terrain.isVisibleFromPark(foot);
      if (isOpen && placer.isFree(foot, 0.25 * height, 1.1 * height))
        addTree(placer, foot, height, isConifer, accent * placer.between(0.55, 1));
    }
    await yieldIfNeeded();
  }
}
