import type { Context2D } from '../../../bridge/context-2d.js';
import type { KeyInput, PointerInput } from '../../../bridge/protocol.js';
import { Throttle } from '../../../bridge/throttle.js';
import type { Activity, Change, Effect, EffectHost, Frame } from '../../../stage/effect.js';
import type { CoasterProtocol, CoasterReport, Readout } from '../messages.js';
import type { CameraOptions } from '../sim/camera/camera-rig.js';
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
import type { Logo } from './story/logo.js';
import type { SignBoards } from './story/sign-boards.js';
import type { StoryPlayer } from './story/story-player.js';
import { THEMES } from './themes.js';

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
  'camera',
  'content.logo',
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
const THEME: Changes = ['skyColor', 'groundColor'];
/** With `progress` set, the orbit turns as far over one lap as it otherwise does in this time. */
const ORBIT_SECONDS_PER_PROGRESS = 45;
const MIN_WAVE_SECONDS = 25;
const READOUT_INTERVAL_MS = 100;

class Coaster implements Effect<CoasterProtocol> {
  readonly stepSeconds = STEP_SECONDS;
  readonly commands: CoasterProtocol['commands'] = {
    profile: () => ({
      ...lapProfile(this.story?.ride ?? this.ride),
      story: this.story?.places ?? [],
    }),
    goTo: (index, isScrolled) => this.goTo(index, isScrolled),
  };
  errors: SourceError[] = [];
  // The first `configure` sets these three, and comes before any other call.
  private ride!: Ride;
  private train!: Train;
  private park!: Park;
  private readonly parkRenderer = new ParkRenderer();
  private readonly projection = new CameraProjection(this.parkRenderer.uniforms.all);
  private readonly lookControls = new LookControls();
  private story?: StoryPlayer;
  private signs?: SignBoards;
  private logo?: Logo;
  /** Set while the keyboard focus holds the train at a stop or sign. */
  private heldProgress?: number;
  private readout?: Readout;
  private readonly readouts = new Throttle(READOUT_INTERVAL_MS, () => {
    if (this.readout) this.host.notify('readout', this.readout);
  });
  private orbitSeconds = 0;
  private hasMoved = true;

  constructor(private readonly host: EffectHost<CoasterProtocol>) {}

  get activity(): Activity {
    if (this.lookControls.isActive) return 'interactive';
    return this.host.progress === null && this.heldProgress === undefined ? 'ambient' : 'idle';
  }

  get loopSeconds(): number {
    return (this.story?.ride ?? this.ride).laterLap.seconds;
  }

  private get progress(): number | null {
    const { progress } = this.host;
    return progress === null ? null : (this.heldProgress ?? progress);
  }

  configure(changed: ReadonlySet<Change<CoasterProtocol>>): void | Promise<void> {
    const { settings } = this.host;
    const any = (changes: Changes): boolean => changes.some((change) => changed.has(change));
    for (const name of ['trackColor', 'supportColor', 'trainColor'] as const)
      this.parkRenderer.uniforms.all[name].value.set(settings[name]);
    this.lookControls.keepsAngle = settings.camera === 'orbit';
    if (changed.has('camera')) this.lookControls.reset();
    const hasNewLayout = any(LAYOUT) || (settings.generate && changed.has('seed'));
    const needsPark = any(PARK) || (this.story?.needsPlan ?? !!this.host.content.story);
    if (hasNewLayout || any(PHYSICS) || needsPark) return this.rebuild(hasNewLayout, any(PHYSICS));
    this.updateSigns();
    if (any(THEME)) return this.applyTheme();
  }

  step(): void {
    const { host, train, lookControls } = this;
    // Under reduced motion, looking around must not start the train.
    const isHeld =
      this.heldProgress !== undefined || (host.view.reducedMotion && lookControls.isActive);
    this.hasMoved = host.progress === null && !isHeld;
    lookControls.step();
    if (!this.hasMoved) return;
    const { laps } = train;
    train.step();
    this.orbitSeconds += STEP_SECONDS;
    this.updateStory();
    if (train.laps > laps) host.notify('lap', train.laps);
  }

