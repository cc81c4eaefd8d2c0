import type { Body } from './body.js';

/**
 * The linear map that takes a mould nearest to a body's rim, and how fast that map changes.
 * The first letter of an entry is the axis in the box, the second the axis in the mould.
 */
export class Pose {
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
  /** How far the map alone moves the rim from the turned mould, as a share of the radius. */
  stretch = 0;

  /** Also brings the body's centre, velocity, turn and strain up to date. */
  fitTo(body: Body): void {
    const { positions, velocities, hubAt, mould, size } = body;
    const { rest, fit, points } = mould;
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
    for (let at = 0; at < hubAt; at += 2) {
      const x = positions[at];
      const y = positions[at + 1];
      const u = velocities[at];
      const v = velocities[at + 1];
      const restX = rest[at];
      const restY = rest[at + 1];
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
    this.xx = xx * fit[0] + xy * fit[1];
    this.xy = xx * fit[1] + xy * fit[2];
    this.yx = yx * fit[0] + yy * fit[1];
    this.yy = yx * fit[1] + yy * fit[2];
    this.rateXx = ux * fit[0] + uy * fit[1];
    this.rateXy = ux * fit[1] + uy * fit[2];
    this.rateYx = vx * fit[0] + vy * fit[1];
    this.rateYy = vx * fit[1] + vy * fit[2];

    // The best turn is never a reflection, so a body that is inside out is pulled right again.
    const match = Math.sqrt((xx + yy) * (xx + yy) + (yx - xy) * (yx - xy));
    if (match > 1e-6) {
      body.cos = (xx + yy) / match;
      body.sin = (yx - xy) / match;
    }
    // Σ|a − b|² = Σ|a|² − 2 Σ a·b + Σ|b|², where b is the turned mould.
    const restInertia = points * mould.radius * mould.radius * size * size;
    const mapInertia = this.xx * xx + this.xy * xy + this.yx * yx + this.yy * yy;
    this.stretch = Math.sqrt(Math.abs(1 + (mapInertia - 2 * size * match) / restInertia));
    body.strain = Math.sqrt(Math.abs(1 + (inertia - 2 * size * match) / restInertia));
  }
}
