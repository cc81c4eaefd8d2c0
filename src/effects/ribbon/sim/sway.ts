import { MathUtils } from 'three';
import { Spring } from '../../../geometry/spring.js';
import { STEP_SECONDS } from './phases.js';
import { Polyline, type Point, type Run } from './polyline.js';

const TURN = 2 * Math.PI;
const FOLLOW_HERTZ = 1.6;
const PRESS_HERTZ = 1;
/** Below 1 the push stretches the plane without folding it, so the band never crosses itself. */
const PUSH_SHARE = 0.4;

/** In CSS px, but for `push`, `rippleCycles` and `looping`. */
export interface SwayShape {
  rippleHeight: number;
  wavelength: number;
  rippleCycles: number;
  /** How far an open line has morphed into a loop. */
  looping: number;
  push: number;
  pushRadius: number;
}

/** `distance` less `span`, easing into 0 near the start. To stop there at once would kink the band. */
function stepBack(distance: number, span: number): number {
  return distance < 2 * span ? distance ** 2 / (4 * span) : distance - span;
}

/** Bends a centre line with the travelling ripple, and away from the pointer. */
export class Sway {
  private readonly line = new Polyline();
  private readonly x = new Spring(FOLLOW_HERTZ);
  private readonly y = new Spring(FOLLOW_HERTZ);
  private readonly pressure = new Spring(PRESS_HERTZ);
  private readonly pointer: Point = { x: 0, y: 0 };
  private wantedPressure = 0;
  private readonly behind: Point = { x: 0, y: 0 };
  private readonly ahead: Point = { x: 0, y: 0 };

  get isSettled(): boolean {
    const { x, y, pressure, pointer, wantedPressure } = this;
    if (!pressure.isSettledAt(wantedPressure, 1e-3)) return false;
    return !wantedPressure || (x.isSettledAt(pointer.x, 0.1) && y.isSettledAt(pointer.y, 0.1));
  }

  get isPushed(): boolean {
    return this.pressure.value !== 0;
  }

  hover(x: number, y: number): void {
    if (!this.isPushed) {
      this.x.snap(x);
      this.y.snap(y);
    }
    this.pointer.x = x;
    this.pointer.y = y;
    this.wantedPressure = 1;
  }

  leave(): void {
    this.wantedPressure = 0;
  }

  reset(): void {
    this.pressure.snap((this.wantedPressure = 0));
  }

  step(): void {
    if (this.isSettled) return this.pressure.snap(this.wantedPressure);
    this.x.step(this.pointer.x, STEP_SECONDS);
    this.y.step(this.pointer.y, STEP_SECONDS);
    this.pressure.step(this.wantedPressure, STEP_SECONDS);
    if (this.isSettled) this.pressure.snap(this.wantedPressure);
  }

  /** `pan` is where the line's origin lies in the box. The result is valid until the next call. */
  bend(source: Polyline, shape: SwayShape, pan: Point, blend: number): Polyline {
    const push = PUSH_SHARE * shape.push * this.pressure.at(blend);
    if (!push && !shape.rippleHeight) return source;
    const { line, ahead: ripple } = this;
    const pointerX = this.x.at(blend) - pan.x;
    const pointerY = this.y.at(blend) - pan.y;
    line.clear();
    for (const run of source.runs) {
      for (let at = run.first; at <= run.last; at++) {
        let x = source.xs[at];
        let y = source.ys[at];
        if (shape.rippleHeight) {
          this.rippleAt(source, run, source.distances[at] - source.distances[run.first], shape);
          x += ripple.x;
          y += ripple.y;
        }
        const nearness = ((x - pointerX) ** 2 + (y - pointerY) ** 2) / shape.pushRadius ** 2;
        const shove = push && push * Math.exp(-nearness);
        x += (x - pointerX) * shove;
        y += (y - pointerY) * shove;
        if (at === run.first) line.moveTo(x, y, run.closed);
        else line.lineTo(x, y, source.corners[at]);
      }
    }
    return line;
  }

  /**
   * Leaves the ripple's shift in `ahead`. It runs across a long chord of the line, which unlike the
   * normal does not jump at a corner, and is short where the line is intricate.
   */
  private rippleAt(source: Polyline, run: Run, distance: number, shape: SwayShape): void {
    const { behind, ahead } = this;
    const length = source.lengthOf(run);
    const isLoop = run.closed && length > 0;
    const reach = shape.wavelength / 4;
    const span = isLoop ? Math.min(reach, length / 4) : reach;
    const [from, to] = isLoop
      ? [(distance - span + length) % length, (distance + span) % length]
      : [stepBack(distance, span), length - stepBack(length - distance, span)];
    source.locate(source.distances[run.first] + from, behind, run.first, run.last);
    source.locate(source.distances[run.first] + to, ahead, run.first, run.last);

    const onLoop = length && (Math.round(length / shape.wavelength) * distance) / length;
    const waves = MathUtils.lerp(distance / shape.wavelength, onLoop, isLoop ? 1 : shape.looping);
    const height =
      (shape.rippleHeight * Math.sin(TURN * (waves - shape.rippleCycles))) / (2 * reach);
    const chordX = ahead.x - behind.x;
    ahead.x = (behind.y - ahead.y) * height;
    ahead.y = chordX * height;
  }
}
