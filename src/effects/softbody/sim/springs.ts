import type { Body } from './body.js';
import {
  HUB_MASS,
  BASE_GRAVITY,
  SUBSTEP_SECONDS as H,
  type PhysicsConfig,
} from './physics-config.js';
import { ShapeMatch } from './shape-matching.js';

/*
 * A rim particle's offset from the rotated rest shape has two parts: the stretch that one linear map
 * explains (the elliptical mode), and the remainder (the ripple). A spoke spring pulls on the first at
 * exactly the set frequency, whatever the shape or the number of particles. The springs between
 * neighbours feel only the second.
 *
 * Springs act on velocities, per unit mass. One of stiffness k and drag c is stable while
 * k·H² + 2·c·H < 4; the caps below keep the sum over all springs under that.
 */
const MAX_STIFFNESS = 0.7 / H ** 2;
const MAX_DRAG = 0.35 / H;

/** Relative to the stiffness of the elliptical mode. */
const RIPPLE_SPOKE = 0.9;
const RIM_TENSION = 0.36;
const HUB_SPOKE = 1.8;
/** Beyond these fractions of its radius a body stiffens (per s²), so that no impact or load flattens it. */
const FREE_STRETCH = 0.25;
const FREE_RIPPLE = 0.14;
const HARDENING = 30_000;
/** How far the hub may move from the centre, as a fraction of its depth. */
const MAX_HUB_TRAVEL = 0.3;
/** The fraction of its area that a body keeps even with no pressure. */
const MIN_AREA_RATIO = 0.65;
/** Radians per second, of the spring that keeps a letter in its place. */
const HOME_ANGULAR_FREQUENCY = 12;
/** Per s², of the spring that turns a body upright. */
const MAX_RIGHTING = 2000;
/** In radians, at `upright="0"`: how far a slotted element leans before that spring acts. */
const FREE_TILT = 1.3;
/** The stiffness of a slotted element and of a typeset letter, over that of other bodies. */
const FIRM_STIFFNESS = 3;
const TYPESET_STIFFNESS = 1.6;
/** The share of their weight that they rest with, so that they sag too little to distort their type. */
const FIRM_WEIGHT = 0.45;
const TYPESET_WEIGHT = 0.2;

const shapeMatch = new ShapeMatch();
const MAX_RIM_FLOATS = 2 * 256;
const ripples = new Float64Array(MAX_RIM_FLOATS);
const accelerations = new Float64Array(MAX_RIM_FLOATS);
const normals = new Float64Array(MAX_RIM_FLOATS);

/** Fills `accelerations` with those that flatten ripples. */
function computeRippleForces(body: Body, physics: PhysicsConfig, stiffness: number): void {
  const { positions, velocities, hubOffset, restShape, x, y, velocityX, velocityY } = body;
  const { rest, linkEnds, linkWeights } = restShape;
  const { xx, xy, yx, yy, rateXx, rateXy, rateYx, rateYy } = shapeMatch;
  const rippleStiffness = stiffness * (0.3 + 0.7 * physics.pressure);
  const spoke = Math.min(MAX_STIFFNESS, RIPPLE_SPOKE * rippleStiffness);
  const drag = Math.min(MAX_DRAG, 2 * (physics.damping + 0.04) * Math.sqrt(spoke));
  const tension = Math.min(
    RIM_TENSION * (rippleStiffness + 1200 * body.strain * body.strain),
    (0.4 * MAX_STIFFNESS) / restShape.maxLinkWeightSum,
  );
  // The links' drag is their stiffness times this, so the finest ripples die soonest.
  const lagSeconds = Math.min(0.018, (0.4 * MAX_DRAG) / (tension * restShape.maxLinkWeightSum));
  const perRadius = 1 / (restShape.radius * body.size);
  for (let i = 0; i < hubOffset; i += 2) {
    const restX = rest[i];
    const restY = rest[i + 1];
    const offsetX = positions[i] - x - xx * restX - xy * restY;
    const offsetY = positions[i + 1] - y - yx * restX - yy * restY;
    const rateX = velocities[i] - velocityX - rateXx * restX - rateXy * restY;
    const rateY = velocities[i + 1] - velocityY - rateYx * restX - rateYy * restY;
    const excess =
      (offsetX * offsetX + offsetY * offsetY) * perRadius * perRadius - FREE_RIPPLE ** 2;
    const pull = excess > 0 ? Math.min(MAX_STIFFNESS, spoke + HARDENING * excess) : spoke;
    accelerations[i] = -pull * offsetX - drag * rateX;
    accelerations[i + 1] = -pull * offsetY - drag * rateY;
    ripples[i] = offsetX + lagSeconds * rateX;
    ripples[i + 1] = offsetY + lagSeconds * rateY;
  }
  for (let link = 0; link < linkWeights.length; link++) {
    const from = linkEnds[2 * link];
    const to = linkEnds[2 * link + 1];
    const pull = tension * linkWeights[link];
    const pullX = pull * (ripples[to] - ripples[from]);
    const pullY = pull * (ripples[to + 1] - ripples[from + 1]);
    accelerations[from] += pullX;
    accelerations[from + 1] += pullY;
    accelerations[to] -= pullX;
    accelerations[to + 1] -= pullY;
  }
}

