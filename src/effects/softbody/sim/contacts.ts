import { MathUtils } from 'three';
import type { Body } from './body.js';
import { Contact, shareAlong } from './contact.js';
import { STEP_SECONDS, type Physics } from './physics.js';
import { GENTLEST_HIT } from './walls.js';

const { clamp } = MathUtils;

/** Body sizes. A particle this near to another rim may touch it within the step. */
const NEAR = 0.05;
/** The share of a body's thickness past which a particle is not touching it but caught in it. */
const TANGLED = 0.6;
const MOST_EDGES = 40;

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

  /** With no `vigour` left, bodies that are caught in each other are no longer prised apart. */
  find(physics: Physics, vigour: number): void {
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
        this.findBetween(body, other, physics, vigour);
      }
    }
  }

  solve(physics: Physics): void {
    const { pool, count } = this;
    for (let at = 0; at < count; at++) pool[at].solve(physics.friction);
  }

  private findBetween(first: Body, second: Body, physics: Physics, vigour: number): void {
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
    const shift = 0.04 * vigour * Math.min(first.size, second.size);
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
    const backHandicap = (0.3 * deepest) ** 2;
    // A long rim is searched in strides, and the contact then walks to the very edge.
    const stride = 2 * Math.ceil(other.mould.points / MOST_EDGES);
    let isCaught = false;
    for (let particle = 0; particle < body.hubAt; particle += 2) {
      const x = positions[particle];
      const y = positions[particle + 1];
      if (x * awayX + y * awayY > front + reach) continue;
      if (x < other.left - reach || x > other.right + reach) continue;
      if (y < other.top - reach || y > other.bottom + reach) continue;

      const after = particle + 2 === body.hubAt ? 0 : particle + 2;
      const before = (particle || body.hubAt) - 2;
      const runX = positions[after] - positions[before];
      const runY = positions[after + 1] - positions[before + 1];
      let edge = 0;
      let least = Infinity;
      let isInside = false;
      let isBehind = false;
      for (let from = 0; from < hubAt; from += stride) {
        const to = from + stride < hubAt ? from + stride : 0;
        const offX = x - rim[from];
        const offY = y - rim[from + 1];
        const edgeX = rim[to] - rim[from];
        const edgeY = rim[to + 1] - rim[from + 1];
        const isRightOfEdge = edgeX * offY > edgeY * offX;
        if (offY < 0 !== y < rim[to + 1] && isRightOfEdge === edgeY > 0) isInside = !isInside;

        const along = clamp(shareAlong(offX, offY, edgeX, edgeY), 0, 1);
        // Rims touch face to face, running opposite ways. Another edge might pull the particle through.
        const handicap = runX * edgeX + runY * edgeY < 0 ? 0 : backHandicap;
        const square = (offX - along * edgeX) ** 2 + (offY - along * edgeY) ** 2 + handicap;
        if (square >= least) continue;
        least = square;
        edge = Math.min(from + 2 * Math.floor(0.499 * along * stride), hubAt - 2);
        isBehind = isRightOfEdge && (handicap > 0 || (along > 0 && along < 1));
      }
      if (!isInside && (isBehind || least > reach * reach)) continue;
      if (isInside && least > deepest * deepest) isCaught = true;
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
