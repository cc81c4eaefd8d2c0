import { MathUtils } from 'three';
import type { Body } from './body.js';
import { Contact, projectOnEdge } from './contact.js';
import { STEP_SECONDS, type PhysicsConfig } from './physics-config.js';
import { MIN_IMPACT_SPEED } from './wall-collisions.js';

const { clamp } = MathUtils;

/** In body sizes. A particle this near to another rim may touch it within the step. */
const CONTACT_MARGIN = 0.05;
/** A particle that is deeper than this fraction of a body's thickness counts as tangled in it. */
const TANGLED_DEPTH = 0.6;
const MAX_SEARCHED_EDGES = 40;

function particleMass({ restShape, size }: Body): number {
  return (restShape.area * size * size) / restShape.points;
}

/** Collisions between bodies: detected by sweep and prune once a step, and solved in each substep. */
export class BodyCollisions {
  private readonly pool: Contact[] = [];
  private count = 0;
  private sortedByLeft: Body[] = [];

  track(bodies: readonly Body[]): void {
    this.sortedByLeft = [...bodies];
    this.count = 0;
  }

  /**
   * `liveliness`, from 0 to 1, scales how fast tangled bodies are pushed apart. Lines of text
   * need to collide only where an obstacle may stop one of them.
   */
  find(physics: PhysicsConfig, liveliness: number, linesCollide: boolean): void {
    const { sortedByLeft } = this;
    this.count = 0;
    // An insertion sort, because the order hardly changes from step to step.
    let fastest = 0;
    for (let i = 0; i < sortedByLeft.length; i++) {
      const body = sortedByLeft[i];
      let place = i;
      for (; place > 0 && sortedByLeft[place - 1].left > body.left; place--) {
        sortedByLeft[place] = sortedByLeft[place - 1];
      }
      sortedByLeft[place] = body;
      fastest = Math.max(fastest, Math.abs(body.velocityX), Math.abs(body.velocityY));
    }
    const widest =
      3 * CONTACT_MARGIN * physics.size + 2 * physics.padding + 2 * fastest * STEP_SECONDS;
    for (let i = 0; i < sortedByLeft.length; i++) {
      const body = sortedByLeft[i];
      for (let next = i + 1; next < sortedByLeft.length; next++) {
        const other = sortedByLeft[next];
        if (other.left > body.right + widest) break;
        if (other.top > body.bottom + widest || body.top > other.bottom + widest) continue;
        // Typeset letters may overlap, as kerned ones do.
        const mayOverlap = !linesCollide || body.baselineHeight === other.baselineHeight;
        if (body.isTypeset && other.isTypeset && mayOverlap) continue;
        if (body.escapeTarget || other.escapeTarget) continue;
        this.findPairContacts(body, other, physics, liveliness);
      }
    }
  }

  solve(physics: PhysicsConfig): void {
    const { pool, count } = this;
    for (let i = 0; i < count; i++) pool[i].solve(physics.friction);
  }

  private findPairContacts(
    first: Body,
    second: Body,
    physics: PhysicsConfig,
    liveliness: number,
  ): void {
    const apartX = first.x - second.x + 1e-3;
    const apartY = first.y - second.y;
    const apart = Math.sqrt(apartX * apartX + apartY * apartY);
    const awayX = apartX / apart;
    const awayY = apartY / apart;
    const relativeVelocityX = second.velocityX - first.velocityX;
    const relativeVelocityY = second.velocityY - first.velocityY;
    const gap =
      (first.restShape.bulge * first.size + second.restShape.bulge * second.size) / 2 +
      2 * physics.padding;
    const reach =
      gap +
      CONTACT_MARGIN * physics.size +
      Math.sqrt(relativeVelocityX * relativeVelocityX + relativeVelocityY * relativeVelocityY) *
        STEP_SECONDS;
    const before = this.count;
    const firstIsTangled = this.findParticleContacts(first, second, awayX, awayY, gap, reach);
    const isTangled =
      this.findParticleContacts(second, first, -awayX, -awayY, gap, reach) || firstIsTangled;
    if (this.count === before && !isTangled) return;

    const approach = relativeVelocityX * awayX + relativeVelocityY * awayY;
    if (approach > 2 * MIN_IMPACT_SPEED * physics.size) {
      first.recordImpact(approach, (first.x + second.x) / 2, (first.y + second.y) / 2);
    }
    if (!isTangled) return;
    const shift = 0.04 * liveliness * Math.min(first.size, second.size);
    first.moveTo(first.x + awayX * shift, first.y + awayY * shift);
    second.moveTo(second.x - awayX * shift, second.y - awayY * shift);
  }