/** Fills `normals` with the area's gradient, and returns the acceleration along them that keeps it. */
function computePressure(body: Body, { pressure }: PhysicsConfig, stiffness: number): number {
  const { positions, velocities, hubOffset } = body;
  let area = 0;
  let growth = 0;
  let squares = 1e-6;
  for (let i = 0, before = hubOffset - 2; i < hubOffset; before = i, i += 2) {
    const after = i + 2 === hubOffset ? 0 : i + 2;
    const normalX = (normals[i] = (positions[after + 1] - positions[before + 1]) / 2);
    const normalY = (normals[i + 1] = (positions[before] - positions[after]) / 2);
    area += positions[i] * normalX;
    growth += velocities[i] * normalX + velocities[i + 1] * normalY;
    squares += normalX * normalX + normalY * normalY;
  }
  const wanted =
    body.restShape.area * body.size * body.size * (1 + 0.12 * Math.max(0, pressure - 1));
  const pull = Math.min(
    0.4 * MAX_STIFFNESS,
    (40 * stiffness + 4000) * pressure * pressure * pressure,
  );
  const crushed = Math.max(0, MIN_AREA_RATIO * wanted - area);
  const drag = 0.4 * Math.sqrt(crushed ? 0.4 * MAX_STIFFNESS : pull);
  return (pull * (wanted - area) + 0.4 * MAX_STIFFNESS * crushed - drag * growth) / squares;
}

/** The hub moves against the rim as a whole, so that the image wobbles inside the outline. */
function applyHubSpring(body: Body, physics: PhysicsConfig, stiffness: number): void {
  const { positions, velocities, hubOffset } = body;
  const offsetX = positions[hubOffset] - body.x;
  const offsetY = positions[hubOffset + 1] - body.y;
  const travel =
    (MAX_HUB_TRAVEL * body.restShape.hubDepth * body.size) / (1 + 3 * shapeMatch.stretch) + 1e-3;
  const strayed = (offsetX * offsetX + offsetY * offsetY) / (travel * travel);
  const pull = Math.min(MAX_STIFFNESS, stiffness * HUB_SPOKE + 1000 * strayed * strayed);
  const drag = Math.min(MAX_DRAG, 2 * (physics.damping + 0.05) * Math.sqrt(pull));
  const impulseX = H * (pull * offsetX + drag * (velocities[hubOffset] - body.velocityX));
  const impulseY = H * (pull * offsetY + drag * (velocities[hubOffset + 1] - body.velocityY));
  velocities[hubOffset] -= impulseX;
  velocities[hubOffset + 1] -= impulseY;
  rigidAcceleration.x += (impulseX * HUB_MASS) / (1 + HUB_MASS) / H;
  rigidAcceleration.y += (impulseY * HUB_MASS) / (1 + HUB_MASS) / H;
}

/** The acceleration of the body as a whole: along each axis, and around its centre. */
const rigidAcceleration = { x: 0.5, y: 0.5, angular: 0.5 };

function computeRigidAcceleration(body: Body, physics: PhysicsConfig): void {
  const { angularFrequency, damping, upright } = physics;
  // 2·sin(angle / 2): the angle itself when small, and still a pull when upside down.
  const tilt = (body.sin < 0 ? -1 : 1) * Math.sqrt(Math.abs(2 - 2 * body.cos));
  if (physics.anchored) {
    const rate = 0.9 * angularFrequency;
    const drag = Math.min(MAX_DRAG, 2 * (0.1 + damping) * rate);
    rigidAcceleration.x = rate * rate * (body.homeX - body.x) - drag * body.velocityX;
    rigidAcceleration.y = rate * rate * (body.homeY - body.y) - drag * body.velocityY;
    rigidAcceleration.angular = -rate * rate * tilt - drag * shapeMatch.spin;
    return;
  }
  // Measured against the torque with which gravity topples it, which is most for a slender shape.
  const { radius, silhouette } = body.restShape;
  const toppling =
    Math.max(physics.pileGravity, 0.3 * BASE_GRAVITY * physics.size) /
    (radius * radius * body.size);
  const effort = body.jointCount ? 0 : body.airborneSeconds < 0.1 ? 1 : 0.3;
  const righting = Math.min(
    MAX_RIGHTING,
    body.isTypeset && silhouette.hasCorners
      ? 20 * upright * toppling
      : effort * upright * toppling * (silhouette.hasCorners ? 3.2 : 1.5),
  );
  rigidAcceleration.x = body.isTypeset
    ? HOME_ANGULAR_FREQUENCY * (HOME_ANGULAR_FREQUENCY * (body.homeX - body.x) - body.velocityX)
    : 0;
  // A body that springs up has its full weight at once, or a pile would work as a trampoline.
  const isLying = body.airborneSeconds < 0.1 && body.velocityY > -0.5 * physics.size;
  rigidAcceleration.y = isLying
    ? physics.pileGravity * (body.isFirm ? FIRM_WEIGHT : body.isTypeset ? TYPESET_WEIGHT : 1)
    : physics.gravity;
  // A label can be read at a slant, and one that was held level would seem to hang in the air.
  const freeTilt = body.isFirm ? FREE_TILT * (1 - upright) : 0;
  const excessTilt = Math.sign(tilt) * Math.max(0, Math.abs(tilt) - freeTilt);
  rigidAcceleration.angular =
    -righting * excessTilt -
    (body.jointCount ? 5 : 0.2 + 1.5 * Math.sqrt(righting)) * shapeMatch.spin;
}

