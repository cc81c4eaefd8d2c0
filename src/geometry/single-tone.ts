/** Out of 255: how far from black or white a mask's pixels may be. */
const MASK_TOLERANCE = 48;

/** Whether RGBA pixels are one shape in black or in white; `undefined` where they are empty. */
export function isSingleTone(data: Uint8ClampedArray): boolean | undefined {
  let darkest = 255;
  let lightest = 0;
  let strongest = 0;
  for (let at = 0; at < data.length; at += 4) {
    strongest = Math.max(strongest, data[at + 3]);
    // The colour of a nearly transparent pixel is mostly rounding error.
    if (data[at + 3] < 16) continue;
    darkest = Math.min(darkest, data[at], data[at + 1], data[at + 2]);
    lightest = Math.max(lightest, data[at], data[at + 1], data[at + 2]);
  }
  if (!strongest) return undefined;
  return lightest < MASK_TOLERANCE || darkest > 255 - MASK_TOLERANCE;
}
