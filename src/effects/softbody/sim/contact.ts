import { MathUtils } from 'three';
import type { Body } from './body.js';
import { SUBSTEP_SECONDS as H } from './physics-config.js';

const { clamp } = MathUtils;

/** The fraction of a rim's edges that a contact may cross in one substep, to follow its particle. */
const MAX_EDGE_WALK = 0.03;

/** Projects an offset from an edge's start onto the edge: 0 at its start, 1 at its end. */
export function projectOnEdge(
  offsetX: number,
  offsetY: number,
  edgeX: number,
  edgeY: number,
): number {
  // An edge has no length when both its ends are pressed into a corner of the box.
  return (offsetX * edgeX + offsetY * edgeY) / (edgeX * edgeX + edgeY * edgeY + 1e-9);
}

function projectOnRimEdge(
  rim: Float64Array,
  from: number,
  to: number,
  x: number,
  y: number,
): number {
  const startX = rim[from];
  const startY = rim[from + 1];
  return projectOnEdge(x - startX, y - startY, rim[to] - startX, rim[to + 1] - startY);
}

function isConcave(rim: Float64Array, rimEnd: number, i: number): boolean {
  const before = (i || rimEnd) - 2;
  const after = i + 2 === rimEnd ? 0 : i + 2;
  return (
    (rim[i] - rim[before]) * (rim[after + 1] - rim[i + 1]) <
    (rim[i + 1] - rim[before + 1]) * (rim[after] - rim[i])
  );
}

/** A particle of one body that is near an edge of another. */
export class Contact {
  particle = 0;
  /** The offset of the edge's first particle. It follows the particle along the rim. */
  edge = 0;
  gap = 0;
  /** The particle's inverse mass over that of a particle of the other body. */
  inverseMass = 0;

  constructor(
    public body: Body,
    public other: Body,
  ) {}

  /** Resolves the penetration. This removes velocity but never adds any. */
  solve(friction: number): void {
    const { body, other, particle, inverseMass } = this;
    const { positions: rim, velocities: rimVelocities, hubOffset } = other;
    const { positions, velocities } = body;
    const x = positions[particle];
    const y = positions[particle + 1];
    let from = this.edge;
    let to = from + 2 === hubOffset ? 0 : from + 2;
    let along = projectOnRimEdge(rim, from, to, x, y);
    const isBefore = along < 0;
    for (let walked = 0; isBefore ? along < 0 : along > 1; walked++) {
      if (walked > MAX_EDGE_WALK * other.restShape.points) return;
      from = this.edge = isBefore ? (from || hubOffset) - 2 : to;
      to = from + 2 === hubOffset ? 0 : from + 2;
      along = projectOnRimEdge(rim, from, to, x, y);
    }
    const toWeight = clamp(along, 0, 1);
    const fromWeight = 1 - toWeight;
    const offsetX = x - fromWeight * rim[from] - toWeight * rim[to];
    const offsetY = y - fromWeight * rim[from + 1] - toWeight * rim[to + 1];
    let normalX = rim[to + 1] - rim[from + 1];
    let normalY = rim[from] - rim[to];
    if (along !== toWeight) {
      // Beyond the ends of both edges, it is outside a convex corner or inside a concave one.
      const side = isConcave(rim, hubOffset, along < 0 ? from : to) ? -1 : 1;
      if (side < 0 && offsetX * normalX + offsetY * normalY > 0) return;
      normalX = side * offsetX;
      normalY = side * offsetY;
    }
    const perLength = 1 / (Math.sqrt(normalX * normalX + normalY * normalY) + 1e-9);
    normalX *= perLength;
    normalY *= perLength;
    const overlap = this.gap - offsetX * normalX - offsetY * normalY;
    // Deeper than the body is thick, the particle has gone around it.
    const thickness = other.restShape.thickness * other.size;
    if (overlap <= 0 || overlap > thickness + this.gap) return;
    const depth = Math.min(overlap, 0.3 * thickness);

    const mass = 1 / (inverseMass + fromWeight * fromWeight + toWeight * toWeight);
    const relativeVelocityX =
      velocities[particle] - fromWeight * rimVelocities[from] - toWeight * rimVelocities[to];
    const relativeVelocityY =
      velocities[particle + 1] -
      fromWeight * rimVelocities[from + 1] -
      toWeight * rimVelocities[to + 1];
    const stopped = clamp(-relativeVelocityX * normalX - relativeVelocityY * normalY, 0, depth / H);
    const braking = clamp(
      relativeVelocityX * normalY - relativeVelocityY * normalX,
      -friction * stopped,
      friction * stopped,
    );
    const impulseX = mass * (stopped * normalX - braking * normalY);
    const impulseY = mass * (stopped * normalY + braking * normalX);
    const pushX = mass * (depth * normalX - H * braking * normalY);
    const pushY = mass * (depth * normalY + H * braking * normalX);
    positions[particle] += inverseMass * pushX;
    positions[particle + 1] += inverseMass * pushY;
    velocities[particle] += inverseMass * impulseX;
    velocities[particle + 1] += inverseMass * impulseY;
    rim[from] -= fromWeight * pushX;
    rim[from + 1] -= fromWeight * pushY;
    rim[to] -= toWeight * pushX;
    rim[to + 1] -= toWeight * pushY;
    rimVelocities[from] -= fromWeight * impulseX;
    rimVelocities[from + 1] -= fromWeight * impulseY;
    rimVelocities[to] -= toWeight * impulseX;
    rimVelocities[to + 1] -= toWeight * impulseY;
    body.airborneSeconds = other.airborneSeconds = 0;
  }
}
