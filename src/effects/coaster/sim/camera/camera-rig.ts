import { MathUtils, Vector2, Vector3 } from 'three';
import { directionFromAngles } from '../angles.js';
import { CAR_PITCH_METRES } from '../lap.js';
import { Pose, type Track } from '../track.js';
import type { TrainState } from '../train.js';
import type { ChaseHeight } from './chase-height.js';
import { OrbitFraming } from './orbit-framing.js';
import type { Shot } from './shots.js';
import type { SteadyPath } from './steady-path.js';

const EYE_HEIGHT_METRES = 1.5;
/** The tip of the front car's nose, relative to the eye: see car-nose.ts. */
const [NOSE_AHEAD_METRES, NOSE_BELOW_METRES] = [1.75, 0.94];
/** Where the car's nose should begin on screen: 0 is the middle, and 1 the bottom edge. */
const NOSE_SCREEN_Y = 0.72;
const CHASE_GAP_METRES = 7.5;
/** Downward tilt per radian of a slow climb, so that a lift shows more than sky. */
const LIFT_TILT = 0.6;
/** Upward tilt per radian of a drop, for the front seat and the chase camera. */
const DROP_TILT = { ride: 0.62, chase: 0.3 };
/** How strongly the camera leans back to the vertical: in a banked turn, and near an inversion. */
const LEVELLING = [2, 0.35] as const;
const INVERSION_REACH_METRES = 36;
/** Upwards, so that the train rides under the ridges and leaves the sky free. */
const STEADY_TILT = 0.125;
const ORBIT_SECONDS = 90;

const CENTRED = new Vector2();

export type FollowMode = 'ride' | 'chase' | 'steady';
type CameraMode = Shot['mode'] | 'cinematic';

/** The camera's inputs for one frame. */
export interface CameraOptions {
  mode: CameraMode;
  cars: number;
  /** Width over height. */
  aspect: number;
  yaw: number;
  pitch: number;
  /** How long the orbit has been circling. */
  seconds: number;
  lensShift?: Vector2;
  /** May turn and zoom the camera once it is placed, before the visitor's own turn is added. */
  adjust?(camera: CameraRig): void;
}

/** Places the camera. It keeps no state between frames, so it cannot lag, jitter or drift. */
export class CameraRig {
  readonly eye = new Vector3();
  readonly forward = new Vector3();
  readonly up = new Vector3();
  readonly right = new Vector3();
  /** The tangent of half the vertical field of view. */
  tanHalfFov = 1;
  /** Moves the picture right and up without turning the camera, in half widths and heights. */
  lensShift = CENTRED;
  mode: Shot['mode'] = 'ride';
  /** How far along the track the camera is from the train's middle. */
  aheadMetres = 0;
  /** How far a camera that stands off is from the train, along the ground. Otherwise 0. */
  clearMetres = 0;
  readonly orbit: OrbitFraming;
  private readonly scratch = new Vector3();
  private readonly pose = new Pose();

  constructor(
    private readonly track: Track,
    private readonly shots: Shot[],
    private readonly chaseHeight: ChaseHeight | undefined,
    backdropAzimuth: number,
    /** Only the cameras that use it have one, since its code loads lazily. */
    readonly steadyPath?: SteadyPath,
  ) {
    this.orbit = new OrbitFraming(track, backdropAzimuth);
  }

