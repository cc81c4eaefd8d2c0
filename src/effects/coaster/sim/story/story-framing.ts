import { MathUtils, Vector3 } from 'three';
import { directionFromAngles, unwrapAngle } from '../angles.js';
import type { CameraRig } from '../camera/camera-rig.js';
import type { Lap } from '../lap.js';
import type { Board } from './sign-placement.js';
import type { PlannedItem } from './story-plan.js';

/** Over this much track before and after an item, the camera turns to it and back. */
const TURN_METRES = 14;
/** The camera's pitch at a stop, in radians, which keeps the horizon well inside the picture. */
const STOP_PITCH = [-0.19, -0.04] as const;
/** The camera zooms in until a sign takes this share of the picture's width or of its height. */
const [SIGN_WIDTH_SHARE, SIGN_HEIGHT_SHARE] = [0.32, 0.4];
const MAX_ZOOM = 1.7;
/** A sign stays within this share of the picture. */
const SAFE_AREA = 0.8;
const UP = new Vector3(0, 1, 0);

const [ray, aim] = [new Vector3(), new Vector3()];
const yawOf = ({ x, z }: Vector3): number => Math.atan2(z, x);
const pitchOf = ({ x, y, z }: Vector3): number => Math.atan2(y, Math.hypot(x, z));

/** The item that is nearest along the track, and from 0 to 1 how far the camera has turned to it. */
export function nearestItem(
  items: readonly PlannedItem[],
  { length, track }: Lap,
  distance: number,
): { item?: PlannedItem; weight: number } {
  let item: PlannedItem | undefined;
  let [least, second] = [Infinity, Infinity];
  for (const each of items) {
    const offset = Math.abs(distance - (each.from + each.to) / 2);
    const shorter = track.closed ? Math.min(offset, length - offset) : offset;
    const metres = Math.max(0, shorter - (each.to - each.from) / 2);
    if (metres < least) [item, least, second] = [each, metres, least];
    else second = Math.min(second, metres);
  }
  // Half-way between two close items the weight is 0, so that the camera never jumps.
  const reach = Math.min(TURN_METRES, (least + second) / 2);
  return { item, weight: least ? 1 - MathUtils.smootherstep(least, 0, reach) : 1 };
}

/** Levels the camera, and turns it to `board` if there is one. */
export function frameItem(
  camera: CameraRig,
  board: Board | undefined,
  weight: number,
  aspect: number,
): void {
  const { forward, up, eye } = camera;
  let yaw = yawOf(forward);
  let pitch = MathUtils.clamp(pitchOf(forward), ...STOP_PITCH);
  if (board) {
    const metres = ray.subVectors(board.centre, eye).length();
    const [tanWidth, tanHeight] = [board.width / metres / 2, board.height / metres / 2];
    const fitted = (widthShare: number, heightShare: number): number =>
      Math.max(tanWidth / aspect / widthShare, tanHeight / heightShare);
    const zoomed = MathUtils.clamp(
      fitted(SIGN_WIDTH_SHARE, SIGN_HEIGHT_SHARE),
      camera.tanHalfFov / MAX_ZOOM,
      camera.tanHalfFov,
    );
    const tanHalfFov = Math.max(zoomed, fitted(SAFE_AREA, SAFE_AREA));
    // Half-way to the sign, so that the ride stays in view, or further if the sign would be cut.
    const towards = (own: number, sign: number, tanPicture: number, tanSign: number): number => {
      const slack = Math.max(0, Math.atan(SAFE_AREA * tanPicture) - Math.atan(tanSign));
      return sign + MathUtils.clamp((own - sign) / 2, -slack, slack);
    };
    yaw = towards(yaw, unwrapAngle(yawOf(ray), yaw), tanHalfFov * aspect, tanWidth);
    pitch = towards(pitch, pitchOf(ray), tanHalfFov, tanHeight);
    camera.tanHalfFov = MathUtils.lerp(camera.tanHalfFov, tanHalfFov, weight);
  }
  forward.normalize().lerp(directionFromAngles(yaw, pitch, aim), weight);
  up.lerp(UP, weight);
}
