import type { FxRibbon } from '../../../src/effects/ribbon/element.js';
import { readPath } from '../../../src/effects/ribbon/sim/path/read-path.js';
import { resolveStyle, type RibbonInputs } from '../../../src/effects/ribbon/sim/style.js';
import { EditablePath } from './editable-path.js';
import { roundToPixel } from './view-box.js';

export interface FramedPath {
  points: EditablePath;
  /** The attributes with which `points`, as the ribbon's own `path`, keep today's picture. */
  attributes: Record<string, string>;
}

/**
 * The ribbon's path, the way up that the picture has it. A built-in path is shown in close-up, and
 * has `auto` values of its own; an edited copy has neither. Throws if `path` is invalid.
 */
export function readFramedPath(ribbon: FxRibbon): FramedPath {
  // The playground sets attributes, so this is never an array.
  const path = ribbon.path as string;
  const outline = readPath(path);
  if (typeof outline.source !== 'object') return { points: new EditablePath(path), attributes: {} };

  // The style reads only values that a tag and its stage have in the same form.
  const inputs = {
    settings: ribbon,
    content: ribbon.texture || ribbon.text.trim() ? { texture: {} } : {},
    view: { width: ribbon.clientWidth || 16, height: ribbon.clientHeight || 9 },
  } as unknown as RibbonInputs;
  const builtIn = resolveStyle(inputs, outline);
  const { crop } = builtIn;
  const { points, closed } = outline.source;
  const [x, y, ...curves] = points.map((value) => Number(value.toFixed(2)));
  const data = `M${x} ${y}C${curves.join(' ')}${closed ? 'Z' : ''}`;
  if (ribbon.viewBox) return { points: new EditablePath(data), attributes: {} };

  const attributes: FramedPath['attributes'] = {};
  const scaleY = crop && crop.top > crop.bottom ? -1 : 1;
  if (crop) {
    const width = crop.right - crop.left;
    const frame = [crop.left, scaleY * crop.top, width, Math.abs(crop.bottom - crop.top)];
    attributes['view-box'] = frame.map((value) => roundToPixel(value, width / 10)).join(' ');
    attributes.fit = builtIn.fit;
  }
  const copy = resolveStyle(inputs, { ...outline, source: undefined });
  for (const name of ['strands', 'twist', 'wave', 'taper', 'fade'] as const)
    if (builtIn[name] !== copy[name]) attributes[name] = String(builtIn[name]);
  return { points: new EditablePath(data, scaleY), attributes };
}
