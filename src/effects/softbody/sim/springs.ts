import type { Body } from './body.js';
import { HUB_MASS, PULL, SUBSTEP_SECONDS as H, type Physics } from './physics.js';
import { Pose } from './pose.js';

/*
 * A rim particle's offset from the turned mould has two parts: the stretch that one linear map
 * explains, which is the oval wobble, and the ripple that is left. Its spoke pulls on the first at
 * exactly the set frequency, whatever the shape or the number of particles. The springs between
 * neighbours feel only the second.
 *
 * Springs act on velocities, per unit mass. One of stiffness k and drag c is stable while
 * k·H² + 2·c·H < 4; the caps below keep the sum over all springs under that.
 */
const STIFFEST = 0.7 / H ** 2;
const MOST_DRAG = 0.35 / H;

/** In units of the oval's stiffness. */
const RIPPLE_SPOKE = 0.9;
const RIM_TENSION = 0.36;
const HUB_SPOKE = 1.8;
/** Past these shares of its radius a body hardens, per s², so that no blow or load flattens it. */
const FREE_STRETCH = 0.25;
const FREE_RIPPLE = 0.14;
const HARDENING = 30_000;
/** The share of its depth by which the hub may stray. */
const HUB_PLAY = 0.3;
/** The share of its area that even a limp bag keeps. */
const EMPTIEST = 0.65;
/** Radians per second, of the spring that keeps a letter in its place. */
const LINING_UP = 12;

const pose = new Pose();
const LONGEST_RIM = 2 * 256;
const ripples = new Float64Array(LONGEST_RIM);
const pulls = new Float64Array(LONGEST_RIM);
const normals = new Float64Array(LONGEST_RIM);

/** Fills `pulls` with the accelerations that flatten ripples. */
function pullOnRipples(body: Body, physics: Physics, stiffness: number): void {
  const { positions, velocities, hubAt, mould, x, y, velocityX, velocityY } = body;
  const { rest, linkEnds, linkWeights } = mould;
  const { xx, xy, yx, yy, rateXx, rateXy, rateYx, rateYy } = pose;
  const firmness = stiffness * (0.3 + 0.7 * physics.pressure);
  const spoke = Math.min(STIFFEST, RIPPLE_SPOKE * firmness);
  const drag = Math.min(MOST_DRAG, 2 * (physics.damping + 0.04) * Math.sqrt(spoke));
  const tension = Math.min(
    RIM_TENSION * (firmness + 1200 * body.strain * body.strain),
    (0.4 * STIFFEST) / mould.heaviestJoint,
  );
  // The links' drag is their stiffness times this, so the finest ripples die soonest.
  const lagSeconds = Math.min(0.018, (0.4 * MOST_DRAG) / (tension * mould.heaviestJoint));
  const perRadius = 1 / (mould.radius * body.size);
  for (let at = 0; at < hubAt; at += 2) {
    const restX = rest[at];
    const restY = rest[at + 1];
    const offX = positions[at] - x - xx * restX - xy * restY;
    const offY = positions[at + 1] - y - yx * restX - yy * restY;
    const rateX = velocities[at] - velocityX - rateXx * restX - rateXy * restY;
    const rateY = velocities[at + 1] - velocityY - rateYx * restX - rateYy * restY;
    const excess = (offX * offX + offY * offY) * perRadius * perRadius - FREE_RIPPLE ** 2;
    const pull = excess > 0 ? Math.min(STIFFEST, spoke + HARDENING * excess) : spoke;
    pulls[at] = -pull * offX - drag * rateX;
    pulls[at + 1] = -pull * offY - drag * rateY;
    ripples[at] = offX + lagSeconds * rateX;
    ripples[at + 1] = offY + lagSeconds * rateY;
  }
  for (let link = 0; link < linkWeights.length; link++) {
    const from = linkEnds[2 * link];
    const to = linkEnds[2 * link + 1];
    const pull = tension * linkWeights[link];
    const pullX = pull * (ripples[to] - ripples[from]);
    const pullY = pull * (ripples[to + 1] - ripples[from + 1]);
    pulls[from] += pullX;
    pulls[from + 1] += pullY;
    pulls[to] -= pullX;
    pulls[to + 1] -= pullY;
  }
}

