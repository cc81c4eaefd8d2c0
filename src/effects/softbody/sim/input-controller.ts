import type { KeyInput, PointerInput } from '../../../bridge/protocol.js';
import type { BodyPoint, Cursor } from '../messages.js';
import type { Body } from './body.js';
import { DragJoint } from './drag-joint.js';
import { maxFallHeight, BASE_GRAVITY, STEP_SECONDS } from './physics-config.js';
import type { Point } from './polygon.js';
import type { WorldBuilder } from './world-builder.js';
import { distanceToBody, poke, pushNear, squash, sway } from './impulses.js';

export interface InputListener {
  canGrab(): boolean;
  /** Under reduced motion, a pointer that only passes by moves nothing. */
  prefersReducedMotion(): boolean;
  onGrab(point: BodyPoint): void;
  onRelease(point: BodyPoint): void;
  onCursorChange(cursor: Cursor): void;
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
const KEY_IMPULSE = 1.8;
const KEY_ACCELERATION = 7;
/** In CSS px. If an anchored body rose higher, kicks in time with its swing would flash. */
const MAX_ANCHORED_KICK = 80;

/** Turns pointer, keyboard and scroll input, `kick()` and `poke()` into forces. */
export class InputController {
  /** Where a mouse hovers. */
  hover?: Point;
  /** The current motion was started on purpose, so it also runs under reduced motion. */
  isUserDriven = false;
  private lastMove?: Point;
  private cursor: Cursor = '';
  private readonly joints = new Map<number, DragJoint>();
  private readonly arrows = new Set<Point>();

  constructor(
    private readonly builder: WorldBuilder,
    private readonly listener: InputListener,
  ) {}

  pointer({ phase, id, x, y, touch, tap }: PointerInput): void {
    const joint = this.joints.get(id);
    const slop = touch ? FINGER_SLOP : MOUSE_SLOP;
    if (joint && phase !== 'leave') joint.moveTo(x, y);
    if (phase === 'down') this.grab(id, x, y, slop);
    else if (phase === 'move' && !joint) this.hoverOver(x, y);
    else if (phase === 'up' || phase === 'cancel') this.release(id);
    if (tap) this.poke(x, y, slop);
    this.lastMove = phase === 'move' ? [x, y] : undefined;
    this.hover = touch || phase === 'leave' ? undefined : [x, y];
    this.syncWithBodies();
  }

  key({ code, down }: KeyInput): void {
    const arrow = ARROWS[code];
    if (!arrow) return down ? this.kick() : undefined;
    if (!down) return void this.arrows.delete(arrow);
    this.arrows.add(arrow);
    this.push(arrow, KEY_IMPULSE);
  }

  kick(): void {
    const { world, random } = this.builder;
    const { gravity, size, walls, anchored, angularFrequency } = world.physics;
    const top = Math.min(...world.bodies.map((body) => body.top));
    // Fast enough to rise most of the way to the ceiling: v² = 2·g·h.
    const highest = maxFallHeight(world.bodies.length, size, walls.right, walls.bottom);
    const rise = Math.max(Math.min(0.75 * (top - walls.top), highest), 0.6 * size);
    const leap = Math.sqrt(2 * Math.max(gravity, 0.2 * BASE_GRAVITY * size) * rise);
    const speed = anchored ? angularFrequency * Math.min(0.25 * size, MAX_ANCHORED_KICK) : leap;
    for (const body of world.bodies) {
      const fraction = world.bodies.length > 1 ? 0.75 + 0.3 * random() : 1;
      const sideways = body.isTypeset ? 0 : 0.1;
      body.accelerate(sideways * speed * (2 * random() - 1), -fraction * speed);
      squash(body, world.physics, 1, 0, 0.2);
    }
    this.wakeForUser();
  }

  poke(x: number, y: number, slop = FINGER_SLOP): void {
    const body = this.bodyAt(x, y, slop) ?? this.bodyAround(x, y);
    if (!body) return;
    poke(body, this.builder.world.physics, x, y);
    this.wakeForUser();
  }

  sway(right: number, down: number): void {
    const { world } = this.builder;
    if (!world.physics.anchored || (!right && !down)) return;
    for (const body of world.bodies) sway(body, world.physics, right, down);
    world.wake();
  }

  /** Call before each step. */
  applyHeldKeys(): void {
    if (this.arrows.size)
      for (const arrow of this.arrows) this.push(arrow, KEY_ACCELERATION * STEP_SECONDS);
  }

  /** Call when bodies have moved, come or gone, and when grabbing has been switched off. */
  syncWithBodies(): void {
    const { hover, listener, joints } = this;
    for (const [id, { body }] of joints) {
      if (!listener.canGrab() || !this.builder.world.bodies.includes(body)) this.release(id);
    }
    const isOverBody = listener.canGrab() && hover && this.bodyAt(hover[0], hover[1], MOUSE_SLOP);
    const cursor = joints.size ? 'grabbing' : isOverBody ? 'grab' : '';
    if (cursor !== this.cursor) listener.onCursorChange((this.cursor = cursor));
  }

  private wakeForUser(): void {
    this.isUserDriven = true;
    this.builder.world.wake();
  }

  private bodyAt(x: number, y: number, slop: number): Body | undefined {
    const { bodies, physics } = this.builder.world;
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
    return this.builder.world.bodies.find(
      ({ left, top, right, bottom, restShape }) =>
        restShape.silhouette.hasCorners && x > left && x < right && y > top && y < bottom,
    );
  }

  private grab(id: number, x: number, y: number, slop: number): void {
    const { world } = this.builder;
    this.release(id);
    const body = this.listener.canGrab() ? this.bodyAt(x, y, slop) : undefined;
    if (!body) return;
    const joint = new DragJoint(body, x, y);
    this.joints.set(id, joint);
    world.joints.add(joint);
    squash(body, world.physics, 0, 1, 0.05);
    this.wakeForUser();
    this.listener.onGrab({ body: world.bodies.indexOf(body), x, y });
  }

  private release(id: number): void {
    const { world } = this.builder;
    const joint = this.joints.get(id);
    if (!joint) return;
    this.joints.delete(id);
    world.joints.delete(joint);
    joint.body.jointCount--;
    this.listener.onRelease({ body: world.bodies.indexOf(joint.body), x: joint.x, y: joint.y });
  }

  private hoverOver(x: number, y: number): void {
    const { world } = this.builder;
    if (!this.lastMove || this.listener.prefersReducedMotion()) return;
    const { anchored } = world.physics;
    const body = this.bodyAt(x, y, MOUSE_SLOP) ?? (anchored ? this.bodyAround(x, y) : undefined);
    const [right, down] = [x - this.lastMove[0], y - this.lastMove[1]];
    const length = Math.hypot(right, down);
    if (!body || !length) return;
    const fraction =
      ((anchored ? 0.11 : 0.07) * body.size * Math.tanh((5 * length) / body.size)) / length;
    const [driftX, driftY] = pushNear(body, world.physics, x, y, fraction * right, fraction * down);
    // A loose body that can be grabbed only quivers, so that it does not roll away from the pointer.
    if (!anchored && this.listener.canGrab()) body.accelerate(-driftX, -driftY);
    world.wake();
  }

  private push([right, down]: Point, sizesPerSecond: number): void {
    const { bodies, physics } = this.builder.world;
    const speed = sizesPerSecond * physics.size;
    for (const body of bodies) {
      body.isTypeset = false;
      body.accelerate(speed * right, speed * down);
    }
    this.wakeForUser();
  }
}
