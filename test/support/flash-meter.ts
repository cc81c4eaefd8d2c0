// WCAG 2's general and red flash thresholds (criterion 2.3.1), for a picture that fills the screen.

/** The share of a ten-degree field of view that may flash. */
export const SAFE_AREA_FRACTION = 0.25;
/** Such a field spans about a third of the screen each way. */
const FIELD_PER_SCREEN = 1 / 3;
/** Pixels between the fields that are tested. */
const FIELD_STRIDE = 4;
/** In one second. A flash is a pair of opposing transitions, and three flashes are allowed. */
const TOO_MANY_TRANSITIONS = 7;

const LINEAR = Float32Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

/** The share of each field in which `marks` holds `mark`, by a summed-area table. */
function fieldFractions(marks, mark, width, height) {
  const [across, down] = [width, height].map((side) => Math.round(side * FIELD_PER_SCREEN));
  const stride = width + 1;
  const sums = new Int32Array(stride * (height + 1));
  for (let y = 0; y < height; y++) {
    for (let x = 0, inRow = 0; x < width; x++) {
      if (marks[y * width + x] === mark) inRow++;
      sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + inRow;
    }
  }
  const shares = [];
  for (let top = 0; top + down <= height; top += FIELD_STRIDE) {
    for (let left = 0; left + across <= width; left += FIELD_STRIDE) {
      const [upper, lower] = [top * stride + left, (top + down) * stride + left];
      const count = sums[lower + across] - sums[lower] - sums[upper + across] + sums[upper];
      shares.push(count / (across * down));
    }
  }
  return shares;
}

/** Follows one quantity at every pixel, and counts its transitions: changes of direction. */
class TransitionCounter {
  /** For each frame of the last second and each field, the share with a transition the same way. */
  simultaneous = [];

  constructor(width, height, minChange, framesPerSecond) {
    Object.assign(this, { width, height, minChange, framesPerSecond });
    const each = (Numbers, value = 0) => new Numbers(width * height).fill(value);
    this.lowest = each(Float32Array, Infinity);
    this.highest = each(Float32Array, -Infinity);
    this.countsAtLowest = each(Uint8Array);
    this.countsAtHighest = each(Uint8Array);
    this.directions = each(Int8Array);
    /** The transitions of this frame, 1 for up and -1 for down, and the number in the last second. */
    this.transitions = each(Int8Array);
    this.recentTransitions = each(Uint8Array);
    this.history = [];
  }

  /** A change counts if `counts` holds at either end of it. */
  observe(pixel, value, counts) {
    const { lowest, highest, minChange } = this;
    const rises = value - lowest[pixel] >= minChange && (counts || this.countsAtLowest[pixel]);
    const falls = highest[pixel] - value >= minChange && (counts || this.countsAtHighest[pixel]);
    const direction = rises ? 1 : falls ? -1 : 0;
    this.transitions[pixel] = direction === this.directions[pixel] ? 0 : direction;
    if (direction) this.directions[pixel] = direction;
    if (direction || value < lowest[pixel]) {
      lowest[pixel] = value;
      this.countsAtLowest[pixel] = counts;
    }
    if (direction || value > highest[pixel]) {
      highest[pixel] = value;
      this.countsAtHighest[pixel] = counts;
    }
  }

  /** Returns the largest share of a field that has flashed too often, in step, in the last second. */
  endFrame() {
    const { width, height, transitions, recentTransitions, history, simultaneous } = this;
    const [up, down] = [1, -1].map((direction) =>
      fieldFractions(transitions, direction, width, height),
    );
    simultaneous.push(up.map((share, field) => Math.max(share, down[field])));
    history.push(transitions.slice());
    const isFull = history.length > this.framesPerSecond;
    const expired = isFull ? history.shift() : new Int8Array(transitions.length);
    if (isFull) simultaneous.shift();
    const isFlashing = new Int8Array(transitions.length);
    for (let pixel = 0; pixel < transitions.length; pixel++) {
      recentTransitions[pixel] += Math.abs(transitions[pixel]) - Math.abs(expired[pixel]);
      if (recentTransitions[pixel] >= TOO_MANY_TRANSITIONS) isFlashing[pixel] = 1;
    }
    let worst = 0;
    for (const [field, flashing] of fieldFractions(isFlashing, 1, width, height).entries()) {
      if (flashing <= worst) continue;
      const shares = Float32Array.from(simultaneous, (frame) => frame[field]).sort();
      worst = Math.max(worst, Math.min(flashing, shares.at(-TOO_MANY_TRANSITIONS)));
    }
    return worst;
  }
}

/**
 * Measures pictures on a grey `page` from 0 to 255. Areas add up only where they change within one
 * frame of each other, or any pan over a detailed scene would count as a flash.
 */
export class FlashMeter {
  /** The largest shares of a field that have flashed too often. */
  worst = { general: 0, red: 0 };

  constructor(framesPerSecond, page = 0) {
    Object.assign(this, { framesPerSecond, page });
  }

  watch({ data, width, height }) {
    const general = (this.general ??= new TransitionCounter(
      width,
      height,
      0.1,
      this.framesPerSecond,
    ));
    const red = (this.red ??= new TransitionCounter(width, height, 20, this.framesPerSecond));
    for (let pixel = 0; pixel < width * height; pixel++) {
      const alpha = data[4 * pixel + 3] / 255;
      const behind = this.page * (1 - alpha) + 0.5;
      const r = LINEAR[(data[4 * pixel] * alpha + behind) | 0];
      const g = LINEAR[(data[4 * pixel + 1] * alpha + behind) | 0];
      const b = LINEAR[(data[4 * pixel + 2] * alpha + behind) | 0];
      const luminance = 0.2126 * r + 0.7152 * g + 0.0722 * b;
      general.observe(pixel, luminance, luminance < 0.8);
      red.observe(pixel, Math.max(0, 320 * (r - g - b)), r > 0 && r >= 0.8 * (r + g + b));
    }
    for (const kind of ['general', 'red'])
      this.worst[kind] = Math.max(this.worst[kind], this[kind].endFrame());
  }
}
