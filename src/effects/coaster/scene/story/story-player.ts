import { Vector2 } from 'three';
import type { EffectHost } from '../../../../stage/effect.js';
import type { CoasterProtocol, StoryPlace } from '../../messages.js';
import type { CameraOptions, CameraRig, FollowMode } from '../../sim/camera/camera-rig.js';
import type { Ride } from '../../sim/ride.js';
import type { Board } from '../../sim/story/sign-placement.js';
import { frameItem, nearestItem } from '../../sim/story/story-framing.js';
import { StoryLap } from '../../sim/story/story-lap.js';
import { planStory, type PlannedItem } from '../../sim/story/story-plan.js';
import type { TrainState } from '../../sim/train.js';
import { Surface, type Impostors } from '../impostors.js';
import type { ParkSite } from '../park.js';

/** The shape of a sign whose picture has not come. */
const DEFAULT_ASPECT = 1.5;
const POST_RADIUS_METRES = 0.22;
const NO_SHIFT = [0, 0] as const;

function addPosts(impostors: Impostors, { posts }: Board): void {
  for (const top of posts) {
    impostors.setStyle([1, 1, 1], Surface.support);
    impostors.addTube(top.clone().setY(0), top, POST_RADIUS_METRES);
    impostors.endCluster(top.clone().setY(top.y / 2), top.y / 2 + 1);
  }
}

/** Runs a tag's stops and signs: their places, the camera's part in them, and their events. */
export class StoryPlayer {
  /** The ride with its halts. */
  ride!: Ride & { firstLap: StoryLap; laterLap: StoryLap };
  planned: PlannedItem[] = [];
  private plannedKey = '';
  private readonly lensShift = new Vector2();
  /** How many items the train has passed. Without a value, the next position gives no events. */
  private passed?: number;
  private wasPlaced = false;
  private shownStop?: number;

  constructor(private readonly host: EffectHost<CoasterProtocol>) {}

  get needsPlan(): boolean {
    return this.plannedKey !== this.planKey;
  }

  /** Where each stop and sign is, in document order. */
  get places(): StoryPlace[] {
    const { firstLap: lap } = this.ride;
    const places: StoryPlace[] = [];
    for (const [rank, { index, from, to, sign }] of this.planned.entries())
      places[index] = {
        kind: sign ? 'sign' : 'stop',
        at: (from + to) / 2 / lap.length,
        progress: lap.middleOf(rank).progress,
      };
    return places;
  }

  private get planKey(): string {
    return JSON.stringify([this.host.content.story, this.aspects, this.mode]);
  }

  private get aspects(): number[] {
    const { content } = this.host;
    return (content.story ?? []).map((_, index) => {
      const bitmap = content[`sign${index}`];
      return bitmap ? Math.round((10 * bitmap.width) / bitmap.height) / 10 : DEFAULT_ASPECT;
    });
  }

  /** A camera that stands off cannot read a sign, so it cuts to the steady one. */
  private get mode(): FollowMode {
    const { camera } = this.host.settings;
    return camera === 'ride' || camera === 'chase' ? camera : 'steady';
  }

  /** Places the items, and adds the signs' posts. */
  async plan({ ride, bvh, pillars, camera, impostors }: ParkSite, station?: Board): Promise<void> {
    const site = { lap: ride.firstLap, bvh, pillars, camera, mode: this.mode, station };
    this.plannedKey = this.planKey;
    const planned = await planStory(this.host.content.story ?? [], this.aspects, site);
    const firstLap = new StoryLap(ride.firstLap, planned);
    const laterLap =
      ride.laterLap === ride.firstLap ? firstLap : new StoryLap(ride.laterLap, planned);
    this.ride = { ...ride, firstLap, laterLap };
    this.planned = planned;
    this.passed = this.shownStop = undefined;
    for (const { sign } of planned) if (sign) addPosts(impostors, sign.board);
  }

  /** The lap's time and the `progress` at which the train is at an item. */
  middleOf(index: number, { lap }: TrainState): { seconds: number; progress: number } | undefined {
    const rank = this.planned.findIndex((item) => item.index === index);
    return rank < 0 ? undefined : (lap as StoryLap).middleOf(rank);
  }

  /** Tells the page which items the train has passed since the last call, and which stop to show. */
  moveTo(state: TrainState, isPlaced: boolean): void {
    const { planned, host } = this;
    const lap = state.lap as StoryLap;
    const count = state.laps * planned.length + lap.countEntered(state.seconds);
    // A switch between the clock and `progress` is a jump, and passes nothing.
    let passed = isPlaced === this.wasPlaced ? (this.passed ?? count) : count;
    while (passed !== count) {
      const forward = passed < count;
      const { index } = planned[(forward ? passed++ : --passed) % planned.length];
      host.notify('pass', { index, forward });
    }
    this.passed = count;
    this.wasPlaced = isPlaced;
    const stop = planned[lap.stopAt(state.seconds)]?.index ?? -1;
    if (stop !== this.shownStop) host.notify('stop', (this.shownStop = stop));
  }

  reset(): void {
    this.passed = undefined;
  }

  /** Adds the story's part to the camera's options. */
  direct(state: TrainState, options: CameraOptions): void {
    const { item, weight } = nearestItem(this.planned, state.lap, state.distance);
    if (!item || !weight) return;
    const [x, y] = this.host.content.lensShifts?.[item.index] ?? NO_SHIFT;
    options.lensShift = this.lensShift.set(x * weight, y * weight);
    if (options.mode === 'orbit' && !item.sign) return;
    options.mode = this.mode;
    options.adjust = (camera: CameraRig) =>
      frameItem(camera, item.sign?.board, weight, options.aspect);
  }
}
