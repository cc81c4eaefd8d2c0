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
} from '../../../stage/effect.js';
import type { HyperspaceProtocol, HyperspaceReport } from '../messages.js';
import { Flight, STEP_SECONDS, type FlightControls } from '../sim/flight.js';
import { paletteOf } from '../sim/palette.js';
import { BackgroundGlow } from './background-glow.js';
import { ViewUniforms } from './view-uniforms.js';
import { drawDebugOverlay } from './debug-overlay.js';
import { StarField } from './star-field.js';

const { clamp } = MathUtils;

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
    const { settings, view, progress } = this.host;
    if (this.flight.jump.phase !== 'none' && !view.reducedMotion) return 'interactive';
    if (settings.stars === 0) return 'idle';
    const isEasing = progress === null && this.flight.warp.value !== Number(settings.warp);
    return view.reducedMotion && isEasing ? 'interactive' : 'ambient';
  }

  private get controls(): FlightControls {
    const { settings, view, progress } = this.host;
    const { origin } = this.viewUniforms;
    const [xFraction, yFraction] = this.pointerPosition ?? origin;
    return {
      warp: settings.warp,
      progress,
      reverse: settings.reverse,
      rollDegreesPerSecond: settings.roll,
      steerX: settings.steer * (xFraction - origin[0]),
      steerY: settings.steer * (yFraction - origin[1]),
      // A visitor who prefers reduced motion and clicks sees the stars stretch where they are.
      holdsPosition: view.reducedMotion && !settings.paused,
    };
  }

  configure(changed: ReadonlySet<Change<HyperspaceProtocol>>): void {
    const { settings, view } = this.host;
    if (changed.has('colors') || changed.has('glowColors') || changed.has('seed')) {
      const palette = paletteOf(settings.colors, settings.glowColors);
      this.viewUniforms.configure(palette);
      this.stars.setPalette(palette);
    }
    if (changed.has('content.texture') || changed.has('content.glyphs'))
      this.stars.updateSpriteSheet();
    const showsStill = view.reducedMotion && !settings.paused && !this.expectsUserWarp;
    if (showsStill || settings.stars === 0 || settings.speed === 0)
      this.flight.snapTo(this.controls);
    if (changed.has('warp')) this.expectsUserWarp = false;
  }

  step(): void {
    this.flight.step(this.controls);
  }

  draw(frame: Frame): void {
    const pose = this.flight.poseAt(frame.blend, this.host.progress);
    const opacity = this.host.settings.stars === 0 ? pose.jump.weight : 1;
    if (opacity === 0) return;
    this.viewUniforms.update(frame, pose);
    this.backgroundGlow.draw(frame, pose, opacity);
    this.stars.draw(frame, pose, opacity);
  }

  drawDebugOverlay(context: Context2D, { blend }: FrameInfo): void {
    drawDebugOverlay(
      context,
      this.host.view,
      this.viewUniforms.origin,
      this.flight.poseAt(blend, null),
    );
  }

  pointer({ phase, x, y }: PointerInput): void {
    const { width, height } = this.host.view;
    const hasGone = phase === 'leave' || phase === 'cancel';
    this.pointerPosition = hasGone ? undefined : [clamp(x / width, 0, 1), clamp(y / height, 0, 1)];
  }

  reset(): void {
    this.flight = new Flight(this.controls);
  }

  inspect(): HyperspaceReport {
    const { warp, jump } = this.flight.poseAt(1, this.host.progress);
    const isEmpty = this.host.settings.stars === 0 && this.flight.jump.phase === 'none';
    return { stars: isEmpty ? 0 : this.stars.count, warp: Math.max(warp, jump.stretch) };
  }

  dispose(): void {
    this.backgroundGlow.dispose();
    this.stars.dispose();
  }
}

export function createEffect(host: EffectHost<HyperspaceProtocol>): Effect<HyperspaceProtocol> {
  return new Hyperspace(host);
}