/** Fills `normals` with the area's gradient, and returns the acceleration along them that keeps it. */
function pressureIn(body: Body, { pressure }: Physics, stiffness: number): number {
  const { positions, velocities, hubAt } = body;
  let area = 0;
  let growth = 0;
  let squares = 1e-6;
  for (let at = 0, before = hubAt - 2; at < hubAt; before = at, at += 2) {
    const after = at + 2 === hubAt ? 0 : at + 2;
    const normalX = (normals[at] = (positions[after + 1] - positions[before + 1]) / 2);
    const normalY = (normals[at + 1] = (positions[before] - positions[after]) / 2);
    area += positions[at] * normalX;
    growth += velocities[at] * normalX + velocities[at + 1] * normalY;
    squares += normalX * normalX + normalY * normalY;
  }
  const wanted = body.mould.area * body.size * body.size * (1 + 0.12 * Math.max(0, pressure - 1));
  const pull = Math.min(0.4 * STIFFEST, (40 * stiffness + 4000) * pressure * pressure * pressure);
  const crushed = Math.max(0, EMPTIEST * wanted - area);
  const drag = 0.4 * Math.sqrt(crushed ? 0.4 * STIFFEST : pull);
  return (pull * (wanted - area) + 0.4 * STIFFEST * crushed - drag * growth) / squares;
}

/** The hub swings against the rim as a whole, so that the picture sloshes inside it. */
function swingHub(body: Body, physics: Physics, stiffness: number): void {
  const { positions, velocities, hubAt } = body;
  const offX = positions[hubAt] - body.x;
  const offY = positions[hubAt + 1] - body.y;
  const play = (HUB_PLAY * body.mould.hubDepth * body.size) / (1 + 3 * pose.stretch) + 1e-3;
  const strayed = (offX * offX + offY * offY) / (play * play);
  const pull = Math.min(STIFFEST, stiffness * HUB_SPOKE + 1000 * strayed * strayed);
  const drag = Math.min(MOST_DRAG, 2 * (physics.damping + 0.05) * Math.sqrt(pull));
  const kickX = H * (pull * offX + drag * (velocities[hubAt] - body.velocityX));
  const kickY = H * (pull * offY + drag * (velocities[hubAt + 1] - body.velocityY));
  velocities[hubAt] -= kickX;
  velocities[hubAt + 1] -= kickY;
  drive.x += (kickX * HUB_MASS) / (1 + HUB_MASS) / H;
  drive.y += (kickY * HUB_MASS) / (1 + HUB_MASS) / H;
}

/** The acceleration of the body as a whole: along each axis, and around its centre. */
const drive = { x: 0.5, y: 0.5, turn: 0.5 };

function driveWhole(body: Body, physics: Physics): void {
  const { angularFrequency, damping, upright } = physics;
  // 2·sin(angle / 2): the angle itself when small, and still a pull when upside down.
  const tilt = (body.sin < 0 ? -1 : 1) * Math.sqrt(Math.abs(2 - 2 * body.cos));
  if (physics.anchored) {
    const rate = 0.9 * angularFrequency;
    const drag = Math.min(MOST_DRAG, 2 * (0.1 + damping) * rate);
    drive.x = rate * rate * (body.homeX - body.x) - drag * body.velocityX;
    drive.y = rate * rate * (body.homeY - body.y) - drag * body.velocityY;
    drive.turn = -rate * rate * tilt - drag * pose.spin;
    return;
  }
  // Measured against the torque with which gravity topples it, which is most for a slender shape.
  const { radius, silhouette } = body.mould;
  const toppling =
    Math.max(physics.heapGravity, 0.3 * PULL * physics.size) / (radius * radius * body.size);
  const effort = body.grips ? 0 : body.airborneSeconds < 0.1 ? 1 : 0.3;
  const righting = Math.min(
    2000,
    effort * upright * toppling * (silhouette.hasCorners ? 3.2 : 1.5),
  );
  drive.x = body.keepsPlace ? LINING_UP * (LINING_UP * (body.homeX - body.x) - body.velocityX) : 0;
  // A body that springs up has its full weight at once, or a heap would work as a trampoline.
  const isLying = body.airborneSeconds < 0.1 && body.velocityY > -0.5 * physics.size;
  drive.y = isLying ? physics.heapGravity : physics.gravity;
  drive.turn = -righting * tilt - (body.grips ? 5 : 0.2 + 1.5 * Math.sqrt(righting)) * pose.spin;
}

