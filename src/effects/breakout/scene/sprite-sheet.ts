import { LinearMipmapNearestFilter, type Texture } from 'three';
import { createContext2D, type Context2D } from '../../../bridge/context-2d.js';
import { createTexture } from '../../../stage/texture.js';
import { GLYPH_PATHS } from './glyphs.js';

export const SHEET_COLUMNS = 8;
export const SHEET_ROWS = 5;
const CELL_PIXELS = 96;
/** A shape reaches from -1 to 1. The rest of its cell keeps neighbours out of the mipmaps. */
export const CELL_REACH = 1.25;

type Drawing = (pen: Context2D) => void;

/** Fills the shape's square with an opacity that depends on the share of a gradient's length. */
function fade(pen: Context2D, gradient: CanvasGradient, opacity: (share: number) => number): void {
  for (let stop = 0; stop <= 16; stop++)
    gradient.addColorStop(stop / 16, `rgb(255 255 255 / ${opacity(stop / 16)})`);
  pen.fillStyle = gradient;
  pen.fillRect(-1, -1, 2, 2);
}

function circle(pen: Context2D, radius: number): Context2D {
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  return pen;
}

function glyph(path: string): Drawing {
  return (pen) => {
    pen.translate(-1, -1);
    pen.scale(1 / 12, 1 / 12);
    pen.lineWidth = 3.2;
    pen.stroke(new Path2D(path));
  };
}

function character(text: string): Drawing {
  return (pen) => {
    pen.scale(1 / 24, 1 / 24);
    pen.font = '800 48px system-ui, sans-serif';
    pen.textAlign = 'center';
    pen.fillText(text, 0, 17, 30);
  };
}

const SHAPES = {
  glow: (pen) => fade(pen, pen.createRadialGradient(0, 0, 0, 0, 0, 1), (out) => (1 - out) ** 2.4),
  blur: (pen) =>
    fade(pen, pen.createRadialGradient(0, 0, 0, 0, 0, 1), (out) => (1 - out * out) ** 2),
  beam: (pen) =>
    fade(
      pen,
      pen.createLinearGradient(0, -1, 0, 1),
      (down) => Math.min(1, 6 * down * (1 - down)) ** 2,
    ),
  disc: (pen) => circle(pen, 1).fill(),
  ring: (pen) => {
    pen.lineWidth = 0.09;
    circle(pen, 0.94).stroke();
  },
  shard: (pen) => pen.fill(new Path2D('M-1-.5L.3-.9L1 .2L-.3.9z')),
  tile: (pen) => {
    pen.roundRect(-1, -1, 2, 2, 0.6);
    pen.fill();
  },
  plus: character('+'),
} satisfies Record<string, Drawing>;

const DRAWINGS: [string, Drawing][] = [
  ...Array.from('0123456789', (digit): [string, Drawing] => [digit, character(digit)]),
  ...Object.entries(SHAPES),
  ...Object.entries(GLYPH_PATHS).map(([name, path]): [string, Drawing] => [name, glyph(path)]),
];

/** Each shape's cell. A digit's cell is its value. */
export const SPRITES = Object.fromEntries(DRAWINGS.map(([name], cell) => [name, cell])) as Record<
  keyof typeof SHAPES | keyof typeof GLYPH_PATHS,
  number
>;

function drawSheet(): ImageBitmap {
  const pen = createContext2D(SHEET_COLUMNS * CELL_PIXELS, SHEET_ROWS * CELL_PIXELS);
  const scale = CELL_PIXELS / 2 / CELL_REACH;
  pen.lineCap = pen.lineJoin = 'round';
  DRAWINGS.forEach(([, draw], cell) => {
    const x = (cell % SHEET_COLUMNS) + 0.5;
    const y = Math.floor(cell / SHEET_COLUMNS) + 0.5;
    pen.setTransform(scale, 0, 0, scale, x * CELL_PIXELS, y * CELL_PIXELS);
    pen.fillStyle = pen.strokeStyle = '#fff';
    pen.beginPath();
    draw(pen);
  });
  return pen.canvas.transferToImageBitmap();
}

let sheet: Texture | undefined;
let borrowers = 0;

/** One texture serves all games. Only its alpha counts. */
export function borrowSheet(): Texture {
  borrowers++;
  sheet ??= createTexture(drawSheet());
  // Blending two mipmaps would double a sprite's cost without a GPU.
  sheet.minFilter = LinearMipmapNearestFilter;
  return sheet;
}

export function returnSheet(): void {
  if (--borrowers === 0) sheet?.dispose();
}
