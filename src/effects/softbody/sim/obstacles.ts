import { MathUtils } from 'three';
import type { Bounds } from '../../../geometry/bounds.js';
import type { RoundedBox } from '../messages.js';
import { Body } from './body.js';
import type { Box } from './body-spec.js';
import { liesAcrossAnother } from './crossed-bodies.js';
import { findFreePlace, overlaps } from './free-space.js';
import type { Footprint } from './home-positions.js';
import { collideWithBox } from './obstacle-contact.js';
import { STEP_SECONDS, type PhysicsConfig } from './physics-config.js';
import { polygonArea } from './polygon.js';
import { distanceToBox } from './rounded-box.js';
import { collisionMargin } from './wall-collisions.js';

const { clamp } = MathUtils;

/** Of a body's thickness. Its rim may be this far inside an obstacle before it counts as trapped. */
const TRAPPED_DEPTH = 0.12;
/** A body that is pressed to less of its area than this is trapped too. */
const CRUSHED_AREA_RATIO = 0.6;
/** A hard landing has recovered by then. */
const TRAPPED_STEPS = 6;
/** CSS px per second. */
const ESCAPE_SPEED = 1100;
/** A search is slow among many obstacles, so the other trapped bodies wait for the next step. */
const MAX_SEARCHES_PER_STEP = 4;
/** Bodies in too small a space would push each other back in for ever. */
const MAX_ESCAPES = 6;
/** Less than the time that bodies take to fall asleep. */
const CROSSING_CHECK_STEPS = 15;
/** After this many, there is no free place for a crossed body, and it may sleep as it is. */
const MAX_CROSSED_CHECKS = 20;
/** Of the space that obstacles leave free. It is in pieces, so bodies cannot fill much of it. */
const MAX_FILL_AMONG_OBSTACLES = 0.42;
const SHRINK_FACTORS = [1, 0.85, 0.7, 0.55, 0.42, 0.3, 0.2, 0.12];
/** The free area is measured on a grid of points. */
const SAMPLES_PER_SIDE = 24;

interface BodyState {
  nearby: RoundedBox[];
  /** The positions before the substep. */
  before: Float64Array;
  trappedSteps: number;
  escapes: number;
  crossedChecks: number;
  /** There is no room for it anywhere, so it ignores the obstacles until they change. */
  passesThrough: boolean;
}

/** Whether a box reaches into a body, by more than contact explains. */
function isTrapped(body: Body, box: RoundedBox): boolean {
  if (!overlaps(body, box, 1)) return false;
  const { positions: rim, hubOffset, restShape, size } = body;
  const tolerance = Math.max(0.5, TRAPPED_DEPTH * restShape.thickness * size);
  // The point of the box that is nearest to the hub, clear of its rounded corners.
  const inset = Math.min(
    0.3 * Math.max(...box.radii) + tolerance,
    (box.right - box.left) / 2,
    (box.bottom - box.top) / 2,
  );
  const x = clamp(body.x, box.left + inset, box.right - inset);
  const y = clamp(body.y, box.top + inset, box.bottom - inset);
  let isInside = false;
  for (let to = 0, from = hubOffset - 2; to < hubOffset; from = to, to += 2) {
    if (distanceToBox(box, rim[to], rim[to + 1]) < -tolerance) return true;
    // An edge can run right through a thin box, with a particle on each side.
    const [middleX, middleY] = [(rim[from] + rim[to]) / 2, (rim[from + 1] + rim[to + 1]) / 2];
    if (distanceToBox(box, middleX, middleY) < -2 * tolerance) return true;
    if (rim[from + 1] > y === rim[to + 1] > y) continue;
    const along = (y - rim[from + 1]) / (rim[to + 1] - rim[from + 1]);
    if (x < rim[from] + along * (rim[to] - rim[from])) isInside = !isInside;
  }
  return isInside || polygonArea(body.outline) < CRUSHED_AREA_RATIO * restShape.area * size * size;
}

/** The bounding box of each other body: where it is, or where it is escaping to. */
function placesOfOthers(body: Body, bodies: readonly Body[]): Bounds[] {
  return bodies.flatMap((other) => {
    const [x, y] = other.escapeTarget ?? [other.x, other.y];
    const [across, down] = [x - other.x, y - other.y];
    const { left, top, right, bottom } = other;
    return other === body
      ? []
      : { left: left + across, top: top + down, right: right + across, bottom: bottom + down };
  });
}

/** The page's lines and boxes. Bodies collide with them, and fly out of any that traps them. */
export class Obstacles {
  private states = new WeakMap<Body, BodyState>();
  private steps = 0;

  constructor(public boxes: readonly RoundedBox[] = []) {}

  /**
   * The factor by which bodies must shrink to have room in a box. It moves in steps, so that an
   * obstacle that moves seldom changes it.
   */
  shrinkFactor({ width, height }: Box, { area, widest, tallest }: Footprint): number {
    if (!this.boxes.length) return 1;
    const cells = SAMPLES_PER_SIDE ** 2;
    let freeArea = 0;
    for (let cell = 0; cell < cells; cell++) {
      const x = (((cell % SAMPLES_PER_SIDE) + 0.5) * width) / SAMPLES_PER_SIDE;
      const y = ((Math.floor(cell / SAMPLES_PER_SIDE) + 0.5) * height) / SAMPLES_PER_SIDE;
      if (this.boxes.every((box) => distanceToBox(box, x, y) > 0))
        freeArea += (width * height) / cells;
    }
    const walls = { left: 0, top: 0, right: width, bottom: height };
    const hasRoom = (factor: number): boolean => {
      const gap = 2 + 0.05 * factor * Math.max(widest, tallest);
      const largest = {
        x: 0,
        y: 0,
        left: 0,
        top: 0,
        right: factor * widest,
        bottom: factor * tallest,
      };
      return (
        area * factor * factor <= MAX_FILL_AMONG_OBSTACLES * freeArea &&
        !!findFreePlace(largest, walls, this.boxes, gap)
      );
    };
    // Where nothing would fit, as behind a dialog, bodies keep their size.
    return SHRINK_FACTORS.find(hasRoom) ?? 1;
  }

