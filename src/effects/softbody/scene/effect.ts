import type { Context2D } from '../../../bridge/context-2d.js';
import type { KeyInput, PointerInput } from '../../../bridge/protocol.js';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { Extent } from '../../../geometry/extent.js';
import type {
  Activity,
  Change,
  Effect,
  EffectHost,
  Frame,
  FrameInfo,
  InputError,
} from '../../../stage/effect.js';
import type { BodyPoint, SoftbodyProtocol, SoftbodyReport, Sourced } from '../messages.js';
import type { BodySet, BodySpec } from '../sim/body-spec.js';
import { InputController } from '../sim/input-controller.js';
import { STEP_SECONDS } from '../sim/physics-config.js';
import { poseOf } from '../sim/pose.js';
import { WorldBuilder } from '../sim/world-builder.js';
import { SpeedLimit } from '../sim/flash-speed-limit.js';
import { BodyFactory, type DrawableBodySpec } from './body-factory.js';
import { drawDebugOverlay } from './debug-overlay.js';
import { BodyRenderer } from './body-renderer.js';

type SoftbodyChange = Change<SoftbodyProtocol>;

const BODY_SETTINGS: SoftbodyChange[] = ['shape', 'count', 'points', 'anchored', 'size'];
const PHYSICS_SETTINGS: SoftbodyChange[] = [
  'frequency',
  'damping',
  'gravity',
  'pressure',
  'bounce',
  'friction',
  'upright',
  'shadow',
  'outline',
  'seed',
];
/** One simulated minute. Only a body that sinks under almost no gravity takes longer. */
const MAX_SETTLING_STEPS = 3600;
/** Simulated seconds between two reports of where moving elements are. */
const POSE_INTERVAL_SECONDS = 0.06;

/** Whether only pictures differ, as after a change of theme, so that the bodies need not wake. */
function hasSameBodies({ specs }: BodySet, { specs: others }: BodySet): boolean {
  const layoutOf = ({
    key,
    side,
    frame,
    isPlaceholder,
    spaceBefore,
    visualOrder,
  }: BodySpec): string =>
    JSON.stringify([key, side, frame, isPlaceholder, spaceBefore, visualOrder]);
  return (
    specs.length === others.length &&
    specs.every(
      (spec, i) => spec.restShape === others[i].restShape && layoutOf(spec) === layoutOf(others[i]),
    )
  );
}

class Softbody implements Effect<SoftbodyProtocol> {
  readonly stepSeconds = STEP_SECONDS;
  readonly commands = {
    kick: (): void => this.input.kick(),
    poke: (x: number, y: number): void => this.input.poke(x, y),
    sway: (right: number, down: number): void => this.input.sway(right, down),
  };
  private readonly builder = new WorldBuilder();
  private readonly world = this.builder.world;
  private readonly speedLimiter = new SpeedLimit();
  private readonly factory: BodyFactory;
  private readonly bodyRenderer: BodyRenderer;
  private readonly input: InputController;
  private bodySet?: BodySet<DrawableBodySpec>;
  /** The specs of the world's bodies, in their order. */
  private specs: DrawableBodySpec[] = [];
  private boxSize = '';
  private lastPoses = { time: -Infinity, isFinal: false };

  constructor(private readonly host: EffectHost<SoftbodyProtocol>) {
    this.factory = new BodyFactory(host);
    this.bodyRenderer = new BodyRenderer(host, this.world);
    this.input = new InputController(this.builder, {
      canGrab: () => host.settings.grab && host.settings.pointer === 'self',
      prefersReducedMotion: () => host.view.reducedMotion,
      onGrab: (point) => host.notify('grab', this.withSource(point)),
      onRelease: (point) => host.notify('release', this.withSource(point)),
      onCursorChange: (cursor) => host.notify('cursor', cursor),
    });
  }

  get activity(): Activity {
    return this.world.isAsleep ? 'idle' : this.input.isUserDriven ? 'interactive' : 'ambient';
  }

  get speedLimit(): number {
    return this.speedLimiter.value;
  }

  get errors(): readonly InputError<SoftbodyProtocol>[] {
    return this.factory.errors;
  }

  configure(changed: ReadonlySet<SoftbodyChange>): void | Promise<void> {
    const { bodySet, world, host } = this;
    const isMoveOnly = changed.size === 1 && changed.has('content.obstacles');
    if (!(isMoveOnly && bodySet && world.obstacles && host.time > 0)) return this.rebuild(changed);
    // An obstacle may move in every frame, which must not wait for a promise.
    if (!this.setObstacles()) return;
    const isResized = this.builder.updateObstacles(bodySet, host.settings, host.view);
    if (isResized || host.view.reducedMotion) return this.showBodies(bodySet);
  }

  step(): void {
    const { world, input, host } = this;
    input.applyHeldKeys();
    if (world.isAsleep) return;
    world.step();
    if (host.settings.speed > 1) this.speedLimiter.update(world.bodies);
    else this.speedLimiter.reset();
    input.syncWithBodies();
    if (world.impact) host.notify('impact', this.withSource(world.impact));
    if (this.activity !== 'idle') return;
    this.speedLimiter.reset();
    input.isUserDriven = false;
    host.notify('rest', null);
  }

