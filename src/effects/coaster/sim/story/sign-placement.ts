import { Line3, MathUtils, Vector3, type Box3 } from 'three';
import type { Pillar } from '../supports.js';
import type { TrackBvh } from '../track-bvh.js';
import { Pose } from '../track.js';

const BOARD_SQUARE_METRES = 85;
const [MAX_WIDTH_METRES, MAX_HEIGHT_METRES] = [17, 9.5];
/** From this width over height, a sign suits an arch better than a billboard. */
const ARCH_ASPECT = 2.4;
/** Between a board and the rails, and between a board and the camera. */
const [TRACK_CLEARANCE_METRES, CAMERA_CLEARANCE_METRES] = [3, 1.5];
const POST_CLEARANCE_METRES = 2.2;
/** Half the width of the track or of a car, which must stay out of the line of sight. */
const OBSTACLE_RADIUS_METRES = 1;
const PILLAR_SAMPLE_METRES = 1.5;
/** The cost of a board that is hidden or in the way. All other costs stay far below it. */
export const BLOCKED = 1000;

/** An upright rectangle. */
export interface Board {
  readonly centre: Vector3;
  /** Level, and towards the reader. */
  readonly normal: Vector3;
  readonly right: Vector3;
  readonly width: number;
  readonly height: number;
  /** The tops of its posts. */
  readonly posts: Vector3[];
}

/** What the camera sees while the train is in one reading section. */
export interface Viewpoint {
  /** The camera at the start, the middle and the end. */
  readonly eyes: Vector3[];
  readonly forward: Vector3;
  /** The train's front at the end, in metres along the track. */
  readonly front: number;
  /** Points on top of the train, which the camera must see past. */
  readonly train: Vector3[];
}

export interface PlacedSign {
  readonly board: Board;
  readonly eyes: Vector3[];
  readonly cost: number;
}

const [offset, nearest, probe, size] = Array.from({ length: 4 }, () => new Vector3());

export function distanceToBoard(board: Board, point: Vector3): number {
  offset.subVectors(point, board.centre);
  return Math.hypot(
    Math.max(0, Math.abs(offset.dot(board.right)) - board.width / 2),
    Math.max(0, Math.abs(offset.y) - board.height / 2),
    offset.dot(board.normal),
  );
}

/** Whether a sphere at `point` covers part of the board, as seen from `eye`. */
function covers(board: Board, eye: Vector3, point: Vector3, radius: number): boolean {
  const boardDepth = offset.subVectors(board.centre, eye).dot(board.normal);
  const scale = boardDepth / offset.subVectors(point, eye).dot(board.normal);
  if (!(scale > 1)) return false;
  offset.multiplyScalar(scale).add(eye).sub(board.centre);
  // The rails pass just under a rider's eye, so a near obstacle must not grow without limit.
  const margin = radius * Math.min(scale, 3);
  return (
    Math.abs(offset.dot(board.right)) < board.width / 2 + margin &&
    Math.abs(offset.y) < board.height / 2 + margin
  );
}

/** A grid of points over a board, and points down its posts. */
function pointsOn({ centre, right, width, height, posts }: Board): Vector3[] {
  const fractions = [-0.5, -0.25, 0, 0.25, 0.5];
  return [
    ...fractions.flatMap((across) =>
      fractions.map((up) =>
        centre
          .clone()
          .addScaledVector(right, across * width)
          .setY(centre.y + up * height),
      ),
    ),
    ...posts.flatMap((top) => pointsAlong(top, top.clone().setY(0))),
  ];
}

function pointsAlong(from: Vector3, to: Vector3): Vector3[] {
  const count = Math.min(40, Math.ceil(from.distanceTo(to) / PILLAR_SAMPLE_METRES));
  return Array.from({ length: count + 1 }, (_, at) => from.clone().lerp(to, at / count));
}

const hides = (front: Board, back: Board, eyes: Vector3[]): boolean =>
  pointsOn(front).some((point) => eyes.some((eye) => covers(back, eye, point, 0.3)));

/** Finds a place for a sign where nothing hides it, and where it is in nothing's way. */
export class SignPlacer {
  constructor(
    private readonly bvh: TrackBvh,
    private readonly pillars: Pillar[],
    /** The camera's positions over a whole lap. */
    private readonly cameraPath: Vector3[],
  ) {}

