import type { Body } from './body.js';
import { STEP_SECONDS, SUBSTEP_SECONDS as H, type Physics } from './physics.js';
import { clamp } from './plane.js';
import { GENTLEST_HIT, skinOf } from './walls.js';

/** Body sizes. A particle this near to another rim may touch it within the step. */
const NEAR = 0.05;
/** The share of a body's thickness past which a particle is not touching it but caught in it. */
const TANGLED = 0.45;

/** A particle of one body that is near an edge of another. */
class Contact {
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
    const from = this.edge;
    const to = from + 2 === hubAt ? 0 : from + 2;
    const edgeX = rim[to] - rim[from];
    const edgeY = rim[to + 1] - rim[from + 1];
    const offX = positions[particle] - rim[from];
    const offY = positions[particle + 1] - rim[from + 1];
    const square = edgeX * edgeX + edgeY * edgeY + 1e-9;
    const along = (offX * edgeX + offY * edgeY) / square;
    if (along < 0) this.edge = (from || hubAt) - 2;
    else if (along > 1) this.edge = to;
    if (along < -0.3 || along > 1.3) return;
    const perLength = 1 / Math.sqrt(square);
    const normalX = edgeY * perLength;
    const normalY = -edgeX * perLength;
    const depth = this.gap - offX * normalX - offY * normalY;
    if (depth <= 0) return;

    const toShare = clamp(along, 0, 1);
    const fromShare = 1 - toShare;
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

function particleMass({ mould, size }: Body): number {
  return (mould.area * size * size) / mould.points;
}

/** Finds, once a step, where bodies may touch, and keeps them apart in each substep. */
export class Contacts {
  private readonly pool: Contact[] = [];
  private count = 0;
  private fromLeft: Body[] = [];

  track(bodies: readonly Body[]): void {
    this.fromLeft = [...bodies];
    this.count = 0;
  }

  find(physics: Physics): void {
    const { fromLeft } = this;
    this.count = 0;
    // An insertion sort, because the order hardly changes from step to step.
    let fastest = 0;
    for (let at = 0; at < fromLeft.length; at++) {
      const body = fromLeft[at];
      let place = at;
      for (; place > 0 && fromLeft[place - 1].left > body.left; place--) {
        fromLeft[place] = fromLeft[place - 1];
      }
      fromLeft[place] = body;
      fastest = Math.max(fastest, Math.abs(body.velocityX), Math.abs(body.velocityY));
    }
    const widest = 3 * NEAR * physics.size + 2 * physics.padding + 2 * fastest * STEP_SECONDS;
    for (let at = 0; at < fromLeft.length; at++) {
      const body = fromLeft[at];
      for (let next = at + 1; next < fromLeft.length; next++) {
        const other = fromLeft[next];
        if (other.left > body.right + widest) break;
        if (other.top > body.bottom + widest || body.top > other.bottom + widest) continue;
        this.findBetween(body, other, physics);
      }
    }
  }

  solve(physics: Physics): void {
    const { pool, count } = this;
    for (let at = 0; at < count; at++) pool[at].solve(physics.friction);
  }

  private findBetween(first: Body, second: Body, physics: Physics): void {
    const apartX = first.x - second.x + 1e-3;
    const apartY = first.y - second.y;
    const apart = Math.sqrt(apartX * apartX + apartY * apartY);
    const awayX = apartX / apart;
    const awayY = apartY / apart;
    const slipX = second.velocityX - first.velocityX;
    const slipY = second.velocityY - first.velocityY;
    const gap =
      (first.mould.bulge * first.size + second.mould.bulge * second.size) / 2 + 2 * physics.padding;
    const reach =
      gap + NEAR * physics.size + Math.sqrt(slipX * slipX + slipY * slipY) * STEP_SECONDS;
    const before = this.count;
    const firstIsCaught = this.findParticles(first, second, awayX, awayY, gap, reach);
    const isTangled =
      this.findParticles(second, first, -awayX, -awayY, gap, reach) || firstIsCaught;
    if (this.count === before && !isTangled) return;

    const approach = slipX * awayX + slipY * awayY;
    if (approach > 2 * GENTLEST_HIT * physics.size) {
      first.noteImpact(approach, (first.x + second.x) / 2, (first.y + second.y) / 2);
    }
    if (!isTangled) return;
    const shift = 0.04 * Math.min(first.size, second.size) + skinOf(first, physics) / 4;
    first.moveTo(first.x + awayX * shift, first.y + awayY * shift);
    second.moveTo(second.x - awayX * shift, second.y - awayY * shift);
  }

  /** `away` leads from the other's centre to the body's. Returns whether a particle is caught. */
  private findParticles(
    body: Body,
    other: Body,
    awayX: number,
    awayY: number,
    gap: number,
    reach: number,
  ): boolean {
    const { positions } = body;
    const { positions: rim, hubAt } = other;
    let front = -Infinity;
    for (let at = 0; at < hubAt; at += 2) {
      const extent = rim[at] * awayX + rim[at + 1] * awayY;
      if (extent > front) front = extent;
    }
    const deepest = TANGLED * other.mould.thickness * other.size;
    let isCaught = false;
    for (let particle = 0; particle < body.hubAt; particle += 2) {
      const x = positions[particle];
      const y = positions[particle + 1];
      if (x * awayX + y * awayY > front + reach) continue;
      if (x < other.left - reach || x > other.right + reach) continue;
      if (y < other.top - reach || y > other.bottom + reach) continue;

      let edge = 0;
      let least = Infinity;
      let isInside = false;
      for (let to = 0, from = hubAt - 2; to < hubAt; from = to, to += 2) {
        const fromX = rim[from] - x;
        const fromY = rim[from + 1] - y;
        const toX = rim[to] - x;
        const toY = rim[to + 1] - y;
        if (fromY > 0 !== toY > 0 && fromX * toY > toX * fromY === toY > fromY)
          isInside = !isInside;
        const square = (fromX + toX) * (fromX + toX) + (fromY + toY) * (fromY + toY);
        if (square >= least) continue;
        least = square;
        edge = from;
      }
      const to = edge + 2 === hubAt ? 0 : edge + 2;
      const normalX = rim[to + 1] - rim[edge + 1];
      const normalY = rim[edge] - rim[to];
      const length = Math.sqrt(normalX * normalX + normalY * normalY) + 1e-9;
      const height = ((x - rim[edge]) * normalX + (y - rim[edge + 1]) * normalY) / length;
      if (!isInside && (height > reach || height < -gap || least > (2 * reach + 2 * length) ** 2))
        continue;
      if (isInside && height < -deepest) isCaught = true;
      // Two rims can only touch face to face. Any other edge would pull the particle on through.
      const after = particle + 2 === body.hubAt ? 0 : particle + 2;
      const before = (particle || body.hubAt) - 2;
      const facing =
        (positions[after + 1] - positions[before + 1]) * normalX +
        (positions[before] - positions[after]) * normalY;
      if (facing > 0) continue;

      const contact = (this.pool[this.count++] ??= new Contact(body, other));
      contact.body = body;
      contact.other = other;
      contact.particle = particle;
      contact.edge = edge;
      contact.gap = gap;
      contact.lightness = clamp(particleMass(other) / particleMass(body), 0.25, 4);
    }
    return isCaught;
  }
}
