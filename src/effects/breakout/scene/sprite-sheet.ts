import { LinearMipmapNearestFilter, type Texture } from 'three';
import { createContext2D, type Context2D } from '../../../bridge/context-2d.js';
import { createTexture } from '../../../stage/texture.js';
import { DIGIT_PATHS, ICON_PATHS } from './icon-paths.js';

export const SHEET_COLUMNS = 8;
export const SHEET_ROWS = 5;
const CELL_PIXELS = 96;
/**
 * A shape spans -1 to 1. The rest of its cell is padding, so that neighbours do not bleed into its
 * mipmaps.
 */
export const CELL_HALF_SIZE = 1.25;

const DISC = 'M-1 0a1 1 0 0 0 2 0a1 1 0 0 0-2 0';

type Drawing = (context: Context2D) => void;

/**
 * Fills an outline with a gradient whose opacity is a function of the position along it,
 * from 0 to 1.
 */
function fade(
  context: Context2D,
  gradient: CanvasGradient,
  opacity: (fraction: number) => number,
  outline = 'M-1-1H1V1H-1z',
): void {
  for (let stop = 0; stop <= 16; stop++)
    gradient.addColorStop(stop / 16, `rgb(255 255 255 / ${opacity(stop / 16)})`);
  context.fillStyle = gradient;
  context.fill(new Path2D(outline));
}

function circle(context: Context2D, radius: number): Context2D {
  context.arc(0, 0, radius, 0, 2 * Math.PI);
  return context;
}

function icon(path: string): Drawing {
  return (context) => {
    context.translate(-1, -1);
    context.scale(1 / 12, 1 / 12);
    context.lineWidth = 2.6;
    context.stroke(new Path2D(path));
  };
}

const SHAPES = {
  glow: (context) =>
    fade(context, context.createRadialGradient(0, 0, 0, 0, 0, 1), (out) => (1 - out) ** 2.4),
  blur: (context) =>
    fade(context, context.createRadialGradient(0, 0, 0, 0, 0, 1), (out) => (1 - out * out) ** 2),
  beam: (context) =>
    fade(
      context,
      context.createLinearGradient(0, -1, 0, 1),
      (down) => Math.min(1, 6 * down * (1 - down)) ** 2,
    ),
  disc: (context) => circle(context, 1).fill(),
  ring: (context) => {
    context.lineWidth = 0.09;
    circle(context, 0.94).stroke();
  },
  shard: (context) => context.fill(new Path2D('M-1-.6L.1-.8L1 .1L-.4.9z')),
  /** The face of a shard that catches the light. */
  facet: (context) => context.fill(new Path2D('M-1-.6L.1-.8L1 .1L-.15-.1z')),
  reflection(context) {
    // It begins at the edge of its quad, which is a little larger than the shape.
    context.scale(1.06, 1.14);
    fade(context, context.createLinearGradient(0, -1, 0, 1), (down) => (1 - down) ** 2.6);
    context.globalCompositeOperation = 'destination-out';
    fade(context, context.createLinearGradient(-1, 0, 1, 0), (across) => (2 * across - 1) ** 10);
    context.globalCompositeOperation = 'source-over';
  },
  tile: (context) => {
    context.roundRect(-1, -1, 2, 2, 0.4);
    context.fill();
  },
  frame: (context) => {
    context.lineWidth = 0.12;
    context.roundRect(-0.94, -0.94, 1.88, 1.88, 0.34);
    context.stroke();
  },
  /** A glass sphere reflects most at its rim. */
  fresnel(context) {
    fade(
      context,
      context.createRadialGradient(0, 0, 0, 0, 0, 1),
      (out) => 0.3 * out ** 2 + 0.7 * out ** 9,
      DISC,
    );
  },
  /** The side of a sphere that faces the lamp. */
  diffuse: (context) =>
    fade(
      context,
      context.createRadialGradient(-0.25, -0.35, 0, -0.25, -0.35, 1.35),
      (out) => 1 - out ** 2.5,
      DISC,
    ),
  /** The reflection of a lamp in a sphere. */
  crescent: (context) =>
    context.fill(new Path2D('M-.8-.25A.84.84 0 0 1 .3-.78A1.3 1.3 0 0 0-.8-.25')),
} satisfies Record<string, Drawing>;

const DRAWINGS: [string, Drawing][] = [
  ...DIGIT_PATHS.map((path, digit): [string, Drawing] => [`${digit}`, icon(path)]),
  ...Object.entries(SHAPES),
  ...Object.entries(ICON_PATHS).map(([name, path]): [string, Drawing] => [name, icon(path)]),
];

/** Each shape's cell. A digit's cell is its value. */
export const SPRITES = Object.fromEntries(DRAWINGS.map(([name], cell) => [name, cell])) as Record<
  keyof typeof SHAPES | keyof typeof ICON_PATHS,
  number
>;

function drawSheet(): ImageBitmap {
  const context = createContext2D(SHEET_COLUMNS * CELL_PIXELS, SHEET_ROWS * CELL_PIXELS);
  const scale = CELL_PIXELS / 2 / CELL_HALF_SIZE;
  context.lineCap = context.lineJoin = 'round';
  DRAWINGS.forEach(([, draw], cell) => {
    const x = (cell % SHEET_COLUMNS) + 0.5;
    const y = Math.floor(cell / SHEET_COLUMNS) + 0.5;
    context.setTransform(scale, 0, 0, scale, x * CELL_PIXELS, y * CELL_PIXELS);
    context.fillStyle = context.strokeStyle = '#fff';
    context.beginPath();
    draw(context);
  });
  return context.canvas.transferToImageBitmap();
}

let sheet: Texture | undefined;
let referenceCount = 0;

/** One texture serves all games. Only its alpha counts. */
export function acquireSpriteSheet(): Texture {
  referenceCount++;
  sheet ??= createTexture(drawSheet());
  // Blending two mipmaps would double a sprite's cost without a GPU.
  sheet.minFilter = LinearMipmapNearestFilter;
  return sheet;
}

export function releaseSpriteSheet(): void {
  if (--referenceCount === 0) sheet?.dispose();
}