  update(state: TrainState, options: CameraOptions): void {
    const { forward, up, right, shots } = this;
    const shot = shots.findLast(({ distance }) => distance <= state.distance) ?? shots[0];
    const mode = (this.mode = options.mode === 'cinematic' ? shot.mode : options.mode);
    const middle = state.lap.start + state.distance;
    const halfTrain = ((options.cars - 1) / 2) * CAR_PITCH_METRES;
    const speed = state.lap.speedAt(state.distance);
    const speedFactor = MathUtils.smoothstep(speed, 4, 32);
    const behindMetres = mode === 'chase' ? halfTrain + CHASE_GAP_METRES : 0;
    this.aheadMetres = mode === 'ride' ? halfTrain : -behindMetres;
    if (mode === 'ride') this.placeInSeat(middle + halfTrain, speedFactor);
    else if (mode === 'chase') this.placeBehindTrain(middle - halfTrain, middle, speedFactor);
    else if (mode === 'steady') this.placeSteady(middle, halfTrain);
    else if (mode === 'trackside') this.placeTrackside(shot, middle, halfTrain);
    else this.placeOnOrbit(options);
    if (mode === 'ride' || mode === 'chase') {
      const climbTilt = LIFT_TILT * (1 - 0.5 * MathUtils.smoothstep(speed, 4, 14));
      this.tiltToHorizon(climbTilt, DROP_TILT[mode]);
      this.level(middle + this.aheadMetres);
    }
    const { x, z } = this.track.poseAt(middle, this.pose).position.sub(this.eye);
    const standsOff = mode === 'steady' || mode === 'trackside';
    this.clearMetres = standsOff ? Math.hypot(x, z) - halfTrain : 0;
    if (mode !== 'orbit') this.tanHalfFov = verticalTanHalfFov(this.tanHalfFov, options.aspect);
    this.lensShift = options.lensShift ?? CENTRED;
    options.adjust?.(this);
    right.crossVectors(forward.normalize(), up).normalize();
    up.crossVectors(right, forward);
    if (mode === 'orbit') return;
    if (mode === 'ride') this.leanOverNose(middle + halfTrain);
    forward.applyAxisAngle(up, -options.yaw);
    right.crossVectors(forward, up);
    up.crossVectors(right, forward.applyAxisAngle(right, options.pitch));
  }

  private placeInSeat(front: number, speedFactor: number): void {
    const { track, pose, eye, forward } = this;
    this.smoothUp(front, 3 + 9 * speedFactor);
    eye.copy(track.poseAt(front, pose).position).addScaledVector(pose.up, EYE_HEIGHT_METRES);
    forward.copy(pose.forward).addScaledVector(pose.up, -0.12);
    // Looking ahead turns the view into a bend, and down over a crest.
    for (let ahead = 1; ahead <= 4; ahead++)
      forward.addScaledVector(
        track.poseAt(front + ahead * (2.5 + 2 * speedFactor), pose).forward,
        0.3,
      );
    this.tanHalfFov = MathUtils.lerp(0.68, 0.84, speedFactor);
  }

  private tiltToHorizon(perClimb: number, perDrop: number): void {
    const { forward, up } = this;
    const { y } = forward.normalize();
    const tilt = y * MathUtils.smoothstep(Math.abs(y), 0, 0.4) * (y > 0 ? perClimb : perDrop);
    forward.y -= tilt * MathUtils.smoothstep(up.y, -0.1, 0.6);
  }

  /** Through an inversion the camera rolls with the track, or it would have to whip round at the top. */
  private level(distance: number): void {
    let inversion = 0;
    for (let fraction = -11 / 12; fraction < 1; fraction += 1 / 12) {
      const { up } = this.track.poseAt(distance + fraction * INVERSION_REACH_METRES, this.pose);
      inversion += MathUtils.smoothstep(-up.y, -0.1, 1) * (1 - Math.abs(fraction));
    }
    const strength = MathUtils.lerp(...LEVELLING, MathUtils.smoothstep(inversion, 0, 2));
    this.up.y += strength * MathUtils.smoothstep(this.up.y, -0.9, 0.2);
  }

  /** Moves the eye forward where the car's nose would fill much of the picture. */
  private leanOverNose(front: number): void {
    const { forward, up } = this.track.poseAt(front, this.pose);
    const ray = this.scratch
      .copy(this.forward)
      .addScaledVector(this.up, -(NOSE_SCREEN_Y + this.lensShift.y) * this.tanHalfFov);
    const reach = (NOSE_BELOW_METRES * ray.dot(forward)) / Math.max(0.01, -ray.dot(up));
    const excess = NOSE_AHEAD_METRES - Math.max(0.3, reach);
    this.eye.addScaledVector(forward, excess * MathUtils.smoothstep(excess, 0, 0.4));
  }

