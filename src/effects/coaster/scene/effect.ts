import type { Context2D } from '../../../bridge/context-2d.js';
import type { KeyInput, PointerInput } from '../../../bridge/protocol.js';
import { Throttle } from '../../../bridge/throttle.js';
import type { Activity, Change, Effect, EffectHost, Frame } from '../../../stage/effect.js';
import type { CoasterProtocol, CoasterReport, Readout } from '../messages.js';
import { LookControls } from '../sim/camera/look-controls.js';
import { buildRide, gForceAt, lapProfile, type Ride } from '../sim/ride.js';
import { buildRideFromSource, type SourceError } from '../sim/track-source.js';
import { Pose } from '../sim/track.js';
import { STEP_SECONDS, Train, type TrainState } from '../sim/train.js';
import { CameraProjection } from './camera-projection.js';
import { drawDebugOverlay } from './debug-overlay.js';
import { reduceFlashing } from './flash-reduction.js';
import { ParkRenderer } from './park-renderer.js';
import { buildPark, type Park } from './park.js';

type Changes = readonly Change<CoasterProtocol>[];

const LAYOUT: Changes = ['waypoints', 'content.file', 'srcUnits', 'generate', 'circuit'];
const PHYSICS: Changes = [
  'banking',
  'minSpeed',
  'liftSpeed',
  'launchSpeed',
  'station',
  'friction',
  'airDrag',
  'cars',
];
const PARK: Changes = [
  'seed',
  'scenery',
  'colorBy',
  'gauge',
  'railSize',
  'railShape',
  'spineSize',
  'spineDrop',
  'tieSpacing',
  'tieSize',
  'pillarEvery',
  'pillarSize',
  'pillarSpread',
];
/** With `progress` set, the orbit turns as far over one lap as it otherwise does in this time. */
const ORBIT_SECONDS_PER_PROGRESS = 45;
const READOUT_INTERVAL_MS = 100;

class Coaster implements Effect<CoasterProtocol> {
  readonly stepSeconds = STEP_SECONDS;
  readonly commands = { profile: () => lapProfile(this.ride) };
  errors: SourceError[] = [];
  // The first `configure` sets these three, and comes before any other call.
  private ride!: Ride;
  private train!: Train;
  private park!: Park;
  private readonly parkRenderer = new ParkRenderer();
  private readonly projection = new CameraProjection(this.parkRenderer.uniforms.all);
  private readonly lookControls = new LookControls();
  private readout?: Readout;
  private readonly readouts = new Throttle(READOUT_INTERVAL_MS, () => {
    if (this.readout) this.host.notify('readout', this.readout);
  });
  private orbitSeconds = 0;
  private hasMoved = true;

  constructor(private readonly host: EffectHost<CoasterProtocol>) {}

  get activity(): Activity {
    if (this.lookControls.isActive) return 'interactive';
    return this.host.progress === null ? 'ambient' : 'idle';
  }

  configure(changed: ReadonlySet<Change<CoasterProtocol>>): void | Promise<void> {
    const { settings } = this.host;
    const any = (changes: Changes): boolean => changes.some((change) => changed.has(change));
    for (const name of ['trackColor', 'supportColor', 'trainColor'] as const)
      this.parkRenderer.uniforms.all[name].value.set(settings[name]);
    this.lookControls.keepsAngle = settings.camera === 'orbit';
    if (changed.has('camera')) this.lookControls.reset();
    const hasNewLayout = any(LAYOUT) || (settings.generate && changed.has('seed'));
    if (hasNewLayout || any(PHYSICS) || any(PARK)) return this.rebuild(hasNewLayout, any(PHYSICS));
  }

  step(): void {
    const { host, train, lookControls } = this;
    // Under reduced motion, looking around must not start the train.
    this.hasMoved = host.progress === null && !(host.view.reducedMotion && lookControls.isActive);
    lookControls.step();
    if (!this.hasMoved) return;
    const { laps } = train;
    train.step();
    this.orbitSeconds += STEP_SECONDS;
    if (train.laps > laps) host.notify('lap', train.laps);
  }

  draw(frame: Frame): void {
    const { renderer, blend, widthPixels, heightPixels } = frame;
    const { settings, progress, view: box } = this.host;
    const { lookControls, parkRenderer } = this;
    const { camera } = this.park;
    const rideBlend = this.hasMoved ? blend : 1;
    const state = this.train.stateAt(rideBlend, progress);
    const aspect = widthPixels / heightPixels;
    const yaw = lookControls.angle('yaw', blend);
    camera.update(state, {
      mode: settings.camera,
      cars: settings.cars,
      aspect,
      yaw,
      pitch: lookControls.angle('pitch', blend),
      seconds:
        progress === null
          ? this.orbitSeconds - (1 - rideBlend) * STEP_SECONDS
          : progress * ORBIT_SECONDS_PER_PROGRESS,
    });
    this.projection.update(camera, aspect, box, frame);
    const isRiding = progress === null && this.hasMoved;
    reduceFlashing(
      parkRenderer.uniforms.all,
      this.park,
      state,
      isRiding ? this.host.smoothedSpeed : 0,
    );
    parkRenderer.train.update(this.ride.track, state.lap.start + state.distance, camera, yaw !== 0);
    parkRenderer.draw(renderer, this.projection);
    if (!settings.hud) return;
    const { speed, position, gForce } = this.report(state);
    this.readout = { speed, height: position[1], gForce };
    this.readouts.request();
  }

  drawDebugOverlay(context: Context2D): void {
    drawDebugOverlay(context, this.ride, this.projection, this.host.view);
  }

  pointer(input: PointerInput): void {
    const { width, height } = this.host.view;
    this.lookControls.pointer(input, Math.max(width, height));
  }

  key(input: KeyInput): void {
    this.lookControls.key(input);
  }

  reset(): void {
    this.train.reset();
    this.lookControls.reset();
    this.orbitSeconds = 0;
  }

  inspect(): CoasterReport {
    return this.report(this.train.stateAt(1, this.host.progress));
  }

  dispose(): void {
    this.readouts.stop();
    this.parkRenderer.dispose();
  }

  private report({ lap, laps, distance }: TrainState): CoasterReport {
    const { track } = this.ride;
    const { position, up } = track.poseAt(lap.start + distance, new Pose());
    return {
      length: track.length,
      closed: track.closed,
      distance,
      lap: laps,
      speed: lap.speedAt(distance),
      position: position.add(track.origin).toArray(),
      up: up.toArray(),
      gForce: gForceAt(track, lap, distance),
    };
  }

  private async rebuild(hasNewLayout: boolean, hasNewPhysics: boolean): Promise<void> {
    const { host, parkRenderer } = this;
    const settings = { ...host.settings };
    if (hasNewLayout)
      ({ ride: this.ride, errors: this.errors } = await buildRideFromSource(
        settings,
        host.content.file,
      ));
    else if (hasNewPhysics) this.ride = await buildRide(this.ride.layout, settings);
    this.train ??= new Train(this.ride);
    this.train.changeRide(this.ride);
    this.park = await buildPark(this.ride, settings);
    await parkRenderer.setPark(this.park);
    await parkRenderer.train.configure(settings.cars, settings.gauge);
    host.notify('legend', this.park.legend);
  }
}

export function createEffect(host: EffectHost<CoasterProtocol>): Effect<CoasterProtocol> {
  return new Coaster(host);
}
