import type { KeyInput, PointerInput } from '../../../bridge/protocol.js';
import type { BodyPoint, Cursor } from '../messages.js';
import type { Body } from './body.js';
import { Grip } from './grip.js';
import { longestFall, PULL, STEP_SECONDS } from './physics.js';
import type { Point } from './plane.js';
import type { Playpen } from './playpen.js';
import { distanceToBody, poke, smear, squash, sway } from './prods.js';

export interface HandlingListener {
  canGrab(): boolean;
  /** Under reduced motion, a pointer that only passes by moves nothing. */
  isCalm(): boolean;
  grabbed(point: BodyPoint): void;
  released(point: BodyPoint): void;
  pointed(cursor: Cursor): void;
}

/** CSS px by which a press may miss a body. */
const MOUSE_SLOP = 4;
const FINGER_SLOP = 14;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Body sizes per second that an arrow key gives at once, and per s² while it is held. */
const NUDGE = 1.8;
const PUSH = 7;
/** CSS px by which a kick lifts a hanging body. Kicked in time with its swing, a higher one would flash. */
const HIGHEST_SWING = 80;

/** Turns what the visitor and the page do into forces. */
export class Handling {
  /** Where a mouse hovers. */
  hover?: Point;
  /** What moves now was set off on purpose, so it may move under reduced motion too. */
  isEngaged = false;
  private passing?: Point;
  private cursor: Cursor = '';
  private readonly grips = new Map<number, Grip>();
  private readonly arrows = new Set<Point>();

  constructor(
    private readonly playpen: Playpen,
    private readonly listener: HandlingListener,
  ) {}

  pointer({ phase, id, x, y, touch, tap }: PointerInput): void {
    const grip = this.grips.get(id);
    const slop = touch ? FINGER_SLOP : MOUSE_SLOP;
    if (grip && phase !== 'leave') [grip.x, grip.y] = [x, y];
    if (phase === 'down') this.grab(id, x, y, slop);
    else if (phase === 'move' && !grip) this.brush(x, y);
    else if (phase === 'up' || phase === 'cancel') this.release(id);
    if (tap) this.poke(x, y, slop);
    this.passing = phase === 'move' ? [x, y] : undefined;
    this.hover = touch || phase === 'leave' ? undefined : [x, y];
    this.review();
  }

  key({ code, down }: KeyInput): void {
    const arrow = ARROWS[code];
    if (!arrow) return down ? this.kick() : undefined;
    if (!down) return void this.arrows.delete(arrow);
    this.arrows.add(arrow);
    this.push(arrow, NUDGE);
  }

  kick(): void {
    const { world, random } = this.playpen;
    const { gravity, size, walls, anchored, angularFrequency } = world.physics;
    const top = Math.min(...world.bodies.map((body) => body.top));
    // Fast enough to rise most of the way to the ceiling: v² = 2·g·h.
    const highest = longestFall(world.bodies.length, size, walls.right, walls.bottom);
    const rise = Math.max(Math.min(0.75 * (top - walls.top), highest), 0.6 * size);
    const leap = Math.sqrt(2 * Math.max(gravity, 0.2 * PULL * size) * rise);
    const speed = anchored ? angularFrequency * Math.min(0.25 * size, HIGHEST_SWING) : leap;
    for (const body of world.bodies) {
      const share = world.bodies.length > 1 ? 0.75 + 0.3 * random() : 1;
      body.accelerate(0.1 * speed * (2 * random() - 1), -share * speed);
      squash(body, world.physics, 1, 0, 0.2);
    }
    this.engage();
  }

  poke(x: number, y: number, slop = FINGER_SLOP): void {
    const body = this.bodyAt(x, y, slop) ?? this.bodyAround(x, y);
    if (!body) return;
    poke(body, this.playpen.world.physics, x, y);
    this.engage();
  }

  sway(right: number, down: number): void {
    const { world } = this.playpen;
    if (!world.physics.anchored || (!right && !down)) return;
    for (const body of world.bodies) sway(body, world.physics, right, down);
    world.wake();
  }

  /** Call before each step. */
  pressOn(): void {
    if (this.arrows.size) for (const arrow of this.arrows) this.push(arrow, PUSH * STEP_SECONDS);
  }

  /** Call when bodies have moved, come or gone, and when grabbing has been switched off. */
  review(): void {
    const { hover, listener, grips } = this;
    for (const [id, { body }] of grips) {
      if (!listener.canGrab() || !this.playpen.world.bodies.includes(body)) this.release(id);
    }
    const isOverBody = listener.canGrab() && hover && this.bodyAt(hover[0], hover[1], MOUSE_SLOP);
    const cursor = grips.size ? 'grabbing' : isOverBody ? 'grab' : '';
    if (cursor !== this.cursor) listener.pointed((this.cursor = cursor));
  }

  private engage(): void {
    this.isEngaged = true;
    this.playpen.world.wake();
  }

  private bodyAt(x: number, y: number, slop: number): Body | undefined {
    const { bodies, physics } = this.playpen.world;
    let nearest: Body | undefined;
    let least = slop + physics.padding;
    for (const body of bodies) {
      const distance = distanceToBody(body, x, y, Math.max(0, least));
      if (distance < least) [nearest, least] = [body, distance];
    }
    return nearest;
  }

  /** Counts holes and gaps too, which a pointer crosses on its way over a logo. */
  private bodyAround(x: number, y: number): Body | undefined {
    return this.playpen.world.bodies.find(
      ({ left, top, right, bottom, mould }) =>
        mould.silhouette.hasCorners && x > left && x < right && y > top && y < bottom,
    );
  }

  private grab(id: number, x: number, y: number, slop: number): void {
    const { world } = this.playpen;
    this.release(id);
    const body = this.listener.canGrab() ? this.bodyAt(x, y, slop) : undefined;
    if (!body) return;
    const grip = new Grip(body, x, y);
    this.grips.set(id, grip);
    world.grips.add(grip);
    for (const other of world.bodies) other.keepsPlace = false;
    squash(body, world.physics, 0, 1, 0.05);
    this.engage();
    this.listener.grabbed({ body: world.bodies.indexOf(body), x, y });
  }

  private release(id: number): void {
    const { world } = this.playpen;
    const grip = this.grips.get(id);
    if (!grip) return;
    this.grips.delete(id);
    world.grips.delete(grip);
    grip.body.grips--;
    this.listener.released({ body: world.bodies.indexOf(grip.body), x: grip.x, y: grip.y });
  }

  private brush(x: number, y: number): void {
    const { world } = this.playpen;
    if (!this.passing || this.listener.isCalm()) return;
    const { anchored } = world.physics;
    const body = this.bodyAt(x, y, MOUSE_SLOP) ?? (anchored ? this.bodyAround(x, y) : undefined);
    const [right, down] = [x - this.passing[0], y - this.passing[1]];
    const length = Math.hypot(right, down);
    if (!body || !length) return;
    const share =
      ((anchored ? 0.11 : 0.07) * body.size * Math.tanh((5 * length) / body.size)) / length;
    const [driftX, driftY] = smear(body, world.physics, x, y, share * right, share * down);
    // A loose body that can be grabbed only quivers, so that it does not roll away from the hand.
    if (!anchored && this.listener.canGrab()) body.accelerate(-driftX, -driftY);
    world.wake();
  }

  private push([right, down]: Point, sizesPerSecond: number): void {
    const { bodies, physics } = this.playpen.world;
    const speed = sizesPerSecond * physics.size;
    for (const body of bodies) {
      body.keepsPlace = false;
      body.accelerate(speed * right, speed * down);
    }
    this.engage();
  }
}
