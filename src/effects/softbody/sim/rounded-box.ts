import type { RoundedBox } from '../messages.js';

/** The outward unit normal at the point of the last `distanceToBox()`. */
export const boxNormal = { x: 0.5, y: 0.5 };

/** Signed: negative inside. */
export function distanceToBox(box: RoundedBox, x: number, y: number): number {
  const { left, top, right, bottom, radii } = box;
  const sideX = 2 * x < left + right ? -1 : 1;
  const sideY = 2 * y < top + bottom ? -1 : 1;
  const radius = radii[sideY < 0 ? (sideX < 0 ? 0 : 1) : sideX < 0 ? 3 : 2];
  const across = (sideX < 0 ? left - x : x - right) + radius;
  const down = (sideY < 0 ? top - y : y - bottom) + radius;
  if (across > 0 && down > 0) {
    const length = Math.sqrt(across * across + down * down);
    boxNormal.x = (sideX * across) / length;
    boxNormal.y = (sideY * down) / length;
    return length - radius;
  }
  boxNormal.x = across > down ? sideX : 0;
  boxNormal.y = across > down ? 0 : sideY;
  return Math.max(across, down) - radius;
}
