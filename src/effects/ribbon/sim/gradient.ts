import { MathUtils } from 'three';
import { mixOklch, toOklch, type Oklch } from '../../../geometry/oklch.js';
import type { Rgba } from '../../../params/param.js';

const { smoothstep } = MathUtils;

function writeBlend(from: Oklch, to: Oklch, fraction: number, texels: Uint8Array, i: number): void {
  const [x, y, z, alpha] = mixOklch(from, to, fraction);
  texels[i] = Math.round(255 * x * alpha);
  texels[i + 1] = Math.round(255 * y * alpha);
  texels[i + 2] = Math.round(255 * z * alpha);
  texels[i + 3] = Math.round(255 * alpha);
}

/** Fills `texels` with premultiplied sRGB: the stops, evenly spaced, and then back to the first. */
export function fillGradient(stops: readonly Rgba[], texels: Uint8Array): void {
  const colors = stops.map(toOklch);
  for (let i = 0; i < texels.length; i += 4) {
    const position = (i / texels.length) * colors.length;
    const index = Math.floor(position);
    const fraction = position - index;
    // A sudden change of slope shows as a line (a Mach band), so the gradient eases at each stop.
    const eased = (fraction + smoothstep(fraction, 0, 1)) / 2;
    writeBlend(colors[index], colors[(index + 1) % colors.length], eased, texels, i);
  }
}
