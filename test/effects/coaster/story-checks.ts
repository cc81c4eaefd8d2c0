import { Ray, Vector3 } from 'three';
import { coasterParams } from '../../../src/effects/coaster/params.js';
import { FLOATS_PER_VERTEX, Shape } from '../../../src/effects/coaster/scene/impostors.js';
import { buildPark } from '../../../src/effects/coaster/scene/park.js';
import { StoryPlayer } from '../../../src/effects/coaster/scene/story/story-player.js';
import { Train } from '../../../src/effects/coaster/sim/train.js';
import { poseAt } from './rides.js';

const DEFAULTS = Object.fromEntries(
  Object.entries(coasterParams).map(([name, { fallback }]) => [name, fallback]),
);
const FRAME_SECONDS = 0.2;

export const STOP = { kind: 'stop', dwellSeconds: 3 };
export const SIGN = { kind: 'sign', dwellSeconds: 0 };
export const FIVE_OF_EACH = Array(5).fill([STOP, SIGN]).flat();

/** A park with a story, as the effect builds it. Signs are by turns a photo and a line of text. */
export async function storyOn(ride, items, overrides = {}) {
  const settings = { ...DEFAULTS, seed: 1, ...overrides };
  const content = { story: items };
  for (const index of items.keys())
    content[`sign${index}`] = { width: index % 4 === 1 ? 300 : 800, height: 200 };
  const notifications = [];
  const host = { settings, content, notify: (...message) => notifications.push(message) };
  const player = new StoryPlayer(host);
  const park = await buildPark(ride, settings, (site) => player.plan(site));
  return { player, park, settings, notifications, train: new Train(player.ride) };
}

function cameraAt({ player, park, settings, train }, seconds, aspect) {
  train.seconds = seconds;
  const state = train.stateAt(1, null);
  const options = { mode: settings.camera, cars: settings.cars, aspect, yaw: 0, pitch: 0, seconds };
  player.direct(state, options);
  park.camera.update(state, options);
  return park.camera;
}

/** From -1 to 1 across the picture. */
function project({ eye, forward, up, right, tanHalfFov }, aspect, point) {
  const ray = point.clone().sub(eye);
  const reach = Math.max(1e-9, ray.dot(forward)) * tanHalfFov;
  return [ray.dot(right) / reach / aspect, ray.dot(up) / reach];
}

/** The solid shapes that are drawn near a point: spheres, and tubes as segments. */
function solidsNear({ vertices, quads }, point) {
  const solids = [];
  for (let at = 0; at < quads.length; at += 4) {
    const [from, to] = [0, 1].map((end) => quads.values[at + end] * FLOATS_PER_VERTEX);
    const [start, end] = [from, to].map((first) => new Vector3().fromArray(vertices.values, first));
    const isSphere = vertices.values[from + 7] === Shape.sphere;
    const isSoft = isSphere && vertices.values[from + 6] > 0.5;
    if (quads.values[at + 2] > 0 || isSoft || start.y < 0 || start.distanceTo(point) > 90) continue;
    const radius = vertices.values[from + 3];
    // A sphere's segment must have some length.
    start.y -= 1e-3;
    solids.push({ start, end, radius });
  }
  return solids;
}

function isReadable(camera, aspect, { centre, right, normal, width, height }, solids) {
  const points = [-0.4, -0.2, 0, 0.2, 0.4].flatMap((across) =>
    [-0.35, 0, 0.35].map((up) =>
      centre
        .clone()
        .addScaledVector(right, across * width)
        .setY(centre.y + up * height),
    ),
  );
  const projected = points.map((point) => project(camera, aspect, point));
  const spans = [0, 1].map((axis) => Math.abs(projected.at(-1)[axis] - projected[0][axis]) / 2);
  const onRay = new Vector3();
  const isHidden = (point) => {
    const ray = new Ray(camera.eye, point.clone().sub(camera.eye).normalize());
    return solids.some(
      ({ start, end, radius }) =>
        ray.distanceSqToSegment(start, end, onRay) < radius ** 2 &&
        onRay.distanceTo(camera.eye) < point.distanceTo(camera.eye),
    );
  };
  return (
    projected.flat().every((coordinate) => Math.abs(coordinate) < 0.95) &&
    Math.max(spans[0] / 0.8, spans[1] / 0.7) > 0.2 &&
    Math.abs(camera.right.y) < 0.1 &&
    camera.eye.clone().sub(centre).normalize().dot(normal) > 0.8 &&
    !points.some(isHidden)
  );
}

/** What is wrong with a story's stops and signs, judged from the shapes that are drawn. */
export function faultsOf(story) {
  const { player, park } = story;
  const { firstLap: lap, track } = player.ride;
  const faults = [];
  for (const [rank, { index, from, sign }] of player.planned.entries()) {
    const { seconds } = lap.middleOf(rank);
    const solids = sign && solidsNear(park.impostors, sign.board.centre);
    for (const aspect of [16 / 9, 390 / 844]) {
      if (!sign) {
        const camera = cameraAt(story, seconds, aspect);
        const level = camera.forward.clone().setY(0).add(camera.eye);
        const tilt = Math.acos(Math.min(1, poseAt(track, lap.start + from).up.y));
        if (tilt > 0.21) faults.push(`stop ${index} is tilted by ${tilt}`);
        if (Math.abs(camera.right.y) > 0.01 || Math.abs(project(camera, aspect, level)[1]) > 0.8)
          faults.push(`stop ${index} has no level horizon`);
        continue;
      }
      let [run, longest] = [0, 0];
      for (let time = seconds - 2; time < seconds + 2 && longest <= 10; time += FRAME_SECONDS) {
        const camera = cameraAt(story, Math.max(0, time), aspect);
        run = isReadable(camera, aspect, sign.board, solids) ? run + 1 : 0;
        longest = Math.max(longest, run);
      }
      if (longest <= 10) faults.push(`sign ${index} is readable in ${longest} frames at ${aspect}`);
    }
  }
  return faults;
}