  /** The best place from one viewpoint, among the signs that stand already. */
  place(view: Viewpoint, aspect: number, others: readonly PlacedSign[] = []): PlacedSign {
    let best: PlacedSign | undefined;
    for (const { board, cost: baseCost } of this.candidates(view, aspect)) {
      if (best && best.cost <= baseCost) break;
      const clashes = (other: PlacedSign): boolean =>
        other.board.centre.distanceTo(board.centre) < 80 &&
        (hides(other.board, board, view.eyes) || hides(board, other.board, other.eyes));
      let cost = baseCost;
      if (this.isInTheWay(board)) cost += 4 * BLOCKED;
      else if (this.isHidden(board, view) || others.some(clashes)) cost += BLOCKED;
      if (!best || cost < best.cost) best = { board, eyes: view.eyes, cost };
    }
    return best as PlacedSign;
  }

  /** A board of this size that faces `eye`, on those of two posts that miss the track. */
  boardAt(centre: Vector3, eye: Vector3, width: number, height: number, span: number): Board {
    const normal = eye.clone().sub(centre).setY(0).normalize();
    const right = new Vector3(normal.z, 0, -normal.x);
    const posts = [-span / 2, span / 2]
      .map((metres) => centre.clone().addScaledVector(right, metres).addScaledVector(normal, -0.45))
      .filter(({ x, y, z }) => !this.bvh.intersectsCylinder(x, z, POST_CLEARANCE_METRES, y));
    return { centre, normal, right, width, height, posts };
  }

  /** An arch and many billboards, with the best composition first. */
  private candidates(view: Viewpoint, aspect: number): { board: Board; cost: number }[] {
    const { track } = this.bvh;
    const fitted = MathUtils.clamp(aspect, 0.4, 6);
    const height = Math.min(
      Math.sqrt(BOARD_SQUARE_METRES / fitted),
      MAX_WIDTH_METRES / fitted,
      MAX_HEIGHT_METRES,
    );
    const width = height * fitted;
    const eye = view.eyes[1];
    const rate = (centre: Vector3, span: number, bias: number): { board: Board; cost: number } => {
      centre.y = Math.max(centre.y, height / 2 + 2);
      const board = this.boardAt(centre, eye, width, height, span);
      const ray = centre.clone().sub(eye);
      const steepness = Math.abs(ray.y) / ray.length();
      const composition = 2 * ray.angleTo(view.forward) + 3 * steepness + ray.length() / 30;
      return { board, cost: bias + composition + 3 * (2 - board.posts.length) };
    };
    const over = track.poseAt(view.front + 19, new Pose()).position;
    over.y += 6.2 + height / 2;
    const isWide = fitted >= ARCH_ASPECT;
    const rated = [rate(over, Math.max(width - 1.2, 6), isWide ? -1 : 0.6)];
    const { position } = track.poseAt(view.front, new Pose());
    const ahead = view.forward.clone().setY(0).normalize();
    const side = new Vector3(-ahead.z, 0, ahead.x);
    for (const metres of [15, 23])
      for (const sideways of [0, -9, 9, -15, 15, -21, 21])
        for (const rise of [-1, 2.5, 7, 12]) {
          const centre = position.clone().addScaledVector(ahead, metres);
          centre.addScaledVector(side, sideways).y += rise + height / 2;
          rated.push(rate(centre, width / 2, 0));
        }
    return rated.sort((first, second) => first.cost - second.cost);
  }

  private isInTheWay(board: Board): boolean {
    const reach = (board.width + board.height) / 2 + TRACK_CLEARANCE_METRES;
    return (
      this.bvh.some(
        (box) => box.distanceToPoint(board.centre) < reach,
        (point) => distanceToBoard(board, point) < TRACK_CLEARANCE_METRES,
      ) || this.cameraPath.some((eye) => distanceToBoard(board, eye) < CAMERA_CLEARANCE_METRES)
    );
  }

  private isHidden(board: Board, { eyes, train }: Viewpoint): boolean {
    const sight = new Line3(eyes[0], board.centre);
    const reach = (board.width + board.height) / 2 + eyes[0].distanceTo(eyes[2]) / 2;
    const gapTo = (point: Vector3): number =>
      sight.closestPointToPoint(point, true, nearest).distanceTo(point);
    const mayCover = (box: Box3): boolean =>
      gapTo(box.getCenter(probe)) < reach + box.getSize(size).length() / 2;
    const coversAny = (point: Vector3, radius: number): boolean =>
      eyes.some((eye) => covers(board, eye, point, radius));
    const pillarCovers = ({ top, foot }: Pillar): boolean =>
      gapTo(probe.lerpVectors(top, foot, 0.5)) < reach + top.y &&
      // The camera moves between the tested eyes, so a pillar counts as wider than it is.
      pointsAlong(top, foot).some((point) => coversAny(point, OBSTACLE_RADIUS_METRES));
    return (
      train.some((point) => coversAny(point, 0.4)) ||
      this.bvh.some(mayCover, (point) => coversAny(point, OBSTACLE_RADIUS_METRES)) ||
      this.pillars.some(pillarCovers)
    );
  }
}