/** One substep of semi-implicit Euler. `velocityRetention` is the fraction of velocity that drag leaves. */
export function integrateBody(body: Body, physics: PhysicsConfig, velocityRetention: number): void {
  const { positions, velocities, hubOffset, size } = body;
  const { rest, inverseMoments, points } = body.restShape;
  shapeMatch.fitTo(body);
  // A small body, such as a dot, falls as fast as a large one, so it must be stiffer to sag no more.
  const stiffness = Math.min(
    MAX_STIFFNESS / 2,
    physics.angularFrequency ** 2 *
      body.stiffnessScale *
      (body.isFirm ? FIRM_STIFFNESS : body.isTypeset ? TYPESET_STIFFNESS : 1) *
      Math.min(3, physics.size / size),
  );
  computeRippleForces(body, physics, stiffness);
  const pressure = computePressure(body, physics, stiffness);
  computeRigidAcceleration(body, physics);
  applyHubSpring(body, physics, stiffness);

  // The ripple forces' effect on the linear map is subtracted. That makes them the
  // gradient of an energy, so they neither push nor rotate the body.
  let sumX = 0;
  let sumY = 0;
  let xx = 0;
  let xy = 0;
  let yx = 0;
  let yy = 0;
  for (let i = 0; i < hubOffset; i += 2) {
    sumX += accelerations[i];
    sumY += accelerations[i + 1];
    xx += accelerations[i] * rest[i];
    xy += accelerations[i] * rest[i + 1];
    yx += accelerations[i + 1] * rest[i];
    yy += accelerations[i + 1] * rest[i + 1];
  }
  const excess = Math.max(0, shapeMatch.stretch - FREE_STRETCH);
  const pull = Math.min(MAX_STIFFNESS, stiffness + HARDENING * excess * excess);
  const drag = Math.min(
    MAX_DRAG,
    2 * (physics.damping + 0.005) * Math.sqrt(stiffness) + 40 * excess,
  );
  const cos = body.cos * size;
  const sin = body.sin * size;
  // Damping must not slow the spin, so that part is added back with the angular acceleration.
  const angular = rigidAcceleration.angular + drag * shapeMatch.spin;
  const mapXx =
    pull * (cos - shapeMatch.xx) -
    drag * shapeMatch.rateXx -
    angular * shapeMatch.yx -
    xx * inverseMoments[0] -
    xy * inverseMoments[1];
  const mapXy =
    pull * (-sin - shapeMatch.xy) -
    drag * shapeMatch.rateXy -
    angular * shapeMatch.yy -
    xx * inverseMoments[1] -
    xy * inverseMoments[2];
  const mapYx =
    pull * (sin - shapeMatch.yx) -
    drag * shapeMatch.rateYx +
    angular * shapeMatch.xx -
    yx * inverseMoments[0] -
    yy * inverseMoments[1];
  const mapYy =
    pull * (cos - shapeMatch.yy) -
    drag * shapeMatch.rateYy +
    angular * shapeMatch.xy -
    yx * inverseMoments[1] -
    yy * inverseMoments[2];
  const evenX = rigidAcceleration.x - sumX / points;
  const evenY = rigidAcceleration.y - sumY / points;
  for (let i = 0; i < hubOffset; i += 2) {
    const restX = rest[i];
    const restY = rest[i + 1];
    const alongX = evenX + accelerations[i] + pressure * normals[i] + mapXx * restX + mapXy * restY;
    const alongY =
      evenY + accelerations[i + 1] + pressure * normals[i + 1] + mapYx * restX + mapYy * restY;
    positions[i] += H * (velocities[i] = velocityRetention * velocities[i] + H * alongX);
    positions[i + 1] +=
      H * (velocities[i + 1] = velocityRetention * velocities[i + 1] + H * alongY);
  }
  positions[hubOffset] +=
    H *
    (velocities[hubOffset] = velocityRetention * velocities[hubOffset] + H * rigidAcceleration.x);
  positions[hubOffset + 1] +=
    H *
    (velocities[hubOffset + 1] =
      velocityRetention * velocities[hubOffset + 1] + H * rigidAcceleration.y);
}
