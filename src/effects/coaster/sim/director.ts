import { MathUtils, Vector3 } from 'three';
import type { Headroom } from './headroom.js';
import { CAR_PITCH_METRES } from './lap.js';
import { Orbit, outwards } from './orbit.js';
import type { Scene } from './scenes.js';
import { Pose, type Track } from './track.js';
import type { Moment } from './train.js';

const EYE_HEIGHT_METRES = 1.5;
/** The tip of the front seat's bonnet, from the eye: see bonnet.vert.glsl. */
const [BONNET_AHEAD_METRES, BONNET_BELOW_METRES] = [1.75, 0.94];
/** How far down the picture the bonnet should begin, from 0 in the middle to 1. */
const BONNET_DEPTH = 0.72;
const CHASE_GAP_METRES = 7.5;
/** Radians that the view drops, per radian of a slow climb, so that a lift shows more than sky. */
const LIFT_DROOP = 0.6;
const LEVELLING = 0.35;
const ORBIT_SECONDS = 90;

type View = Scene['view'] | 'cinematic';

/** What the camera is asked for in one frame. */
export interface Cue {
  view: View;
  cars: number;
  /** Width over height. */
  aspect: number;
  yaw: number;
  pitch: number;
  /** How long the orbit has been circling. */
  seconds: number;
}

/** Places the camera. It is a function of the moment alone, so it cannot lag, jitter or drift. */
export class Director {
  readonly eye = new Vector3();
  readonly forward = new Vector3();
  readonly up = new Vector3();
  readonly right = new Vector3();
  /** The tangent of half the vertical field of view. */
  spread = 1;
  view: Scene['view'] = 'ride';
  /** How far along the track the camera is from the train's middle. */
  aheadMetres = 0;
  private readonly orbit: Orbit;
  private readonly lens = new Vector3();
  private readonly pose = new Pose();

  constructor(
    private readonly track: Track,
    private readonly scenes: Scene[],
    private readonly headroom: Headroom,
    backdropBearing: number,
  ) {
    this.orbit = new Orbit(track, backdropBearing);
  }

  frame(moment: Moment, cue: Cue): void {
    const { forward, up, right, scenes } = this;
    const scene = scenes.findLast(({ distance }) => distance <= moment.distance) ?? scenes[0];
    const view = (this.view = cue.view === 'cinematic' ? scene.view : cue.view);
    const middle = moment.lap.start + moment.distance;
    const halfTrain = ((cue.cars - 1) / 2) * CAR_PITCH_METRES;
    const speed = moment.lap.speedAt(moment.distance);
    const rush = MathUtils.smoothstep(speed, 4, 32);
    const behindMetres = view === 'chase' ? halfTrain + CHASE_GAP_METRES : 0;
    this.aheadMetres = view === 'ride' ? halfTrain : -behindMetres;
    if (view === 'ride') this.sit(middle + halfTrain, rush);
    else if (view === 'chase') this.chase(middle - halfTrain, middle, rush);
    else if (view === 'trackside') this.watch(scene, middle, halfTrain);
    else this.circle(cue);
    if (view === 'ride' || view === 'chase') this.droop(1 - MathUtils.smoothstep(speed, 4, 14));
    // Leaning back towards the vertical keeps some horizon in a steeply banked turn.
    up.y += LEVELLING * MathUtils.smoothstep(up.y, -0.9, 0.2);
    if (view !== 'orbit') this.spread = uprightSpread(this.spread, cue.aspect);
    right.crossVectors(forward.normalize(), up).normalize();
    up.crossVectors(right, forward);
    if (view === 'orbit') return;
    if (view === 'ride') this.lean(middle + halfTrain);
    forward.applyAxisAngle(up, -cue.yaw);
    right.crossVectors(forward, up);
    up.crossVectors(right, forward.applyAxisAngle(right, cue.pitch));
  }

  private sit(front: number, rush: number): void {
    const { track, pose, eye, forward } = this;
    this.steady(front, 3 + 9 * rush);
    eye.copy(track.poseAt(front, pose).position).addScaledVector(pose.up, EYE_HEIGHT_METRES);
    forward.copy(pose.forward).addScaledVector(pose.up, -0.12);
    // The tangents further on draw the eye into a turn, and down over a crest.
    for (let ahead = 1; ahead <= 4; ahead++)
      forward.addScaledVector(track.poseAt(front + ahead * (2 + rush), pose).forward, 0.22);
    this.spread = MathUtils.lerp(0.7, 0.92, rush);
  }

