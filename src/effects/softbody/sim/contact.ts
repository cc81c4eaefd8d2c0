import { MathUtils } from 'three';
import type { Body } from './body.js';
import { SUBSTEP_SECONDS as H } from './physics.js';

const { clamp } = MathUtils;

/** The share of a rim along which a contact follows its particle in one substep. */
const LONGEST_WALK = 0.03;

/** For an offset from an edge's start: 0 abreast of that, and 1 at its end. */
export function shareAlong(offX: number, offY: number, edgeX: number, edgeY: number): number {
  // An edge has no length when both its ends are pressed into a corner of the box.
  return (offX * edgeX + offY * edgeY) / (edgeX * edgeX + edgeY * edgeY + 1e-9);
}

function shareAlongRim(rim: Float64Array, from: number, to: number, x: number, y: number): number {
  const startX = rim[from];
  const startY = rim[from + 1];
  return shareAlong(x - startX, y - startY, rim[to] - startX, rim[to + 1] - startY);
}

function isNotch(rim: Float64Array, rimEnd: number, at: number): boolean {
  const before = (at || rimEnd) - 2;
  const after = at + 2 === rimEnd ? 0 : at + 2;
  return (
    (rim[at] - rim[before]) * (rim[after + 1] - rim[at + 1]) <
    (rim[at + 1] - rim[before + 1]) * (rim[after] - rim[at])
  );
}

/** A particle of one body that is near an edge of another. */
export class Contact {
  particle = 0;
  /** The offset of the edge's first particle. It follows the particle along the rim. */
  edge = 0;
  gap = 0;
  /** The particle's inverse mass over that of a particle of the other body. */
  lightness = 0;

  constructor(
    public body: Body,
    public other: Body,
  ) {}

  /** Pushes the particle out of the edge. That takes speed away but never adds any. */
  solve(friction: number): void {
    const { body, other, particle, lightness } = this;
    const { positions: rim, velocities: rimVelocities, hubAt } = other;
    const { positions, velocities } = body;
    const x = positions[particle];
    const y = positions[particle + 1];
    let from = this.edge;
    let to = from + 2 === hubAt ? 0 : from + 2;
    let along = shareAlongRim(rim, from, to, x, y);
    const isBefore = along < 0;
    for (let walked = 0; isBefore ? along < 0 : along > 1; walked++) {
      if (walked > LONGEST_WALK * other.mould.points) return;
      from = this.edge = isBefore ? (from || hubAt) - 2 : to;
      to = from + 2 === hubAt ? 0 : from + 2;
      along = shareAlongRim(rim, from, to, x, y);
    }
    const toShare = clamp(along, 0, 1);
    const fromShare = 1 - toShare;
    const offX = x - fromShare * rim[from] - toShare * rim[to];
    const offY = y - fromShare * rim[from + 1] - toShare * rim[to + 1];
    let normalX = rim[to + 1] - rim[from + 1];
    let normalY = rim[from] - rim[to];
    if (along !== toShare) {
      // Past the end of both edges it is outside a corner that points at it, or inside a notch.
      const side = isNotch(rim, hubAt, along < 0 ? from : to) ? -1 : 1;
      if (side < 0 && offX * normalX + offY * normalY > 0) return;
      normalX = side * offX;
      normalY = side * offY;
    }
    const perLength = 1 / (Math.sqrt(normalX * normalX + normalY * normalY) + 1e-9);
    normalX *= perLength;
    normalY *= perLength;
    const overlap = this.gap - offX * normalX - offY * normalY;
    // Deeper than the body is thick, the particle has gone around it.
    const thickness = other.mould.thickness * other.size;
    if (overlap <= 0 || overlap > thickness + this.gap) return;
    const depth = Math.min(overlap, 0.3 * thickness);

    const mass = 1 / (lightness + fromShare * fromShare + toShare * toShare);
    const slipX =
      velocities[particle] - fromShare * rimVelocities[from] - toShare * rimVelocities[to];
    const slipY =
      velocities[particle + 1] -
      fromShare * rimVelocities[from + 1] -
      toShare * rimVelocities[to + 1];
    const stopped = clamp(-slipX * normalX - slipY * normalY, 0, depth / H);
    const braking = clamp(
      slipX * normalY - slipY * normalX,
      -friction * stopped,
      friction * stopped,
    );
    const kickX = mass * (stopped * normalX - braking * normalY);
    const kickY = mass * (stopped * normalY + braking * normalX);
    const pushX = mass * (depth * normalX - H * braking * normalY);
    const pushY = mass * (depth * normalY + H * braking * normalX);
    positions[particle] += lightness * pushX;
    positions[particle + 1] += lightness * pushY;
    velocities[particle] += lightness * kickX;
    velocities[particle + 1] += lightness * kickY;
    rim[from] -= fromShare * pushX;
    rim[from + 1] -= fromShare * pushY;
    rim[to] -= toShare * pushX;
    rim[to + 1] -= toShare * pushY;
    rimVelocities[from] -= fromShare * kickX;
    rimVelocities[from + 1] -= fromShare * kickY;
    rimVelocities[to] -= toShare * kickX;
    rimVelocities[to + 1] -= toShare * kickY;
    body.airborneSeconds = other.airborneSeconds = 0;
  }
}
