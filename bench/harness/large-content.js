import { PNG } from 'pngjs';
import { emptyPage } from './subjects.js';

const TURN = 2 * Math.PI;

/** A rosette of 20,000 curves, which is most of the 1 MB that a path may have. */
export function longPath() {
  const CURVES = 20_000;
  const pointAt = (curve) => {
    const angle = (40 * TURN * curve) / CURVES;
    const radius = 300 + 180 * Math.sin(angle * 2.325);
    return [Math.cos, Math.sin].map((axis) => (500 + radius * axis(angle)).toFixed(2)).join(' ');
  };
  const curveAt = (_, curve) =>
    `C${[1, 2, 3].map((third) => pointAt(curve + third / 3)).join(' ')}`;
  return `M${pointAt(0)}${Array.from({ length: CURVES }, curveAt).join('')}`;
}

/** A table of a closed, hilly track of about 10 km, with a row every 2 m. */
export function longTrack() {
  const ROWS = 5000;
  const rowAt = (_, row) => {
    const angle = (TURN * row) / ROWS;
    const radius = 1000 + 170 * Math.sin(11 * angle);
    const height = 35 + 16 * Math.sin(37 * angle) + 9 * Math.sin(5 * angle);
    const position = [radius * Math.cos(angle), height, radius * Math.sin(angle)];
    return position.map((metres) => metres.toFixed(3)).join();
  };
  return ['x,y,z', ...Array.from({ length: ROWS }, rowAt)].join('\n');
}

/** 64×64 opaque pixels: 4,096 bricks. */
export function brickImage() {
  const image = new PNG({ width: 64, height: 64 });
  for (let pixel = 0; pixel < 64 * 64; pixel++)
    image.data.set([4 * (pixel % 64), 4 * (pixel >> 6), 200, 255], 4 * pixel);
  return PNG.sync.write(image);
}

/** Runs in the page. The grain makes the file as large, and as slow to decode, as a camera's. */
async function paintPhoto() {
  const [width, height] = [4000, 3000];
  const image = new ImageData(width, height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const grain = 24 * Math.random();
      image.data[at++] = (220 * x) / width + grain;
      image.data[at++] = (220 * y) / height + grain;
      image.data[at++] = ((x ^ y) & 256 ? 200 : 90) + grain;
      image.data[at++] = 255;
    }
  }
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d', { willReadFrequently: true }).putImageData(image, 0, 0);
  return canvas.toDataURL('image/jpeg', 0.9).split(',')[1];
}

let photo;

/** A 4,000×3,000 JPEG. */
export async function largePhoto(lab) {
  photo ??= await lab.visit(emptyPage(), (page) => page.evaluate(paintPhoto));
  return Buffer.from(photo, 'base64');
}