  draw(frame: Frame): void {
    const { blend, widthPixels, heightPixels } = frame;
    const { settings, view: box } = this.host;
    const { lookControls, parkRenderer, progress, story } = this;
    this.updateStory();
    const { camera } = this.park;
    const rideBlend = this.hasMoved ? blend : 1;
    const state = this.train.stateAt(rideBlend, progress);
    const aspect = widthPixels / heightPixels;
    const yaw = lookControls.angle('yaw', blend);
    const options: CameraOptions = {
      mode: settings.camera,
      cars: settings.cars,
      aspect,
      yaw,
      pitch: lookControls.angle('pitch', blend),
      seconds:
        progress === null
          ? this.orbitSeconds - (1 - rideBlend) * STEP_SECONDS
          : progress * ORBIT_SECONDS_PER_PROGRESS,
    };
    story?.direct(state, options);
    camera.update(state, options);
    this.projection.update(camera, aspect, box, frame);
    const isRiding = progress === null && this.hasMoved;
    reduceFlashing(parkRenderer.uniforms, this.park, state, isRiding ? this.host.smoothedSpeed : 0);
    parkRenderer.train.update(
      this.ride.track,
      state.lap.start + state.distance,
      camera,
      yaw !== 0,
      frame.quality,
    );
    // The waves repeat with the lap, so that a recording loops. On a short lap they would race.
    parkRenderer.uniforms.all.wavePhase.value =
      state.lap.seconds > MIN_WAVE_SECONDS ? state.seconds / state.lap.seconds : 0;
    this.signs?.prepareFrame(this.projection.frustum, frame.quality);
    this.logo?.update(frame.quality);
    parkRenderer.draw(frame, this.projection);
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
    this.story?.reset();
    this.lookControls.reset();
    this.orbitSeconds = 0;
  }

  inspect(): CoasterReport {
    this.updateStory();
    return this.report(this.train.stateAt(1, this.progress));
  }

  dispose(): void {
    this.readouts.stop();
    this.signs?.dispose();
    this.logo?.dispose();
    this.parkRenderer.dispose();
  }

  private async applyTheme(): Promise<void> {
    const { scenery, heading } = this.park;
    const { skyColor, groundColor } = this.host.settings;
    const isCustom = scenery === 'studio' || skyColor[3] + groundColor[3] > 0;
    const theme = isCustom
      ? (await import('./custom-theme.js')).customTheme(scenery, skyColor, groundColor)
      : THEMES[scenery];
    this.parkRenderer.uniforms.setTheme(theme, heading);
  }

  private updateSigns(): void {
    this.signs?.update(this.story?.planned ?? [], this.host.content);
  }

  private updateStory(): void {
    this.story?.moveTo(this.train.stateAt(1, this.progress), this.progress !== null);
  }

  private goTo(index: number, isScrolled: boolean): number | undefined {
    const { host, train } = this;
    const middle = this.story?.middleOf(index, train.stateAt(1, host.progress));
    const scrollsThere = isScrolled && host.progress !== null;
    this.heldProgress = scrollsThere ? undefined : middle?.progress;
    if (middle && host.progress === null) {
      train.seconds = middle.seconds;
      this.hasMoved = false;
    }
    host.redraw();
    return scrollsThere ? middle?.progress : undefined;
  }

  /** Stops, signs and the logo load their code when a tag first has them. */
  private async loadOwnContent(): Promise<void> {
    const { host, parkRenderer } = this;
    const { story, logo } = host.content;
    if (story) this.story ??= new (await import('./story/story-player.js')).StoryPlayer(host);
    else this.story = this.heldProgress = undefined;
    if (story?.some(({ kind }) => kind === 'sign'))
      this.signs ??= new (await import('./story/sign-boards.js')).SignBoards(parkRenderer);
    if (logo?.bitmap === this.logo?.bitmap) return;
    this.logo?.dispose();
    this.logo = logo && new (await import('./story/logo.js')).Logo(logo.bitmap, parkRenderer);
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
    await this.loadOwnContent();
    const { story, logo } = this;
    this.park = await buildPark(this.ride, settings, async (site) => {
      const station = logo?.addStation(site);
      await story?.plan(site, station);
    });
    this.updateSigns();
    logo?.addBadges(settings.cars, settings.gauge);
    this.train ??= new Train(this.ride);
    this.train.changeRide(story?.ride ?? this.ride);
    await this.applyTheme();
    await parkRenderer.setPark(this.park);
    await parkRenderer.train.configure(settings.cars, settings.gauge, settings.camera !== 'ride');
    host.notify('legend', this.park.legend);
  }
}

export function createEffect(host: EffectHost<CoasterProtocol>): Effect<CoasterProtocol> {
  return new Coaster(host);
}
