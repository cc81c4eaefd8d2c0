import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { Matrix3 } from 'three';
import { errorMessage } from '../../../bridge/error-message.js';
import { measureOutline, type Outline } from './outline.js';
import { lengthOf, type Viewport } from './svg-shapes.js';
import { localName, MAX_DEPTH, sizeOf, Tracer } from './svg-tracer.js';
import { readViewBox } from './view-box.js';

const DEFAULT_VIEWPORT: Viewport = { width: 300, height: 150 };

function parseRoot(text: string): XmlElement {
  let root: XmlElement | null;
  try {
    // Illustrator declares entities for its namespaces. They are left as they are, and never expanded.
    ({ root } = parseXml(text.trim(), { ignoreUndefinedEntities: true }));
  } catch (cause) {
    const detail =
      cause instanceof RangeError
        ? `It is nested deeper than the limit of ${MAX_DEPTH} levels.`
        : errorMessage(cause).split('\n')[0];
    throw new Error(`it is not a well-formed SVG file in UTF-8. ${detail}`, { cause });
  }
  if (root && localName(root.name) === 'svg') return root;
  throw new Error(`it is not an SVG file: it starts with <${root?.name.slice(0, 40)}>`);
}

/** Reads the outlines of an SVG file. What it throws says why. */
export function readSvg(text: string): Outline {
  const root = parseRoot(text);
  const { width, height } = root.attributes;
  const pixels = (length?: string): number => lengthOf(length, 0) ?? 0;
  const viewBox =
    readViewBox(root.attributes.viewBox) ?? readViewBox(`0 0 ${pixels(width)} ${pixels(height)}`);
  const viewport = viewBox ? sizeOf(viewBox) : DEFAULT_VIEWPORT;
  const tracer = new Tracer();
  tracer.rules.addEntities(text);
  tracer.index(root);
  tracer.trace(root, { matrix: new Matrix3(), viewport, presentation: {}, depth: 0 });
  const subpaths = tracer.painted.length ? tracer.painted : tracer.unpainted;
  if (subpaths.length === 0) {
    throw new Error(
      'it has nothing to outline: no visible path or shape. Convert text to outlines first',
    );
  }
  return { ...measureOutline(subpaths), viewBox, source: 'file' };
}
