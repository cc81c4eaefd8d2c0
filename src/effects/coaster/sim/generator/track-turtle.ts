import { MathUtils } from 'three';
import type { Vec3 } from '../track-layout.js';

/** Metres of height that friction and air take from the train per metre, by default. */
const LOSS_PER_METRE = 0.0222;
/** Room for the riders, the chase camera and the spine of the other track. */
const CLEARANCE_METRES = 6;
/** Points this close along the track are neighbours, and do not count as a collision. */
const SAME_STRETCH_POINTS = 14;

/** Turtle graphics in 3D: lays track in steps of about a metre, and tracks the train's energy. */
export class TrackTurtle {
  readonly points: Vec3[];
  /** Radians from +x towards +z. */
  heading = 0;
  /** The height that the train could coast up to. */
  energyHeight = 0;

  constructor(start: Vec3) {
    this.points = [start];
  }

  get position(): Vec3 {
    return this.points[this.points.length - 1];
  }

  /** v²/2g, in metres. */
  get velocityHead(): number {
    return this.energyHeight - this.position[1];
  }

  move(ahead: number, sideways: number, rise: number): void {
    const [x, y, z] = this.position;
    const [cos, sin] = [Math.cos(this.heading), Math.sin(this.heading)];
    this.points.push([
      x + ahead * cos - sideways * sin,
      y + rise,
      z + ahead * sin + sideways * cos,
    ]);
    this.energyHeight -= LOSS_PER_METRE * Math.sqrt(ahead ** 2 + sideways ** 2 + rise ** 2);
  }

  /** Turns by `radians` over `metres` of ground, easing in and out, while the height follows `heightAt`. */
  curve(metres: number, radians: number, heightAt: (fraction: number) => number): void {
    const steps = Math.max(2, Math.round(metres));
    const weights = Array.from({ length: steps }, (_, step) =>
      MathUtils.smoothstep(Math.min(step + 0.5, steps - step - 0.5), 0, 18),
    );
    const total = weights.reduce((sum, weight) => sum + weight);
    for (const [step, weight] of weights.entries()) {
      this.heading += (radians * weight) / total;
      this.move(metres / steps, 0, heightAt((step + 1) / steps) - this.position[1]);
    }
  }

  /** Keeps what `draw` adds if it succeeds and passes clear of the rest. */
  attempt(draw: () => boolean): boolean {
    const { heading, energyHeight, points } = this;
    const { length } = points;
    if (draw() && this.isClearFrom(length)) return true;
    points.length = length;
    Object.assign(this, { heading, energyHeight });
    return false;
  }

  private isClearFrom(first: number): boolean {
    const { points } = this;
    for (let at = first; at < points.length; at += 2) {
      const [x, y, z] = points[at];
      // The lift's foot is where the track ends, so it is no obstacle to the last stretch.
      const from = Math.max(0, SAME_STRETCH_POINTS - (points.length - at));
      for (let other = from; other < at - SAME_STRETCH_POINTS; other += 2) {
        const point = points[other];
        const squared = (point[0] - x) ** 2 + (point[1] - y) ** 2 + (point[2] - z) ** 2;
        if (squared < CLEARANCE_METRES ** 2) return false;
      }
    }
    return true;
  }
}
