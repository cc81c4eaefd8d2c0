import type { Bounds } from '../../../geometry/bounds.js';
import type { Box, Cast, Choices } from './cast.js';

export const STEP_SECONDS = 1 / 60;
export const SUBSTEPS = 4;
export const SUBSTEP_SECONDS = STEP_SECONDS / SUBSTEPS;

/** Body sizes per s², at `gravity="1"`. */
export const PULL = 11;
/** The hub's mass, as a share of the whole rim's. */
export const HUB_MASS = 0.25;
/** The most weight that a body must bear, in layers of discs at `gravity="1"`. */
const HEAVIEST_HEAP = 2.4;
/** The widest outline around a cut-out, as a share of its size. */
const WIDEST_OUTLINE = 0.1;
/** CSS px. How far a crowd that is as dense as a full box may fall. Fitted to films. */
const PACKED_FALL = 55;

/** What all bodies in a box obey. Lengths are CSS px. */
export interface Physics {
  /** Of the oval wobble, in radians per second. */
  angularFrequency: number;
  damping: number;
  pressure: number;
  bounce: number;
  friction: number;
  upright: number;
  /** Per s². */
  gravity: number;
  /** For a body that lies on something. It is less in a heap whose weight would crush the lowest. */
  heapGravity: number;
  /** The longer side of the largest body. */
  size: number;
  /** The same for a disc, but less for slender bodies: the width of a disc that is as thick. */
  girth: number;
  /** A line that is drawn around the outside of a body takes up room. */
  padding: number;
  anchored: boolean;
  walls: Bounds;
}

/** CSS px. A crowd that fell or leapt further would flash, as body after body passed each spot. */
export function longestFall(count: number, size: number, width: number, height: number): number {
  const crowding = ((count - 1) * size * size) / (width * height);
  return PACKED_FALL / crowding;
}

/** `scale` is the CSS px for one unit of the members' frames. */
export function physicsFor(cast: Cast, scale: number, choices: Choices, box: Box): Physics {
  const { members } = cast;
  const { anchored, damping, pressure, bounce, friction, upright } = choices;
  let [size, area, girth] = [0, 0, 0];
  for (const { mould, side } of members) {
    size = Math.max(size, scale * side);
    area += mould.area * (scale * side) ** 2;
    girth += (2 * mould.thickness * scale * side) / members.length;
  }
  const gravity = anchored ? 0 : choices.gravity * PULL * size;
  const heapHeight = (area * (1 - 1 / members.length)) / box.width;
  // The floor is raised by a few pixels, to leave room for the front of the shadow.
  const lift = anchored || choices.shadow === 0 ? 0 : Math.min(8, 0.06 * size, 0.025 * box.height);
  const { width, height, bleed } = box;
  return {
    angularFrequency: 2 * Math.PI * choices.frequency,
    damping,
    pressure,
    bounce,
    friction,
    upright,
    gravity,
    heapGravity: Math.min(gravity, (HEAVIEST_HEAP * PULL * girth * girth) / heapHeight),
    size,
    girth,
    padding: cast.hasCutOuts ? Math.min(choices.outline, WIDEST_OUTLINE * size) : 0,
    anchored,
    walls: { left: 0 - bleed, top: 0 - bleed, right: width + bleed, bottom: height + bleed - lift },
  };
}
