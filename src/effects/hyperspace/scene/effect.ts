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
import { Flight, STEP_SECONDS, type Controls } from '../sim/flight.js';
import { paletteOf } from '../sim/palette.js';
import { Haze } from './haze.js';
import { Shot } from './shot.js';
import { drawDebugOverlay } from './debug-overlay.js';
import { StarField } from './star-field.js';

const { clamp } = MathUtils;

class Hyperspace implements Effect<HyperspaceProtocol> {
  readonly stepSeconds = STEP_SECONDS;
  readonly commands: HyperspaceProtocol['commands'] = {
    jump: (leg, seconds) => {
      // The page times a jump by the clock on the wall, whatever `speed` is.
      this.flight.jump.begin(leg, (seconds * this.host.settings.speed) / STEP_SECONDS);
      this.host.redraw();
    },
    expectVisitor: () => {
      this.expectsVisitor = true;
    },
  };
  private readonly shot: Shot;
  private readonly haze: Haze;
  private readonly stars: StarField;
  private flight: Flight;
  /** Shares of the box. */
  private pointerPlace?: [number, number];
  private expectsVisitor = false;

  constructor(private readonly host: EffectHost<HyperspaceProtocol>) {
    this.shot = new Shot(host);
    this.haze = new Haze(host, this.shot);
    this.stars = new StarField(host, this.shot);
    this.flight = new Flight(this.controls);
  }

  get activity(): Activity {
    const { settings, view, progress } = this.host;
    if (this.flight.jump.leg !== 'none' && !view.reducedMotion) return 'interactive';
    if (settings.stars === 0) return 'idle';
    const isEasing = progress === null && this.flight.warp.value !== Number(settings.warp);
    return view.reducedMotion && isEasing ? 'interactive' : 'ambient';
  }

  private get controls(): Controls {
    const { settings, view, progress } = this.host;
    const { origin } = this.shot;
    const [across, down] = this.pointerPlace ?? origin;
    return {
      warp: settings.warp,
      progress,
      reverse: settings.reverse,
      rollDegreesPerSecond: settings.roll,
      leanAcross: settings.steer * (across - origin[0]),
      leanDown: settings.steer * (down - origin[1]),
      // A visitor who prefers reduced motion and clicks sees the stars stretch where they are.
      moored: view.reducedMotion && !settings.paused,
    };
  }

  configure(changed: ReadonlySet<Change<HyperspaceProtocol>>): void {
    const { settings, view } = this.host;
    if (changed.has('colors') || changed.has('glowColors') || changed.has('seed')) {
      const palette = paletteOf(settings.colors, settings.glowColors);
      this.shot.configure(palette);
      this.stars.paint(palette);
    }
    if (changed.has('content.texture') || changed.has('content.glyphs')) this.stars.takeSprites();
    const showsStill = view.reducedMotion && !settings.paused && !this.expectsVisitor;
    if (showsStill || settings.stars === 0 || settings.speed === 0)
      this.flight.settle(this.controls);
    if (changed.has('warp')) this.expectsVisitor = false;
  }

  step(): void {
    this.flight.step(this.controls);
  }

  draw(frame: Frame): void {
    const pose = this.flight.poseAt(frame.blend, this.host.progress);
    const opacity = this.host.settings.stars === 0 ? pose.jump.presence : 1;
    if (opacity === 0) return;
    this.shot.aim(frame, pose);
    this.haze.draw(frame, pose, opacity);
    this.stars.draw(frame, pose, opacity);
  }

  drawDebugOverlay(pen: Context2D, { blend }: FrameInfo): void {
    drawDebugOverlay(pen, this.host.view, this.shot.origin, this.flight.poseAt(blend, null));
  }

  pointer({ phase, x, y }: PointerInput): void {
    const { width, height } = this.host.view;
    const hasGone = phase === 'leave' || phase === 'cancel';
    this.pointerPlace = hasGone ? undefined : [clamp(x / width, 0, 1), clamp(y / height, 0, 1)];
  }

  reset(): void {
    this.flight = new Flight(this.controls);
  }

  inspect(): HyperspaceReport {
    const { warp, jump } = this.flight.poseAt(1, this.host.progress);
    const isEmpty = this.host.settings.stars === 0 && this.flight.jump.leg === 'none';
    return { stars: isEmpty ? 0 : this.stars.count, warp: Math.max(warp, jump.stretch) };
  }

  dispose(): void {
    this.haze.dispose();
    this.stars.dispose();
  }
}

export function createEffect(host: EffectHost<HyperspaceProtocol>): Effect<HyperspaceProtocol> {
  return new Hyperspace(host);
}