  private droop(slowness: number): void {
    const { forward, up } = this;
    const climb = forward.normalize().y * MathUtils.smoothstep(forward.y, 0, 0.4);
    forward.addScaledVector(
      up,
      -LIFT_DROOP * slowness * climb * MathUtils.smoothstep(up.y, 0, 0.6),
    );
  }

  /** Where the bonnet would fill much of the picture, the rider leans out over it. */
  private lean(front: number): void {
    const { forward, up } = this.track.poseAt(front, this.pose);
    const sight = this.lens
      .copy(this.forward)
      .addScaledVector(this.up, -BONNET_DEPTH * this.spread);
    const reach = (BONNET_BELOW_METRES * sight.dot(forward)) / Math.max(0.01, -sight.dot(up));
    const excess = BONNET_AHEAD_METRES - Math.max(0.3, reach);
    this.eye.addScaledVector(forward, excess * MathUtils.smoothstep(excess, 0, 0.4));
  }

  /** It flies along the track, through air that the pillars leave free. */
  private chase(rear: number, middle: number, rush: number): void {
    const { track, pose, eye, forward } = this;
    const behind = rear - CHASE_GAP_METRES;
    this.steady(behind + 2, 4 + 6 * rush);
    eye
      .copy(track.poseAt(behind, pose).position)
      .addScaledVector(this.up, this.headroom.at(behind));
    forward.copy(pose.forward).multiplyScalar(2);
    forward.add(track.poseAt(Math.min(middle + 3, rear + 4), pose).position).sub(eye);
    forward.addScaledVector(pose.up, 0.9);
    this.spread = MathUtils.lerp(0.66, 0.82, rush);
  }

  /** Sets `up` to the track's mean over a stretch, as a rider's neck would. */
  private steady(distance: number, reachMetres: number): void {
    const { track, pose, up } = this;
    up.copy(track.poseAt(distance, pose).up).multiplyScalar(0.1);
    for (let part = -0.75; part < 1; part += 0.25)
      up.addScaledVector(track.poseAt(distance + part * reachMetres, pose).up, 1 - Math.abs(part));
    up.normalize();
  }

  private watch({ stand, subject }: Scene, middle: number, halfTrain: number): void {
    const { position } = this.track.poseAt(middle, this.pose);
    this.eye.copy(stand);
    const metres = this.forward.lerpVectors(position, subject, 0.1).sub(stand).length();
    this.up.set(0, 1, 0);
    // The zoom only half follows the distance, so the train still grows as it comes near.
    this.spread = Math.min(0.8, (2.4 + halfTrain * 0.1) / Math.sqrt(metres));
  }

  /** A tall picture sees the ride end on and from higher up, which fills it better. */
  private circle({ seconds, yaw, pitch, aspect }: Cue): void {
    const { orbit, eye, forward, right, up } = this;
    const tallness = 1 - MathUtils.smoothstep(aspect, 0.5, 1.3);
    const elevation = MathUtils.lerp(0.27, 0.5, tallness);
    const start = orbit.broadside - MathUtils.lerp(0.65, 1.25, tallness);
    const bearing = start - (2 * Math.PI * seconds) / ORBIT_SECONDS - yaw;
    this.spread = uprightSpread(0.45, aspect);
    const stand = orbit.standAt(
      bearing,
      this.lens.set(this.spread * aspect, this.spread, elevation),
    );
    outwards(bearing, MathUtils.clamp(elevation + pitch, 0.12, 1.4), forward).negate();
    up.crossVectors(right.set(-forward.z, 0, forward.x).normalize(), forward);
    eye
      .copy(forward)
      .multiplyScalar(-stand.z)
      .addScaledVector(right, stand.x)
      .addScaledVector(up, stand.y);
    eye.y = Math.max(eye.y, 2);
  }
}

/** Keeps the picture's area whatever its shape, short of the stretching that very wide angles bring. */
function uprightSpread(meanSpread: number, aspect: number): number {
  const longSide = Math.min(meanSpread * Math.sqrt(Math.max(aspect, 1 / aspect)), 2 * meanSpread);
  return aspect > 1 ? longSide / aspect : longSide;
}
