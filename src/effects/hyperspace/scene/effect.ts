import { MathUtils } from 'three';
import type { Context2D } from '../../../bridge/context-2d.js';
import type { PointerInput } from '../../../bridge/protocol.js';
import type {
  Activity,
  Change,
  Effect,
  EffectHost,
  Frame,
  FrameInfo,
  InputError,
} from '../../../stage/effect.js';
import { isCompilePass } from '../../../stage/compile-pass.js';
import { GALAXY, type HyperspaceProtocol, type HyperspaceReport } from '../messages.js';
import { Flight, STEP_SECONDS, type FlightControls, type FlightPose } from '../sim/flight.js';
import { PEAK } from '../sim/jump-timeline.js';
import { paletteOf } from '../sim/palette.js';
import { BackgroundGlow } from './background-glow.js';
import { ViewUniforms } from './view-uniforms.js';
import { drawDebugOverlay } from './debug-overlay.js';
import type { Gathering } from './gathering/gathering.js';
import { StarField } from './star-field.js';

const { clamp } = MathUtils;

/** From here on the last stars are within a pixel of their places. */
const GATHERED_FROM = 0.9;

class Hyperspace implements Effect<HyperspaceProtocol> {
  readonly stepSeconds = STEP_SECONDS;
  readonly commands: HyperspaceProtocol['commands'] = {
    jump: (phase, seconds) => {
      // The page times a jump in real time, whatever `speed` is.
      this.flight.jump.begin(phase, (seconds * this.host.settings.speed) / STEP_SECONDS);
      this.host.redraw();
    },
    expectUserWarp: () => {
      this.expectsUserWarp = true;
    },
  };
  private readonly viewUniforms: ViewUniforms;
  private readonly backgroundGlow: BackgroundGlow;
  private readonly stars: StarField;
  private flight: Flight;
  private gathering?: Gathering;
  private isGathered = false;
  /** Fractions of the box. */
  private pointerPosition?: [number, number];
  private expectsUserWarp = false;

  constructor(private readonly host: EffectHost<HyperspaceProtocol>) {
    this.viewUniforms = new ViewUniforms(host);
    this.backgroundGlow = new BackgroundGlow(host, this.viewUniforms);
    this.stars = new StarField(host, this.viewUniforms);
    this.flight = new Flight(this.controls);
  }

  get activity(): Activity {
    const { settings, view } = this.host;
    const progress = this.warpProgress;
    if (this.flight.jump.phase !== 'none' && !view.reducedMotion) return 'interactive';
    if (settings.stars === 0 && !this.gathering?.hasShapes) return 'idle';
    const isEasing = progress === null && this.flight.warp.value !== Number(settings.warp);
    return view.reducedMotion && isEasing ? 'interactive' : 'ambient';
  }

  get loopSeconds(): number | undefined {
    const { loop, speed } = this.host.settings;
    return (loop ?? 0) * speed || undefined;
  }

  get errors(): InputError<HyperspaceProtocol>[] {
    return this.gathering?.errors ?? [];
  }

  /** Where there is something to form, `progress` drives that instead. */
  private get warpProgress(): number | null {
    const { settings, progress } = this.host;
    return settings.gather || settings.src ? null : progress;
  }

  private get controls(): FlightControls {
    const { settings, view } = this.host;
    const { origin } = this.viewUniforms;
    const [xFraction, yFraction] = this.pointerPosition ?? origin;
    return {
      warp: settings.warp,
      progress: this.warpProgress,
      reverse: settings.reverse,
      loopSeconds: this.loopSeconds,
      rollDegreesPerSecond: settings.roll,
      steerX: settings.steer * (xFraction - origin[0]),
      steerY: settings.steer * (yFraction - origin[1]),
      // A visitor who prefers reduced motion and clicks sees the stars stretch where they are.
      holdsPosition: view.reducedMotion && !settings.paused,
    };
  }

