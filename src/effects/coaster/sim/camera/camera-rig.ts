import { MathUtils, Vector3 } from 'three';
import { directionFromAngles } from '../angles.js';
import { CAR_PITCH_METRES } from '../lap.js';
import { Pose, type Track } from '../track.js';
import type { TrainState } from '../train.js';
import type { ChaseHeight } from './chase-height.js';
import { OrbitFraming } from './orbit-framing.js';
import type { Shot } from './shots.js';

const EYE_HEIGHT_METRES = 1.5;
/** The tip of the front car's nose, relative to the eye: see car-nose.vert.glsl. */
const [NOSE_AHEAD_METRES, NOSE_BELOW_METRES] = [1.75, 0.94];
/** Where the car's nose should begin on screen: 0 is the middle, and 1 the bottom edge. */
const NOSE_SCREEN_Y = 0.72;
const CHASE_GAP_METRES = 7.5;
/** Downward tilt per radian of a slow climb, so that a lift shows more than sky. */
const LIFT_TILT = 0.6;
const LEVELLING = 0.35;
const ORBIT_SECONDS = 90;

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
}

/** Places the camera. It keeps no state between frames, so it cannot lag, jitter or drift. */
export class CameraRig {
  readonly eye = new Vector3();
  readonly forward = new Vector3();
  readonly up = new Vector3();
  readonly right = new Vector3();
  /** The tangent of half the vertical field of view. */
  tanHalfFov = 1;
  mode: Shot['mode'] = 'ride';
  /** How far along the track the camera is from the train's middle. */
  aheadMetres = 0;
  private readonly orbit: OrbitFraming;
  private readonly scratch = new Vector3();
  private readonly pose = new Pose();

  constructor(
    private readonly track: Track,
    private readonly shots: Shot[],
    private readonly chaseHeight: ChaseHeight,
    backdropAzimuth: number,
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
    else if (mode === 'trackside') this.placeTrackside(shot, middle, halfTrain);
    else this.placeOnOrbit(options);
    if (mode === 'ride' || mode === 'chase') this.tiltDown(1 - MathUtils.smoothstep(speed, 4, 14));
    // Leaning back towards the vertical keeps some horizon in a steeply banked turn.
    up.y += LEVELLING * MathUtils.smoothstep(up.y, -0.9, 0.2);
    if (mode !== 'orbit') this.tanHalfFov = verticalTanHalfFov(this.tanHalfFov, options.aspect);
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
      forward.addScaledVector(track.poseAt(front + ahead * (2 + speedFactor), pose).forward, 0.22);
    this.tanHalfFov = MathUtils.lerp(0.7, 0.92, speedFactor);
  }

  private tiltDown(slowness: number): void {
    const { forward, up } = this;
    const climb = forward.normalize().y * MathUtils.smoothstep(forward.y, 0, 0.4);
    forward.addScaledVector(up, -LIFT_TILT * slowness * climb * MathUtils.smoothstep(up.y, 0, 0.6));
  }

  /** Moves the eye forward where the car's nose would fill much of the picture. */
  private leanOverNose(front: number): void {
    const { forward, up } = this.track.poseAt(front, this.pose);
    const ray = this.scratch
      .copy(this.forward)
      .addScaledVector(this.up, -NOSE_SCREEN_Y * this.tanHalfFov);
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
      .addScaledVector(this.up, this.chaseHeight.at(behind));
    forward.copy(pose.forward).multiplyScalar(2);
    forward.add(track.poseAt(Math.min(middle + 3, rear + 4), pose).position).sub(eye);
    forward.addScaledVector(pose.up, 0.9);
    this.tanHalfFov = MathUtils.lerp(0.66, 0.82, speedFactor);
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
    const elevation = MathUtils.lerp(0.27, 0.5, portraitness);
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
