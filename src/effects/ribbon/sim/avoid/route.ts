import { MathUtils } from 'three';

const { lerp, clamp } = MathUtils;

export const ROUTE_VARIABLES = 7;
/** A route that is longer than this many times the box's width plus height never leaves it. */
const MAX_LENGTH = 1.6;
const MAX_STEPS = 256;

/** The share of its thickness that a band has, `along` a share of its length. As in band.vert.glsl. */
export function flaredWidth(flare: number, along: number): number {
  return 1 - Math.abs(flare) * (flare > 0 ? 1 - along : along);
}

/** The family of curves that one built-in path stands for. Angles are in radians. */
export interface RouteFamily {
  /** The most that the route slopes at its middle. */
  maxSlope: number;
  /** The most that it turns to one side, from its middle to each end. */
  maxArch: number;
  /** The most that it turns aside and back again, as an S does. */
  maxSwerve: number;
  /** The swerve repeats along the whole route. */
  isWavy: boolean;
  maxFlare: number;
}

/**
 * A curve from edge to edge of a box. It is defined by its heading, which is a smooth function of
 * arc length, so that no choice of the variables can give it a kink or a wriggle.
 */
export class Route {
  /** The points, from `first` to `last` inclusive, are `step` CSS px apart. */
  readonly xs = new Float64Array(2 * MAX_STEPS + 1);
  readonly ys = new Float64Array(2 * MAX_STEPS + 1);
  readonly headings = new Float64Array(2 * MAX_STEPS + 1);
  first = 0;
  last = 0;
  step = 1;
  /** As in `Style`. */
  flare = 0;

  /** The ends lie `margin` CSS px outside the box. */
  constructor(
    private readonly family: RouteFamily,
    readonly width: number,
    readonly height: number,
    private readonly margin: number,
  ) {}

  /** CSS px from a point to the nearest edge of the box, and negative outside it. */
  insetAt(at: number): number {
    const { xs, ys } = this;
    return Math.min(xs[at], this.width - xs[at], ys[at], this.height - ys[at]);
  }

  /** The band's width at a point, as a share of its thickness. */
  widthAt(at: number): number {
    return flaredWidth(this.flare, (at - this.first) / (this.last - this.first));
  }

  /** `detail` is the number of steps in the box's width plus height. Returns whether both ends leave the box. */
  trace(variables: readonly number[], detail: number): boolean {
    const { xs, ys, headings, family, width, height } = this;
    const signed = (index: number, most: number): number => lerp(-most, most, variables[index]);
    const slope = signed(2, family.maxSlope);
    const arch = signed(3, family.maxArch);
    const swerve = signed(4, family.maxSwerve);
    const span = lerp(0.16, 0.5, variables[5]) * Math.hypot(width, height);
    this.flare = signed(6, family.maxFlare);
    const step = (this.step = (width + height) / detail);
    const headingAt = (steps: number): number => {
      const along = (steps * step) / span;
      const bell = 1 / (1 + along * along);
      const aside = family.isWavy ? Math.cos(2.6 * along) : 2 * bell * bell - 1;
      return slope + arch * along * Math.sqrt(bell) + swerve * aside;
    };
    xs[MAX_STEPS] = variables[0] * width;
    ys[MAX_STEPS] = variables[1] * height;
    headings[MAX_STEPS] = headingAt(0);
    const limit = clamp(MAX_LENGTH * detail, 1, MAX_STEPS);
    const walk = (direction: number): number => {
      let at = MAX_STEPS;
      for (let steps = 0.5; steps < limit; steps++) {
        const heading = headingAt(direction * steps);
        xs[at + direction] = xs[at] + direction * step * Math.cos(heading);
        ys[at + direction] = ys[at] + direction * step * Math.sin(heading);
        headings[(at += direction)] = heading;
        if (this.insetAt(at) < -this.margin) return at;
      }
      return -1;
    };
    this.first = walk(-1);
    this.last = walk(1);
    return this.first >= 0 && this.last >= 0;
  }
}