  configure(changed: ReadonlySet<Change<HyperspaceProtocol>>): Promise<void> | undefined {
    const { settings, view, content } = this.host;
    if (changed.has('colors') || changed.has('glowColors') || changed.has('seed')) {
      this.viewUniforms.configure(paletteOf(settings.colors, settings.glowColors));
    }
    if (changed.has('content.texture') || changed.has('content.glyphs'))
      this.stars.updateSpriteSheet();
    const showsStill = view.reducedMotion && !settings.paused && !this.expectsUserWarp;
    if (showsStill || this.activity === 'idle' || settings.speed === 0)
      this.flight.snapTo(this.controls);
    if (changed.has('warp')) this.expectsUserWarp = false;
    const hasSource = content.shapes ?? content.image ?? settings.gather === GALAXY;
    return this.gathering
      ? this.gathering.configure()
      : hasSource
        ? this.loadGathering()
        : undefined;
  }

  step(): void {
    const { settings, content, view } = this.host;
    const { flight, pointerPosition } = this;
    flight.step(this.controls);
    // A page that opens at the peak of a jump forms its shape as it arrives.
    if (!this.gathering || flight.jump.phase === 'depart') return;
    const pointer = view.reducedMotion ? undefined : pointerPosition;
    this.gathering.step(
      settings.gatherOn === 'view' || !!content.isGathering,
      pointer && [pointer[0] * view.width, pointer[1] * view.height],
    );
  }

  draw(frame: Frame): void {
    const pose = this.flight.poseAt(frame.blend, this.controls);
    const warp = Math.max(pose.warp, pose.jump.stretch);
    const formed = this.formedAt(frame.blend);
    this.announceGathered(formed * (1 - warp) >= GATHERED_FROM);
    // A link's jump is too short to wait for its shaders.
    if (isCompilePass() && this.host.settings.links)
      this.drawScene(frame, { ...pose, jump: PEAK }, 0);
    this.drawScene(frame, pose, formed);
  }

  drawDebugOverlay(context: Context2D, { blend }: FrameInfo): void {
    drawDebugOverlay(
      context,
      this.host.view,
      this.viewUniforms.origin,
      this.flight.poseAt(blend, this.controls),
    );
  }

  pointer({ phase, x, y }: PointerInput): void {
    const { width, height } = this.host.view;
    const hasGone = phase === 'leave' || phase === 'cancel';
    this.pointerPosition = hasGone ? undefined : [clamp(x / width, 0, 1), clamp(y / height, 0, 1)];
  }

  reset(): void {
    this.gathering?.reset();
    this.flight = new Flight(this.controls);
  }

  inspect(): HyperspaceReport {
    const pose = this.flight.poseAt(1, this.controls);
    const warp = Math.max(pose.warp, pose.jump.stretch);
    const isEmpty = this.host.settings.stars === 0 && this.flight.jump.phase === 'none';
    this.stars.isSparse = !!this.gathering?.hasShapes;
    const stars = this.gathering?.starCount || (isEmpty ? 0 : this.stars.count);
    return { stars, warp, gathered: this.formedAt(1) * (1 - warp) };
  }

  dispose(): void {
    this.backgroundGlow.dispose();
    this.stars.dispose();
    this.gathering?.dispose();
  }

  private drawScene(frame: Frame, pose: FlightPose, formed: number): void {
    const gathering = this.gathering?.hasShapes ? this.gathering : undefined;
    const opacity = this.host.settings.stars === 0 ? pose.jump.weight : 1;
    const nebulaOpacity = gathering?.nebulaOpacity(frame, formed) ?? 1;
    this.stars.isSparse = !!gathering;
    this.viewUniforms.update(frame, pose);
    if (opacity > 0) this.backgroundGlow.draw(frame, pose, opacity, nebulaOpacity);
    gathering?.draw(frame, pose, Math.max(pose.warp, pose.jump.stretch));
    if (opacity > 0) this.stars.draw(frame, pose, opacity);
  }

  private formedAt(blend: number): number {
    return Math.min(1, this.gathering?.positionAt(blend) ?? 0);
  }

  private announceGathered(isGathered: boolean): void {
    if (isGathered !== this.isGathered) this.host.notify('gathered', isGathered);
    this.isGathered = isGathered;
  }

  private async loadGathering(): Promise<void> {
    const { Gathering } = await import('./gathering/gathering.js');
    this.gathering = new Gathering(this.host, this.viewUniforms.uniforms);
    await this.gathering.configure();
  }
}

export function createEffect(host: EffectHost<HyperspaceProtocol>): Effect<HyperspaceProtocol> {
  return new Hyperspace(host);
}
