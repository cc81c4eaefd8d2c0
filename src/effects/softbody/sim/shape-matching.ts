import type { Body } from './body.js';

/**
 * Shape matching: the linear map that best fits the rest shape to a body's rim, and its rate of change.
 * The first letter of an entry is the axis in the box, the second the axis in the rest shape.
 */
export class ShapeMatch {
  xx = 0;
  xy = 0;
  yx = 0;
  yy = 0;
  rateXx = 0;
  rateXy = 0;
  rateYx = 0;
  rateYy = 0;
  /** Radians per second: the rim's angular momentum over its inertia. */
  spin = 0;
  /** The map's distance from a pure rotation of the rest shape, as a fraction of the radius. */
  stretch = 0;

  /** Also updates the body's centre, velocity, rotation and strain. */
  fitTo(body: Body): void {
    const { positions, velocities, hubOffset, restShape, size } = body;
    const { rest, inverseMoments, points } = restShape;
    let sumX = 0;
    let sumY = 0;
    let sumU = 0;
    let sumV = 0;
    let xx = 0;
    let xy = 0;
    let yx = 0;
    let yy = 0;
    let ux = 0;
    let uy = 0;
    let vx = 0;
    let vy = 0;
    let momentum = 0;
    let inertia = 0;
    for (let i = 0; i < hubOffset; i += 2) {
      const x = positions[i];
      const y = positions[i + 1];
      const u = velocities[i];
      const v = velocities[i + 1];
      const restX = rest[i];
      const restY = rest[i + 1];
      sumX += x;
      sumY += y;
      sumU += u;
      sumV += v;
      xx += x * restX;
      xy += x * restY;
      yx += y * restX;
      yy += y * restY;
      ux += u * restX;
      uy += u * restY;
      vx += v * restX;
      vy += v * restY;
      momentum += x * v - y * u;
      inertia += x * x + y * y;
    }
    body.x = sumX / points;
    body.y = sumY / points;
    body.velocityX = sumU / points;
    body.velocityY = sumV / points;
    inertia -= body.x * sumX + body.y * sumY;
    this.spin = (momentum - body.x * sumV + body.y * sumU) / (inertia + 1e-6);
    this.xx = xx * inverseMoments[0] + xy * inverseMoments[1];
    this.xy = xx * inverseMoments[1] + xy * inverseMoments[2];
    this.yx = yx * inverseMoments[0] + yy * inverseMoments[1];
    this.yy = yx * inverseMoments[1] + yy * inverseMoments[2];
    this.rateXx = ux * inverseMoments[0] + uy * inverseMoments[1];
    this.rateXy = ux * inverseMoments[1] + uy * inverseMoments[2];
    this.rateYx = vx * inverseMoments[0] + vy * inverseMoments[1];
    this.rateYy = vx * inverseMoments[1] + vy * inverseMoments[2];

    // The best rotation is never a reflection, so an inverted body recovers.
    const match = Math.sqrt((xx + yy) * (xx + yy) + (yx - xy) * (yx - xy));
    if (match > 1e-6) {
      body.cos = (xx + yy) / match;
      body.sin = (yx - xy) / match;
    }
    // Σ|a − b|² = Σ|a|² − 2 Σ a·b + Σ|b|², where b is the rotated rest shape.
    const restInertia = points * restShape.radius * restShape.radius * size * size;
    const mapInertia = this.xx * xx + this.xy * xy + this.yx * yx + this.yy * yy;
    this.stretch = Math.sqrt(Math.abs(1 + (mapInertia - 2 * size * match) / restInertia));
    body.strain = Math.sqrt(Math.abs(1 + (inertia - 2 * size * match) / restInertia));
  }
}
