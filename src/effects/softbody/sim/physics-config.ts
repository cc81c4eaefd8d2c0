import type { Bounds } from '../../../geometry/bounds.js';
import type { Box, BodySet, SoftbodySettings } from './body-spec.js';

export const STEP_SECONDS = 1 / 60;
export const SUBSTEPS = 4;
export const SUBSTEP_SECONDS = STEP_SECONDS / SUBSTEPS;

/** Body sizes per s², at `gravity="1"`. */
export const BASE_GRAVITY = 11;
/** The hub's mass, as a fraction of the whole rim's. */
export const HUB_MASS = 0.25;
/** The highest load on a body, in layers of discs at `gravity="1"`. */
const MAX_PILE_LAYERS = 2.4;
/** The widest outline around a cut-out, as a fraction of its size. */
const MAX_OUTLINE_RATIO = 0.1;
/** How far bodies that fill their box may fall, in CSS px. Tuned with the flash tests. */
const PACKED_FALL_HEIGHT = 55;

/** The physical parameters that all bodies in a tag share. Lengths are CSS px. */
export interface PhysicsConfig {
  /** Of the elliptical vibration mode, in radians per second. */
  angularFrequency: number;
  damping: number;
  pressure: number;
  bounce: number;
  friction: number;
  upright: number;
  /** Per s². */
  gravity: number;
  /** Gravity for a body in contact. It is lower in a pile whose weight would crush the lowest bodies. */
  pileGravity: number;
  /** The CSS px for one unit of the specs' frames. */
  scale: number;
  /** The longer side of the largest body. */
  size: number;
  /** The diameter of a disc as thick as the mean body: `size` for a disc, less for a slender shape. */
  effectiveDiameter: number;
  /** The collision margin for an outline that is drawn outside a body. */
  padding: number;
  anchored: boolean;
  walls: Bounds;
}

/** In CSS px. Dense bodies that fell or jumped further would flash, as one after another passed each pixel. */
export function maxFallHeight(count: number, size: number, width: number, height: number): number {
  const crowding = ((count - 1) * size * size) / (width * height);
  return PACKED_FALL_HEIGHT / crowding;
}

export function createPhysicsConfig(
  bodySet: BodySet,
  { scale, floorLift }: { scale: number; floorLift: number },
  settings: SoftbodySettings,
  box: Box,
): PhysicsConfig {
  const { specs } = bodySet;
  const { anchored, damping, pressure, bounce, friction, upright } = settings;
  let [size, area, effectiveDiameter] = [0, 0, 0];
  for (const { restShape, side } of specs) {
    size = Math.max(size, scale * side);
    area += restShape.area * (scale * side) ** 2;
    effectiveDiameter += (2 * restShape.thickness * scale * side) / specs.length;
  }
  const gravity = anchored ? 0 : settings.gravity * BASE_GRAVITY * size;
  const pileHeight = (area * (1 - 1 / specs.length)) / box.width;
  // The floor is raised, to leave room for the front of the shadow.
  const shadowRoom = bodySet.isText ? floorLift : Math.min(8, 0.06 * size, 0.025 * box.height);
  const lift = anchored || settings.shadow === 0 ? 0 : shadowRoom;
  const { width, height, bleed } = box;
  return {
    angularFrequency: 2 * Math.PI * settings.frequency,
    damping,
    pressure,
    bounce,
    friction,
    upright,
    gravity,
    pileGravity: Math.min(
      gravity,
      (MAX_PILE_LAYERS * BASE_GRAVITY * effectiveDiameter * effectiveDiameter) / pileHeight,
    ),
    scale,
    size,
    effectiveDiameter,
    padding: bodySet.hasCutOuts ? Math.min(settings.outline, MAX_OUTLINE_RATIO * size) : 0,
    anchored,
    walls: { left: 0 - bleed, top: 0 - bleed, right: width + bleed, bottom: height + bleed - lift },
  };
}
