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
import type { Cast } from '../sim/cast.js';
import { Handling } from '../sim/handling.js';
import { STEP_SECONDS } from '../sim/physics.js';
import { Playpen } from '../sim/playpen.js';
import { SpeedLimit } from '../sim/speed-limit.js';
import { Casting, type Role } from './casting.js';
import { drawDebugOverlay } from './debug-overlay.js';
import { Wardrobe } from './wardrobe.js';

type SoftbodyChange = Change<SoftbodyProtocol>;

const RECASTING: SoftbodyChange[] = ['shape', 'count', 'points', 'anchored', 'size'];
const REARRANGING: SoftbodyChange[] = [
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
/** A minute. Only a body that sinks under almost no gravity takes longer. */
const MOST_SETTLING_STEPS = 3600;

class Softbody implements Effect<SoftbodyProtocol> {
  readonly stepSeconds = STEP_SECONDS;
  readonly commands = {
    kick: (): void => this.handling.kick(),
    poke: (x: number, y: number): void => this.handling.poke(x, y),
    sway: (right: number, down: number): void => this.handling.sway(right, down),
  };
  private readonly playpen = new Playpen();
  private readonly world = this.playpen.world;
  private readonly limit = new SpeedLimit();
  private readonly casting: Casting;
  private readonly wardrobe: Wardrobe;
  private readonly handling: Handling;
  private cast?: Cast<Role>;
  private boxSize = '';

  constructor(private readonly host: EffectHost<SoftbodyProtocol>) {
    this.casting = new Casting(host);
    this.wardrobe = new Wardrobe(host, this.world);
    this.handling = new Handling(this.playpen, {
      canGrab: () => host.settings.grab && host.settings.pointer === 'self',
      isCalm: () => host.view.reducedMotion,
      grabbed: (point) => host.notify('grab', point),
      released: (point) => host.notify('release', point),
      pointed: (cursor) => host.notify('cursor', cursor),
    });
  }

  get activity(): Activity {
    return this.world.isAsleep ? 'idle' : this.handling.isEngaged ? 'interactive' : 'ambient';
  }

  get speedLimit(): number {
    return this.limit.value;
  }

  get errors(): readonly InputError<SoftbodyProtocol>[] {
    return this.casting.errors;
  }

  async configure(changed: ReadonlySet<SoftbodyChange>): Promise<void> {
    const isRecast = [...changed].some(
      (name) => RECASTING.includes(name) || name.startsWith('content.'),
    );
    const cast = this.cast && !isRecast ? this.cast : await this.casting.cast();
    const { settings, view, time } = this.host;
    const boxSize = `${view.width} ${view.height} ${view.bleed}`;
    const isNew = cast !== this.cast || boxSize !== this.boxSize;
    if (isNew || REARRANGING.some((name) => changed.has(name))) {
      // Before the first step there is no state to keep, and the start must not depend on history.
      if (changed.has('seed') || (time === 0 && !this.handling.isEngaged)) this.playpen.clear();
      this.playpen.arrange(cast, settings, view);
    }
    this.cast = cast;
    this.boxSize = boxSize;
    await this.showBodies(cast);
  }

  step(): void {
    const { world, handling, host } = this;
    handling.pressOn();
    if (world.isAsleep) return;
    world.step();
    if (host.settings.speed > 1) this.limit.watch(world.bodies);
    else this.limit.lift();
    handling.review();
    if (world.impact) host.notify('impact', world.impact);
    if (this.activity !== 'idle') return;
    this.limit.lift();
    handling.isEngaged = false;
    host.notify('rest', null);
  }

  prepareFrame({ blend }: FrameInfo, moving: Extent): void {
    const sight = this.host.view.reducedMotion ? undefined : this.handling.hover;
    this.wardrobe.pose(blend, moving, sight);
  }

  draw({ renderer }: Frame): void {
    this.wardrobe.draw(renderer);
  }

  drawDebugOverlay(pen: Context2D, { blend }: FrameInfo): void {
    for (const body of this.world.bodies) drawDebugOverlay(pen, body, blend);
  }

  pointer(input: PointerInput): void {
    const { host, handling } = this;
    const before = handling.hover;
    handling.pointer(input);
    const isWatched = this.wardrobe.hasFaces && !host.view.reducedMotion;
    if (isWatched && handling.hover !== before) host.redraw();
  }

  key(input: KeyInput): void {
    this.handling.key(input);
  }

  async reset(): Promise<void> {
    if (!this.cast) return;
    this.playpen.clear();
    this.limit.lift();
    this.handling.isEngaged = false;
    this.playpen.arrange(this.cast, this.host.settings, this.host.view);
    await this.showBodies(this.cast);
  }

  inspect(): SoftbodyReport {
    const { bodies, isAsleep: asleep } = this.world;
    return { bodies: bodies.map(({ outline }) => ({ outline, asleep })) };
  }

  dispose(): void {
    this.wardrobe.dispose();
    this.casting.dispose();
  }

  private async showBodies(cast: Cast<Role>): Promise<void> {
    await this.wardrobe.dress(cast.members);
    this.handling.review();
    // Under reduced motion, what the visitor has not set off runs to its end unseen.
    const mustSettle = (): boolean => this.host.view.reducedMotion && this.activity === 'ambient';
    for (let steps = 0; mustSettle() && steps < MOST_SETTLING_STEPS; steps++) {
      this.world.step();
      await yieldIfNeeded();
    }
  }
}

export function createEffect(host: EffectHost<SoftbodyProtocol>): Effect<SoftbodyProtocol> {
  return new Softbody(host);
}