  /** The camera follows the track, through the space that the pillars leave free. */
  private placeBehindTrain(rear: number, middle: number, speedFactor: number): void {
    const { track, pose, eye, forward } = this;
    const behind = rear - CHASE_GAP_METRES;
    this.smoothUp(behind + 2, 4 + 6 * speedFactor);
    eye
      .copy(track.poseAt(behind, pose).position)
      .addScaledVector(this.up, this.chaseHeight?.at(behind) ?? 0);
    forward.copy(pose.forward).multiplyScalar(2);
    forward.add(track.poseAt(Math.min(middle + 3, rear + 4), pose).position).sub(eye);
    forward.addScaledVector(pose.up, 0.9);
    this.tanHalfFov = MathUtils.lerp(0.66, 0.82, speedFactor);
  }

  private placeSteady(middle: number, halfTrain: number): void {
    const { track, pose, eye, forward } = this;
    this.steadyPath?.eyeAt(middle, eye);
    // It aims at a mean of the track around and ahead of the train, which leaves room to ride into.
    forward.copy(eye).multiplyScalar(-5);
    for (let sample = -1; sample <= 3; sample++)
      forward.add(track.poseAt(middle + sample * (1.2 + halfTrain / 8), pose).position);
    // Half of the train's angle below the horizon, so that both stay in view.
    forward.normalize().y *= MathUtils.lerp(
      0.55,
      1,
      MathUtils.smoothstep(Math.abs(forward.y), 0.35, 0.9),
    );
    forward.y += STEADY_TILT;
    this.up.set(0, 1, 0);
    this.tanHalfFov = 0.62;
  }

  /** Sets `up` to a weighted mean of the track's up vectors within `reachMetres`. */
  private smoothUp(distance: number, reachMetres: number): void {
    const { track, pose, up } = this;
    up.copy(track.poseAt(distance, pose).up).multiplyScalar(0.1);
    for (let fraction = -0.75; fraction < 1; fraction += 0.25)
      up.addScaledVector(
        track.poseAt(distance + fraction * reachMetres, pose).up,
        1 - Math.abs(fraction),
      );
    up.normalize();
  }

  private placeTrackside({ eye, target }: Shot, middle: number, halfTrain: number): void {
    const { position } = this.track.poseAt(middle, this.pose);
    this.eye.copy(eye);
    const metres = this.forward.lerpVectors(position, target, 0.1).sub(eye).length();
    this.up.set(0, 1, 0);
    // The zoom only half follows the distance, so the train still grows as it comes near.
    this.tanHalfFov = Math.min(0.8, (2.4 + halfTrain * 0.1) / Math.sqrt(metres));
  }

  /** A portrait picture shows the ride from one end and from higher up, which fills it better. */
  private placeOnOrbit({ seconds, yaw, pitch, aspect }: CameraOptions): void {
    const { orbit, eye, forward, right, up } = this;
    const portraitness = 1 - MathUtils.smoothstep(aspect, 0.5, 1.3);
    const elevation = MathUtils.lerp(orbit.elevation, 0.55, portraitness);
    const start = orbit.sideViewAzimuth - MathUtils.lerp(0.65, 1.25, portraitness);
    const azimuth = start - (2 * Math.PI * seconds) / ORBIT_SECONDS - yaw;
    this.tanHalfFov = verticalTanHalfFov(0.45, aspect);
    const offset = orbit.offsetAt(
      azimuth,
      this.scratch.set(this.tanHalfFov * aspect, this.tanHalfFov, elevation),
    );
    directionFromAngles(azimuth, MathUtils.clamp(elevation + pitch, 0.12, 1.4), forward).negate();
    up.crossVectors(right.set(-forward.z, 0, forward.x).normalize(), forward);
    eye
      .copy(forward)
      .multiplyScalar(-offset.z)
      .addScaledVector(right, offset.x)
      .addScaledVector(up, offset.y);
    eye.y = Math.max(eye.y, 2);
  }
}

/** Keeps the visible area the same at any aspect ratio, up to a cap that limits wide-angle distortion. */
function verticalTanHalfFov(meanTanHalfFov: number, aspect: number): number {
  const longSide = Math.min(
    meanTanHalfFov * Math.sqrt(Math.max(aspect, 1 / aspect)),
    2 * meanTanHalfFov,
  );
  return aspect > 1 ? longSide / aspect : longSide;
}
