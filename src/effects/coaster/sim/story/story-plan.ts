import { MathUtils, Vector3 } from 'three';
import { yieldIfNeeded } from '../../../../bridge/yield.js';
import type { StoryItem } from '../../messages.js';
import type { CameraRig, FollowMode } from '../camera/camera-rig.js';
import { CAR_PITCH_METRES, type Lap } from '../lap.js';
import type { Pillar } from '../supports.js';
import type { TrackBvh } from '../track-bvh.js';
import { Pose } from '../track.js';
import { TrainState } from '../train.js';
import { assignInOrder } from './ordered-assignment.js';
import {
  BLOCKED,
  SignPlacer,
  type Board,
  type PlacedSign,
  type Viewpoint,
} from './sign-placement.js';
import { READING_METRES, StoryLap, type StorySection } from './story-lap.js';

const PLACE_METRES = 2;
const MAX_PLACES = 1200;
const MAX_CAMERA_SAMPLES = 3000;
/** Items keep this far apart where the lap has room. */
const GAP_METRES = 28;
const MAX_ROUNDS = 60;
/** How often the signs are stood up together, to find those that hide one another. */
const MAX_TRIALS = 4;
/** A board that costs more is badly framed or lacks a post, so other places are tried. */
const ACCEPTED_BOARD_COST = 4.5;
/** The cosine of the tilt up to which a place counts as level, and as upright enough for `data-at`. */
const [LEVEL, UPRIGHT] = [Math.cos(0.2), Math.cos(0.7)];

/** A stop or a sign, and its place. */
export interface PlannedItem extends StorySection {
  /** Its index among the tag's stops and signs. */
  readonly index: number;
  readonly sign?: PlacedSign;
}

export interface StorySite {
  readonly lap: Lap;
  readonly bvh: TrackBvh;
  readonly pillars: Pillar[];
  readonly camera: CameraRig;
  readonly mode: FollowMode;
  /** The logo's board, which signs must keep clear of. */
  readonly station?: Board;
}

/** The wanted fraction of the lap for each item: its own, or evenly between its neighbours'. */
function wantedFractions(items: readonly StoryItem[]): number[] {
  return items.map(({ at }, index) => {
    if (at !== undefined) return at;
    const before = items.findLastIndex((item, other) => other < index && item.at !== undefined);
    const after = items.findIndex((item, other) => other > index && item.at !== undefined);
    // A story that begins with a stop shows it at once.
    const first = before >= 0 ? before : items[0].kind === 'stop' ? 0 : -0.6;
    const last = after >= 0 ? after : items.length - 0.6;
    return MathUtils.mapLinear(index, first, last, items[before]?.at ?? 0, items[after]?.at ?? 1);
  });
}

/** Rates the places along a lap as stops and as sections for reading a sign. */
class Survey {
  readonly places: number;
  readonly signs: SignPlacer;
  private readonly pose = new Pose();
  private readonly state: TrainState;
  private readonly halfTrain: number;

  constructor(private readonly site: StorySite) {
    const { lap, bvh, pillars } = site;
    // Two stops need a step between them, in which the train can move.
    const most = Math.min(MAX_PLACES, Math.floor(lap.steps / 2));
    this.places = MathUtils.clamp(Math.round(lap.length / PLACE_METRES), 128, most) + 1;
    this.halfTrain = ((lap.physics.cars - 1) / 2) * CAR_PITCH_METRES;
    // The camera's pose depends on the speed, so it is surveyed at reading speed.
    this.state = new TrainState(new StoryLap(lap, [{ from: 0, to: lap.length, dwellSeconds: 0 }]));
    const samples = Math.min(MAX_CAMERA_SAMPLES, Math.ceil(lap.length / 1.5));
    const path = Array.from({ length: samples }, (_, at) =>
      this.cameraAt((lap.length * at) / samples).eye.clone(),
    );
    this.signs = new SignPlacer(bvh, pillars, path);
  }

  distanceOf(place: number): number {
    const { steps, stepMetres } = this.site.lap;
    return Math.round((steps * place) / (this.places - 1)) * stepMetres;
  }

  readingSection(place: number): { from: number; to: number } {
    const { length } = this.site.lap;
    const latest = Math.max(0, length - READING_METRES);
    const from = MathUtils.clamp(this.distanceOf(place) - READING_METRES / 2, 0, latest);
    return { from, to: Math.min(length, from + READING_METRES) };
  }

  /** The cosine of the angle between the track's up direction and the vertical. */
  uprightness(distance: number): number {
    const { track, start } = this.site.lap;
    return track.poseAt(start + distance, this.pose).up.y;
  }

  /** Level, high up, and with no other track right in front of the camera. */
  stopCost(place: number): number {
    const distance = this.distanceOf(place);
    const middle = this.uprightness(distance);
    const height = this.pose.position.y / this.site.bvh.track.bounds.max.y;
    const ends = [-1, 1].map((side) => this.uprightness(distance + side * this.halfTrain));
    const tilt = Math.acos(Math.min(1, middle)) + Math.acos(Math.min(1, ...ends)) / 2;
    const { eye, forward } = this.cameraAt(distance);
    const inView = eye.clone().addScaledVector(forward, 14);
    const isWalledIn = this.site.bvh.intersectsSphere(inView.setY(eye.y + 6), 5);
    return (middle < LEVEL ? 200 : 0) + 8 * tilt - 2 * height + 2 * Number(isWalledIn);
  }