  prepareFrame(frame: FrameInfo, moving: Extent): void {
    const gazeTarget = this.host.view.reducedMotion ? undefined : this.input.hover;
    this.bodyRenderer.update(frame, moving, gazeTarget);
    this.reportPoses();
  }

  draw({ renderer }: Frame): void {
    this.bodyRenderer.draw(renderer);
  }

  drawDebugOverlay(context: Context2D, { blend }: FrameInfo): void {
    for (const body of this.world.bodies) drawDebugOverlay(context, body, blend);
  }

  pointer(event: PointerInput): void {
    const { host, input } = this;
    const before = input.hover;
    input.pointer(event);
    const isWatched = this.bodyRenderer.hasFaces && !host.view.reducedMotion;
    if (isWatched && input.hover !== before) host.redraw();
  }

  key(event: KeyInput): void {
    this.input.key(event);
  }

  async reset(): Promise<void> {
    if (!this.bodySet) return;
    this.builder.clear();
    this.speedLimiter.reset();
    this.input.isUserDriven = false;
    this.builder.arrange(this.bodySet, this.host.settings, this.host.view);
    await this.showBodies(this.bodySet);
  }

  inspect(): SoftbodyReport {
    const { bodies, isAsleep: asleep } = this.world;
    return { bodies: bodies.map(({ outline }) => ({ outline, asleep })) };
  }

  dispose(): void {
    this.bodyRenderer.dispose();
    this.factory.dispose();
  }

  private async rebuild(changed: ReadonlySet<SoftbodyChange>): Promise<void> {
    const { world, host, builder } = this;
    const hasNewSettings = BODY_SETTINGS.some((name) => changed.has(name));
    const hasNewContent = [...changed].some((name) => /^content\.(?!obstacles)/.test(name));
    const keepsSpecs = !hasNewSettings && !hasNewContent;
    const bodySet = this.bodySet && keepsSpecs ? this.bodySet : await this.factory.create();
    if (host.content.obstacles && !world.obstacles)
      world.obstacles = new (await import('../sim/obstacles.js')).Obstacles();
    const hasMovedObstacles = this.setObstacles();
    const { settings, view, time } = host;
    const boxSize = `${view.width} ${view.height} ${view.bleed} ${bodySet.letterSpacing}`;
    // Before the first step there is no state to keep, and the start must not depend on history.
    const isAtStart = time === 0 && !this.input.isUserDriven;
    if (
      !this.bodySet ||
      hasNewSettings ||
      !hasSameBodies(bodySet, this.bodySet) ||
      boxSize !== this.boxSize ||
      (hasMovedObstacles && isAtStart && !view.reducedMotion) ||
      PHYSICS_SETTINGS.some((name) => changed.has(name))
    ) {
      // Under reduced motion the time stays 0, though the bodies have come to rest.
      if (changed.has('seed') || (isAtStart && !view.reducedMotion)) builder.clear();
      builder.arrange(bodySet, settings, view);
    } else if (hasMovedObstacles) builder.updateObstacles(bodySet, settings, view);
    this.bodySet = bodySet;
    this.boxSize = boxSize;
    await this.showBodies(bodySet);
  }

  private withSource<Detail extends BodyPoint>(detail: Detail): Sourced<Detail> {
    return { ...detail, sourceId: this.specs[detail.body]?.sourceId };
  }

  /** Tells the page where to lay the slotted elements. */
  private reportPoses(): void {
    const { host, world, specs, lastPoses } = this;
    if (!this.bodySet?.specs.some(({ isElement }) => isElement)) return;
    const isMoving = !world.isAsleep && !host.settings.paused && host.settings.speed > 0;
    const isDue = Math.abs(host.time - lastPoses.time) >= POSE_INTERVAL_SECONDS;
    if (isMoving ? !isDue : lastPoses.isFinal && lastPoses.time === host.time) return;
    this.lastPoses = { time: host.time, isFinal: !isMoving };
    const poses = specs.flatMap((spec, i) =>
      spec.isElement ? { id: spec.sourceId ?? 0, matrix: poseOf(world.bodies[i], spec) } : [],
    );
    host.notify('poses', { poses, isMoving });
  }

  /** Returns whether they differ from the last ones. */
  private setObstacles(): boolean {
    const { obstacles } = this.world;
    const boxes = this.host.settings.anchored ? [] : (this.host.content.obstacles ?? []);
    if (!obstacles || JSON.stringify(boxes) === JSON.stringify(obstacles.boxes)) return false;
    obstacles.boxes = boxes;
    return true;
  }

  private async showBodies(bodySet: BodySet<DrawableBodySpec>): Promise<void> {
    this.specs = bodySet.specs.filter(({ isPlaceholder }) => !isPlaceholder);
    this.lastPoses = { time: -Infinity, isFinal: false };
    await this.bodyRenderer.setBodies(bodySet);
    this.input.syncWithBodies();
    // Under reduced motion, skip to the end of any motion that the visitor did not start.
    const mustSettle = (): boolean => this.host.view.reducedMotion && this.activity === 'ambient';
    for (let steps = 0; mustSettle() && steps < MAX_SETTLING_STEPS; steps++) {
      this.world.step();
      await yieldIfNeeded();
    }
  }
}

export function createEffect(host: EffectHost<SoftbodyProtocol>): Effect<SoftbodyProtocol> {
  return new Softbody(host);
}