/** Runs a body's springs for one substep, and moves its particles. They `keep` a share of their speed. */
export function advanceBody(body: Body, physics: Physics, keep: number): void {
  const { positions, velocities, hubAt, size } = body;
  const { rest, fit, points } = body.mould;
  pose.fitTo(body);
  // A full stop falls as fast as a capital, and must be firmer to sag no more.
  const stiffness = Math.min(
    STIFFEST / 2,
    physics.angularFrequency ** 2 * body.firmness * Math.min(3, physics.size / size),
  );
  pullOnRipples(body, physics, stiffness);
  const pressure = pressureIn(body, physics, stiffness);
  driveWhole(body, physics);
  swingHub(body, physics, stiffness);

  // What the ripples' pulls would do to the linear map is taken out again. That makes them the
  // gradient of an energy, so they neither push nor turn the body.
  let sumX = 0;
  let sumY = 0;
  let xx = 0;
  let xy = 0;
  let yx = 0;
  let yy = 0;
  for (let at = 0; at < hubAt; at += 2) {
    sumX += pulls[at];
    sumY += pulls[at + 1];
    xx += pulls[at] * rest[at];
    xy += pulls[at] * rest[at + 1];
    yx += pulls[at + 1] * rest[at];
    yy += pulls[at + 1] * rest[at + 1];
  }
  const excess = Math.max(0, pose.stretch - FREE_STRETCH);
  const pull = Math.min(STIFFEST, stiffness + HARDENING * excess * excess);
  const drag = Math.min(
    MOST_DRAG,
    2 * (physics.damping + 0.005) * Math.sqrt(stiffness) + 40 * excess,
  );
  const cos = body.cos * size;
  const sin = body.sin * size;
  // The spin is not dragged, so it is given back together with the drive's turn.
  const turn = drive.turn + drag * pose.spin;
  const mapXx =
    pull * (cos - pose.xx) - drag * pose.rateXx - turn * pose.yx - xx * fit[0] - xy * fit[1];
  const mapXy =
    pull * (-sin - pose.xy) - drag * pose.rateXy - turn * pose.yy - xx * fit[1] - xy * fit[2];
  const mapYx =
    pull * (sin - pose.yx) - drag * pose.rateYx + turn * pose.xx - yx * fit[0] - yy * fit[1];
  const mapYy =
    pull * (cos - pose.yy) - drag * pose.rateYy + turn * pose.xy - yx * fit[1] - yy * fit[2];
  const evenX = drive.x - sumX / points;
  const evenY = drive.y - sumY / points;
  for (let at = 0; at < hubAt; at += 2) {
    const restX = rest[at];
    const restY = rest[at + 1];
    const alongX = evenX + pulls[at] + pressure * normals[at] + mapXx * restX + mapXy * restY;
    const alongY =
      evenY + pulls[at + 1] + pressure * normals[at + 1] + mapYx * restX + mapYy * restY;
    positions[at] += H * (velocities[at] = keep * velocities[at] + H * alongX);
    positions[at + 1] += H * (velocities[at + 1] = keep * velocities[at + 1] + H * alongY);
  }
  positions[hubAt] += H * (velocities[hubAt] = keep * velocities[hubAt] + H * drive.x);
  positions[hubAt + 1] += H * (velocities[hubAt + 1] = keep * velocities[hubAt + 1] + H * drive.y);
}