  readingCost(place: number): number {
    const { from, to } = this.readingSection(place);
    const least = Math.min(
      ...[from, (from + to) / 2, to].map((metres) => this.uprightness(metres + this.halfTrain)),
    );
    return 10 * (1 - least) + (least < 0.4 ? 200 : 0);
  }

  viewpoint(place: number): Viewpoint {
    const { from, to } = this.readingSection(place);
    const { track, start } = this.site.lap;
    const eyes = [from, (from + to) / 2, to].map((metres) => this.cameraAt(metres).eye.clone());
    const train: Vector3[] = [];
    const front = to + this.halfTrain;
    if (this.site.mode !== 'ride')
      for (let metres = from - this.halfTrain; metres <= front; metres += 2) {
        const { position, up } = track.poseAt(start + metres, this.pose);
        train.push(position.clone().addScaledVector(up, 1.4));
      }
    return { eyes, forward: this.site.camera.forward.clone(), front: start + front, train };
  }

  private cameraAt(distance: number): CameraRig {
    const { camera, mode, lap } = this.site;
    this.state.distance = distance;
    const { cars } = lap.physics;
    camera.update(this.state, { mode, cars, aspect: 1.6, yaw: 0, pitch: 0, seconds: 0 });
    return camera;
  }
}

/** Places stops and signs, and returns them in the order of the ride. `aspects` are the signs'. */
export async function planStory(
  items: readonly StoryItem[],
  aspects: readonly number[],
  site: StorySite,
): Promise<PlannedItem[]> {
  const survey = new Survey(site);
  const { places } = survey;
  const [stopCosts, readingCosts, isUpright] = [[], [], []] as [number[], number[], boolean[]];
  for (let place = 0; place < places; place++) {
    stopCosts.push(survey.stopCost(place));
    readingCosts.push(survey.readingCost(place));
    isUpright.push(survey.uprightness(survey.distanceOf(place)) > UPRIGHT);
    await yieldIfNeeded();
  }
  const wanted = wantedFractions(items);
  const order = [...items.keys()].sort((first, second) => wanted[first] - wanted[second]);
  const roomyGap = Math.floor(
    (places - 1) * Math.min(GAP_METRES / site.lap.length, 0.55 / items.length),
  );
  const gaps = order.map((index, rank) =>
    rank && (items[index].at ?? items[order[rank - 1]].at) === undefined ? roomyGap : 0,
  );
  // Placing a board is slow, so it is done only for places that the assignment picks.
  const boardCosts = new Map<string, number>();
  const boardKey = (index: number, place: number): string => `${aspects[index]} ${place}`;
  const tables = order.map((index) => {
    const { kind, at } = items[index];
    return Float64Array.from({ length: places }, (_, place) => {
      const offBy = Math.abs(place / (places - 1) - wanted[index]);
      if (at !== undefined) return 1500 * offBy + (isUpright[place] ? 0 : 2000);
      const isOpening = kind === 'stop' && wanted[index] === 0 && place === 0;
      const spreadCost = 3 * (offBy * items.length) ** 2 - (isOpening ? 10 : 0);
      return spreadCost + (kind === 'stop' ? stopCosts : readingCosts)[place];
    });
  });
  const station: PlacedSign[] = site.station ? [{ board: site.station, eyes: [], cost: 0 }] : [];
  const choosePlaces = async (): Promise<number[]> => {
    let chosen: number[] = [];
    for (let round = 0, isSettled = false; round < MAX_ROUNDS && !isSettled; round++) {
      chosen = assignInOrder(gaps, places, (rank, place) => tables[rank][place]);
      isSettled = true;
      for (const [rank, index] of order.entries()) {
        const key = boardKey(index, chosen[rank]);
        if (items[index].kind === 'stop' || boardCosts.has(key)) continue;
        const { cost } = survey.signs.place(
          survey.viewpoint(chosen[rank]),
          aspects[index],
          station,
        );
        boardCosts.set(key, cost);
        await yieldIfNeeded();
        if (cost < ACCEPTED_BOARD_COST) continue;
        isSettled = false;
        for (const [other, table] of tables.entries())
          if (items[order[other]].kind === 'sign' && aspects[order[other]] === aspects[index])
            table[chosen[rank]] += cost;
      }
      await yieldIfNeeded();
    }
    return chosen;
  };

  let best = { planned: [] as PlannedItem[], blocked: Infinity };
  for (let trial = 0; trial < MAX_TRIALS && best.blocked; trial++) {
    const chosen = await choosePlaces();
    const signs = [...station];
    const planned: PlannedItem[] = [];
    let blocked = 0;
    for (const [rank, index] of order.entries()) {
      const { kind, dwellSeconds } = items[index];
      const [place, distance] = [chosen[rank], survey.distanceOf(chosen[rank])];
      if (kind === 'stop') {
        planned.push({ index, from: distance, to: distance, dwellSeconds });
        continue;
      }
      const sign = survey.signs.place(survey.viewpoint(place), aspects[index], signs);
      signs.push(sign);
      planned.push({ index, ...survey.readingSection(place), dwellSeconds: 0, sign });
      await yieldIfNeeded();
      if (sign.cost < BLOCKED || items[index].at !== undefined) continue;
      blocked++;
      tables[rank].fill(BLOCKED, Math.max(0, place - 2), place + 3);
    }
    if (blocked < best.blocked) best = { planned, blocked };
    // A lap this crowded has no room to move them to.
    if (blocked > MAX_TRIALS) break;
  }
  return best.planned.sort((first, second) => first.from - second.from);
}
