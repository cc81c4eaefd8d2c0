import { MathUtils } from 'three';
import { Spring } from '../../../geometry/spring.js';
import { STEP_SECONDS } from './animation-phases.js';
import { Polyline, type Point, type SubpathRange } from './polyline.js';

const TURN = 2 * Math.PI;
const FOLLOW_HERTZ = 1.6;
const STRENGTH_HERTZ = 1;
/** Below 1 the push stretches the plane without folding it, so the band never crosses itself. */
const PUSH_GAIN = 0.4;
const PUSH_RADIUS_PER_BOX = 0.2;

/** CSS px. */
export function pushRadius({ size, thickness }: { size: number; thickness: number }): number {
  return Math.max(PUSH_RADIUS_PER_BOX * size, thickness);
}

/** The farthest that the pointer moves any point. d·exp(-d²/r²) peaks at r / √(2e). */
export function largestPush(push: number, radius: number): number {
  return (PUSH_GAIN * push * radius) / Math.sqrt(2 * Math.E);
}

/** In CSS px, but for `push`, `wavePhase` and `loopBlend`. */
export interface Deformation {
  waveAmplitude: number;
  wavelength: number;
  wavePhase: number;
  /** How far an open line has morphed into a loop. */
  loopBlend: number;
  push: number;
  pushRadius: number;
}

/** `distance` minus `span`, easing to 0 near the start. A hard clamp would put a kink in the band. */
function softSubtract(distance: number, span: number): number {
  return distance < 2 * span ? distance ** 2 / (4 * span) : distance - span;
}

/** A point that travels along a line. It searches from where it was, so a short move is quick. */
class LineCursor implements Point {
  x = 0;
  y = 0;
  private index = 0;

  /** `distance` is from the start of the subpath. */
  moveTo(distance: number, line: Polyline, { first, last }: SubpathRange): void {
    const { distances } = line;
    const target = distances[first] + distance;
    let { index } = this;
    if (index < first || index >= last || distances[index] > target) index = first;
    while (index + 1 < last && distances[index + 1] < target) index++;
    line.pointAtLength(target, this, index, Math.min(index + 1, last));
    this.index = index;
  }
}

/** Displaces a centre line by the travelling wave, and away from the pointer. */
export class LineDeformer {
  private readonly line = new Polyline();
  private readonly x = new Spring(FOLLOW_HERTZ);
  private readonly y = new Spring(FOLLOW_HERTZ);
  private readonly strength = new Spring(STRENGTH_HERTZ);
  private readonly pointer: Point = { x: 0, y: 0 };
  private targetStrength = 0;
  private readonly behind = new LineCursor();
  private readonly ahead = new LineCursor();

  get isSettled(): boolean {
    const { x, y, strength, pointer, targetStrength } = this;
    if (!strength.isSettledAt(targetStrength, 1e-3)) return false;
    return !targetStrength || (x.isSettledAt(pointer.x, 0.1) && y.isSettledAt(pointer.y, 0.1));
  }

  get isPushed(): boolean {
    return this.strength.value !== 0;
  }

  moveTo(x: number, y: number): void {
    if (!this.isPushed) {
      this.x.snap(x);
      this.y.snap(y);
    }
    this.pointer.x = x;
    this.pointer.y = y;
    this.targetStrength = 1;
  }

  leave(): void {
    this.targetStrength = 0;
  }

  reset(): void {
    this.strength.snap((this.targetStrength = 0));
  }

  step(): void {
    if (this.isSettled) return this.strength.snap(this.targetStrength);
    this.x.step(this.pointer.x, STEP_SECONDS);
    this.y.step(this.pointer.y, STEP_SECONDS);
    this.strength.step(this.targetStrength, STEP_SECONDS);
    if (this.isSettled) this.strength.snap(this.targetStrength);
  }

  /** `pan` is where the line's origin lies in the box. The result is valid until the next call. */
  apply(source: Polyline, deformation: Deformation, pan: Point, blend: number): Polyline {
    const push = PUSH_GAIN * deformation.push * this.strength.at(blend);
    if (!push && !deformation.waveAmplitude) return source;
    const { line, ahead: wave } = this;
    const pointerX = this.x.at(blend) - pan.x;
    const pointerY = this.y.at(blend) - pan.y;
    line.clear();
    for (const subpath of source.subpaths) {
      for (let i = subpath.first; i <= subpath.last; i++) {
        let x = source.xs[i];
        let y = source.ys[i];
        if (deformation.waveAmplitude) {
          this.waveOffsetAt(
            source,
            subpath,
            source.distances[i] - source.distances[subpath.first],
            deformation,
          );
          x += wave.x;
          y += wave.y;
        }
        const distanceSquared =
          ((x - pointerX) ** 2 + (y - pointerY) ** 2) / deformation.pushRadius ** 2;
        const displacement = push && push * Math.exp(-distanceSquared);
        x += (x - pointerX) * displacement;
        y += (y - pointerY) * displacement;
        if (i === subpath.first) line.moveTo(x, y, subpath.closed);
        else line.lineTo(x, y, source.corners[i]);
      }
    }
    return line;
  }

  /**
   * Writes the wave's offset to `ahead`. The offset is perpendicular to a long chord of the line.
   * Unlike the normal, the chord does not jump at a corner, and it is short where the line is
   * detailed.
   */
  private waveOffsetAt(
    source: Polyline,
    subpath: SubpathRange,
    distance: number,
    deformation: Deformation,
  ): void {
    const { behind, ahead } = this;
    const length = source.lengthOf(subpath);
    const isLoop = subpath.closed && length > 0;
    const quarterWave = deformation.wavelength / 4;
    const span = isLoop ? Math.min(quarterWave, length / 4) : quarterWave;
    const [from, to] = isLoop
      ? [(distance - span + length) % length, (distance + span) % length]
      : [softSubtract(distance, span), length - softSubtract(length - distance, span)];
    behind.moveTo(from, source, subpath);
    ahead.moveTo(to, source, subpath);

    const onLoop = length && (Math.round(length / deformation.wavelength) * distance) / length;
    const waves = MathUtils.lerp(
      distance / deformation.wavelength,
      onLoop,
      isLoop ? 1 : deformation.loopBlend,
    );
    const height =
      (deformation.waveAmplitude * Math.sin(TURN * (waves - deformation.wavePhase))) /
      (2 * quarterWave);
    const chordX = ahead.x - behind.x;
    ahead.x = (behind.y - ahead.y) * height;
    ahead.y = chordX * height;
  }
}
