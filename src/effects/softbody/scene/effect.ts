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
import type { SoftbodyProtocol, SoftbodyReport } from '../messages.js';
import type { BodySet } from '../sim/body-spec.js';
import { InputController } from '../sim/input-controller.js';
import { STEP_SECONDS } from '../sim/physics-config.js';
import { WorldBuilder } from '../sim/world-builder.js';
import { SpeedLimit } from '../sim/speed-limit.js';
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
  private boxSize = '';

  constructor(private readonly host: EffectHost<SoftbodyProtocol>) {
    this.factory = new BodyFactory(host);
    this.bodyRenderer = new BodyRenderer(host, this.world);
    this.input = new InputController(this.builder, {
      canGrab: () => host.settings.grab && host.settings.pointer === 'self',
      prefersReducedMotion: () => host.view.reducedMotion,
      onGrab: (point) => host.notify('grab', point),
      onRelease: (point) => host.notify('release', point),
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

  async configure(changed: ReadonlySet<SoftbodyChange>): Promise<void> {
    const needsNewBodies = [...changed].some(
      (name) => BODY_SETTINGS.includes(name) || name.startsWith('content.'),
    );
    const bodySet = this.bodySet && !needsNewBodies ? this.bodySet : await this.factory.create();
    const { settings, view, time } = this.host;
    const boxSize = `${view.width} ${view.height} ${view.bleed}`;
    const isNew = bodySet !== this.bodySet || boxSize !== this.boxSize;
    if (isNew || PHYSICS_SETTINGS.some((name) => changed.has(name))) {
      // Before the first step there is no state to keep, and the start must not depend on history.
      if (changed.has('seed') || (time === 0 && !this.input.isUserDriven)) this.builder.clear();
      this.builder.arrange(bodySet, settings, view);
    }
    this.bodySet = bodySet;
    this.boxSize = boxSize;
    await this.showBodies(bodySet);
  }

  step(): void {
    const { world, input, host } = this;
    input.applyHeldKeys();
    if (world.isAsleep) return;
    world.step();
    if (host.settings.speed > 1) this.speedLimiter.update(world.bodies);
    else this.speedLimiter.reset();
    input.syncWithBodies();
    if (world.impact) host.notify('impact', world.impact);
    if (this.activity !== 'idle') return;
    this.speedLimiter.reset();
    input.isUserDriven = false;
    host.notify('rest', null);
  }

  prepareFrame({ blend }: FrameInfo, moving: Extent): void {
    const gazeTarget = this.host.view.reducedMotion ? undefined : this.input.hover;
    this.bodyRenderer.update(blend, moving, gazeTarget);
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

  private async showBodies(bodySet: BodySet<DrawableBodySpec>): Promise<void> {
    await this.bodyRenderer.setBodies(bodySet.specs);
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