  /** Gives every body a new chance to find room. Call it when the boxes or the walls have changed. */
  forgetEscapes(bodies: readonly Body[]): void {
    for (const body of bodies)
      Object.assign(this.stateOf(body), { escapes: 0, crossedChecks: 0, passesThrough: false });
  }

  /** Finds each body's nearby boxes, and moves the trapped ones. Returns whether any is trapped. */
  beginStep(bodies: readonly Body[], physics: PhysicsConfig): boolean {
    const checksCrossings = ++this.steps % CROSSING_CHECK_STEPS === 0;
    let searches = 0;
    let isAnyTrapped = false;
    for (const body of bodies) {
      const state = this.stateOf(body);
      const reach =
        0.3 * body.size +
        physics.padding +
        Math.hypot(body.velocityX, body.velocityY) * STEP_SECONDS;
      state.nearby = state.passesThrough
        ? []
        : this.boxes.filter((box) => overlaps(body, box, reach));
      const isStuck = state.nearby.some((box) => isTrapped(body, box));
      state.trappedSteps = isStuck ? state.trappedSteps + 1 : 0;
      // Contact would tear apart a body whose middle is inside.
      const isBuried =
        state.nearby.some((box) => distanceToBox(box, body.x, body.y) < 0) && isStuck;
      const mustEscape = isBuried || state.trappedSteps > TRAPPED_STEPS;
      if (mustEscape && !body.escapeTarget && searches++ < MAX_SEARCHES_PER_STEP)
        this.beginEscape(body, state, bodies, physics);
      // Where there is little room, an escape can end on top of another body.
      if (checksCrossings && body.isFirm) {
        state.crossedChecks = liesAcrossAnother(body, bodies) ? state.crossedChecks + 1 : 0;
      }
      const isCrossed = state.crossedChecks > 0 && state.crossedChecks < MAX_CROSSED_CHECKS;
      const mustPart = checksCrossings && isCrossed && state.crossedChecks > 1;
      if (mustPart && searches++ < MAX_SEARCHES_PER_STEP)
        this.moveClearOfAll(body, bodies, physics);
      if (body.escapeTarget) this.escape(body, body.escapeTarget);
      if (mustEscape || body.escapeTarget) state.nearby = [];
      isAnyTrapped ||= isStuck || isCrossed || !!body.escapeTarget;
      state.before.set(body.positions);
    }
    return isAnyTrapped;
  }

  collide(body: Body, physics: PhysicsConfig): void {
    const { nearby, before } = this.stateOf(body);
    body.obstacleSides.fill(0);
    if (!nearby.length) return;
    const margin = collisionMargin(body, physics);
    for (const box of nearby) collideWithBox(body, before, box, margin, physics.friction);
    before.set(body.positions);
  }

  private stateOf(body: Body): BodyState {
    let state = this.states.get(body);
    if (state) return state;
    const before = body.positions.slice();
    state = {
      nearby: [],
      before,
      trappedSteps: 0,
      escapes: 0,
      crossedChecks: 0,
      passesThrough: false,
    };
    this.states.set(body, state);
    return state;
  }

  private beginEscape(
    body: Body,
    state: BodyState,
    bodies: readonly Body[],
    physics: PhysicsConfig,
  ): void {
    const { walls } = physics;
    const gap = collisionMargin(body, physics) + 1;
    const others = placesOfOthers(body, bodies);
    body.place(body.x, body.y);
    body.isTypeset = false;
    // One that has been trapped again and again keeps falling onto a spike, so it goes beside it.
    const avoided =
      state.escapes < MAX_ESCAPES / 3
        ? this.boxes
        : this.boxes.map((box) => (overlaps(body, box) ? { ...box, top: walls.top } : box));
    body.escapeTarget =
      state.escapes++ < MAX_ESCAPES
        ? (findFreePlace(body, walls, [...avoided, ...others], gap) ??
          findFreePlace(body, walls, avoided, gap) ??
          findFreePlace(body, walls, this.boxes, gap))
        : undefined;
    state.passesThrough = !body.escapeTarget;
    state.trappedSteps = 0;
  }

  private moveClearOfAll(body: Body, bodies: readonly Body[], physics: PhysicsConfig): void {
    const upright = new Body(body.restShape, body.size);
    upright.place(body.x, body.y);
    const taken = [...this.boxes, ...placesOfOthers(body, bodies)];
    body.escapeTarget = findFreePlace(
      upright,
      physics.walls,
      taken,
      collisionMargin(body, physics),
    );
  }

  private escape(body: Body, [x, y]: readonly number[]): void {
    const fraction = Math.min(
      1,
      (ESCAPE_SPEED * STEP_SECONDS) / Math.hypot(x - body.x, y - body.y),
    );
    const previous = body.positions.slice();
    body.place(body.x + fraction * (x - body.x), body.y + fraction * (y - body.y));
    body.previousPositions.set(previous);
    if (fraction === 1) body.escapeTarget = undefined;
  }
}
