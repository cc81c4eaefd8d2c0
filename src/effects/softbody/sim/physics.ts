import type { Rectangle } from './plane.js';

export const STEP_SECONDS = 1 / 60;
export const SUBSTEPS = 4;
export const SUBSTEP_SECONDS = STEP_SECONDS / SUBSTEPS;

/** Body sizes per s², at `gravity="1"`. */
export const PULL = 11;
/** The hub's mass, as a share of the whole rim's. */
export const HUB_MASS = 0.25;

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
  /** The longer side of the largest body. */
  size: number;
  /** A line that is drawn around the outside of a body takes up room. */
  padding: number;
  anchored: boolean;
  walls: Rectangle;
}
