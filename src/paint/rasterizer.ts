import { createContext2D, type Context2D } from '../bridge/context-2d.js';
import { yieldIfNeeded } from '../bridge/yield.js';
import { applyFont } from '../content/font.js';
import { placeImage } from './box-items.js';
import {
  boundsOf,
  transformRect,
  type DisplayItem,
  type Gradient,
  type Group,
  type Picture,
  type Shape,
  type TextRun,
} from './display-list.js';
import type { LoadedPictures } from './picture-loader.js';

/** Farther than any canvas is wide. */
const OFF_CANVAS_PIXELS = 16_384;

/** Safari's canvas has no `filter`, so the item is drawn off the canvas and its shadow on it. */
function blurNextDrawing(context: Context2D, color: string, radius: number): void {
  const matrix = context.getTransform();
  context.shadowColor = color;
  context.shadowBlur = radius * Math.hypot(matrix.a, matrix.b);
  context.shadowOffsetX = OFF_CANVAS_PIXELS;
  context.setTransform(new DOMMatrix().translate(-OFF_CANVAS_PIXELS, 0).multiply(matrix));
  context.fillStyle = '#000';
}

function applyInk(context: Context2D, { fill, stroke, blur }: Shape | TextRun): void {
  if (fill) context.fillStyle = fill;
  if (fill && blur) blurNextDrawing(context, fill, blur);
  if (!stroke) return;
  context.strokeStyle = stroke.color;
  context.lineWidth = stroke.width;
  context.lineCap = stroke.cap ?? 'butt';
  context.lineJoin = stroke.join ?? 'miter';
  context.miterLimit = 4;
  context.setLineDash(stroke.dashes ?? []);
  context.lineDashOffset = stroke.dashOffset ?? 0;
}

function drawShape(context: Context2D, shape: Shape): void {
  const path = new Path2D(shape.path);
  applyInk(context, shape);
  if (shape.fill) context.fill(path, shape.fillRule);
  if (shape.stroke) context.stroke(path);
}

function drawText(context: Context2D, run: TextRun): void {
  const { text, rect, size, align, decoration } = run;
  applyFont(context, run.font, size);
  context.textAlign = 'left';
  const {
    width,
    fontBoundingBoxAscent: ascent,
    fontBoundingBoxDescent: descent,
  } = context.measureText(text);
  const spare = align ? (rect.width - width) * { left: 0, center: 0.5, right: 1 }[align] : 0;
  applyInk(context, run);
  context.translate(rect.x + spare, run.baseline ?? rect.y + (rect.height + ascent - descent) / 2);
  // This absorbs what a canvas cannot set, such as `font-feature-settings`.
  if (!align && width) context.scale(rect.width / width, 1);
  if (run.fill) context.fillText(text, 0, 0);
  if (run.stroke) context.strokeText(text, 0, 0);
  if (!decoration) return;
  context.fillStyle = decoration.color;
  const heights = { underline: 0.1 * size, 'line-through': -0.3 * size, overline: -ascent };
  for (const [line, y] of Object.entries(heights))
    if (decoration.line.includes(line)) context.fillRect(0, y, width, Math.max(1, size / 14));
}

function drawGradient(context: Context2D, { kind, rect, matrix, stops }: Gradient): void {
  const gradient =
    kind === 'linear'
      ? context.createLinearGradient(0, 0, 1, 0)
      : kind === 'radial'
        ? context.createRadialGradient(0, 0, 0, 0, 0, 1)
        : context.createConicGradient(0, 0, 0);
  for (const [offset, color] of stops)
    gradient.addColorStop(Math.min(1, Math.max(0, offset)), color);
  // The path keeps the transform under which it was made, and the gradient takes the next one.
  context.beginPath();
  context.rect(rect.x, rect.y, rect.width, rect.height);
  context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  context.fillStyle = gradient;
  context.fill();
}

function drawPicture(context: Context2D, picture: Picture, pictures: LoadedPictures): void {
  const image = pictures.get(picture.source);
  if (!image) return;
  const { bitmap, naturalWidth, naturalHeight, isVector } = image;
  const { rect, position, repeat = 'no-repeat' } = picture;
  // An SVG file keeps its own ratio in any box.
  const size = isVector && picture.size === '100% 100%' ? 'contain' : picture.size;
  const { x, y, width, height } = placeImage(
    rect,
    { width: naturalWidth, height: naturalHeight },
    size,
    position,
  );
  context.imageSmoothingQuality = 'high';
  const pattern =
    repeat !== 'no-repeat' &&
    context.createPattern(bitmap, /^repeat-[xy]$/.test(repeat) ? repeat : 'repeat');
  if (!pattern) return context.drawImage(bitmap, x, y, width, height);
  pattern.setTransform(new DOMMatrix([width / bitmap.width, 0, 0, height / bitmap.height, x, y]));
  context.fillStyle = pattern;
  context.fillRect(rect.x, rect.y, rect.width, rect.height);
}

/** Draws a group on a canvas of its own, to clip, mask or fade it as a whole. */
async function drawLayer(context: Context2D, item: Group, pictures: LoadedPictures): Promise<void> {
  const { items, mask, clip, clipRule, opacity = 1 } = item;
  const bounds = item.rect ?? boundsOf(mask ?? items);
  if (!bounds) return;
  const matrix = context.getTransform();
  const area = transformRect(bounds, matrix);
  const [left, top] = [area.x, area.y].map((edge) => Math.max(0, Math.floor(edge)));
  const width = Math.min(context.canvas.width, Math.ceil(area.x + area.width)) - left;
  const height = Math.min(context.canvas.height, Math.ceil(area.y + area.height)) - top;
  if (!(width > 0 && height > 0)) return;
  const draw = async (list: DisplayItem[]): Promise<Context2D> => {
    const layer = createContext2D(width, height);
    layer.setTransform(new DOMMatrix().translate(-left, -top).multiply(matrix));
    await rasterize(layer, list, pictures);
    return layer;
  };
  const layer = await draw(items);
  layer.globalCompositeOperation = 'destination-in';
  // `clip()` would leave a jagged edge: Chrome does not smooth it on a canvas in memory.
  if (clip) layer.fill(new Path2D(clip), clipRule);
  layer.resetTransform();
  if (mask) layer.drawImage((await draw(mask)).canvas, 0, 0);
  context.resetTransform();
  context.globalAlpha = opacity;
  context.drawImage(layer.canvas, left, top);
}

async function drawGroup(context: Context2D, item: Group, pictures: LoadedPictures): Promise<void> {
  const { matrix, clip, opacity = 1, mask, items } = item;
  if (!opacity) return;
  if (matrix) context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);

  await (clip || mask || opacity < 1
    ? drawLayer(context, item, pictures)
    : rasterize(context, items, pictures));
}

/** Draws a display list under the context's transform, in short slices. */
export async function rasterize(
  context: Context2D,
  items: DisplayItem[],
  pictures: LoadedPictures,
): Promise<void> {
  for (const item of items) {
    context.save();
    if (item.kind === 'group') await drawGroup(context, item, pictures);
    else if (item.kind === 'shape') drawShape(context, item);
    else if (item.kind === 'text') drawText(context, item);
    else if (item.kind === 'picture') drawPicture(context, item, pictures);
    else drawGradient(context, item);
    context.restore();
    // A canvas only records what it is told until it is read.
    if (item.kind !== 'group') context.getImageData(0, 0, 1, 1);
    await yieldIfNeeded();
  }
}