  /** `away` points from the other's centre to the body's. Returns whether a particle is tangled. */
  private findParticleContacts(
    body: Body,
    other: Body,
    awayX: number,
    awayY: number,
    gap: number,
    reach: number,
  ): boolean {
    const { positions } = body;
    const { positions: rim, hubOffset } = other;
    let front = -Infinity;
    for (let i = 0; i < hubOffset; i += 2) {
      const extent = rim[i] * awayX + rim[i + 1] * awayY;
      if (extent > front) front = extent;
    }
    const deepest = TANGLED_DEPTH * other.restShape.thickness * other.size;
    const backFacePenalty = (0.3 * deepest) ** 2;
    // A long rim is searched in strides. The contact then walks to the exact edge.
    const stride = 2 * Math.ceil(other.restShape.points / MAX_SEARCHED_EDGES);
    let isTangled = false;
    for (let particle = 0; particle < body.hubOffset; particle += 2) {
      const x = positions[particle];
      const y = positions[particle + 1];
      if (x * awayX + y * awayY > front + reach) continue;
      if (x < other.left - reach || x > other.right + reach) continue;
      if (y < other.top - reach || y > other.bottom + reach) continue;

      const after = particle + 2 === body.hubOffset ? 0 : particle + 2;
      const before = (particle || body.hubOffset) - 2;
      const runX = positions[after] - positions[before];
      const runY = positions[after + 1] - positions[before + 1];
      let edge = 0;
      let least = Infinity;
      let isInside = false;
      let isBehind = false;
      for (let from = 0; from < hubOffset; from += stride) {
        const to = from + stride < hubOffset ? from + stride : 0;
        const offsetX = x - rim[from];
        const offsetY = y - rim[from + 1];
        const edgeX = rim[to] - rim[from];
        const edgeY = rim[to + 1] - rim[from + 1];
        const isRightOfEdge = edgeX * offsetY > edgeY * offsetX;
        if (offsetY < 0 !== y < rim[to + 1] && isRightOfEdge === edgeY > 0) isInside = !isInside;

        const along = clamp(projectOnEdge(offsetX, offsetY, edgeX, edgeY), 0, 1);
        // Rims touch face to face, running opposite ways. Another edge might pull the particle through.
        const penalty = runX * edgeX + runY * edgeY < 0 ? 0 : backFacePenalty;
        const square = (offsetX - along * edgeX) ** 2 + (offsetY - along * edgeY) ** 2 + penalty;
        if (square >= least) continue;
        least = square;
        edge = Math.min(from + 2 * Math.floor(0.499 * along * stride), hubOffset - 2);
        isBehind = isRightOfEdge && (penalty > 0 || (along > 0 && along < 1));
      }
      if (!isInside && (isBehind || least > reach * reach)) continue;
      if (isInside && least > deepest * deepest) isTangled = true;
      const contact = (this.pool[this.count++] ??= new Contact(body, other));
      contact.body = body;
      contact.other = other;
      contact.particle = particle;
      contact.edge = edge;
      contact.gap = gap;
      contact.inverseMass = clamp(particleMass(other) / particleMass(body), 0.25, 4);
    }
    return isTangled;
  }
}
