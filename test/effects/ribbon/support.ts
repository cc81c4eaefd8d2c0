import fc from 'fast-check';
import { ribbonParams } from '../../../src/effects/ribbon/params.js';
import { BandModel } from '../../../src/effects/ribbon/sim/band-model.js';
import { readPath } from '../../../src/effects/ribbon/sim/path/read-path.js';
import { resolveStyle } from '../../../src/effects/ribbon/sim/style.js';
import { VERTEX_FLOATS } from '../../../src/effects/ribbon/sim/triangle-strip.js';
import { intersectionOverUnion, blobPixels, readPixels } from '../../support/pixels.js';
import { mount } from '../../support/tags.js';

export const FLAT = { strands: 1, twist: 0, wave: 0, taper: 0, flow: 0 };

/** A band with no tag and no renderer. */
export function createBand(settings, view = {}, progress = null) {
  const defaults = Object.entries(ribbonParams).map(([name, { fallback }]) => [name, fallback]);
  const host = {
    settings: { ...Object.fromEntries(defaults), seed: 1, progress, ...settings },
    view: { width: 400, height: 300, pixelRatio: 1, reducedMotion: false, ...view },
    content: {},
    progress,
  };
  const outline = readPath(host.settings.path);
  const band = new BandModel(host, outline);
  showOutline(band, outline, 'none');
  band.updateGeometry(1);
  return band;
}

export function showOutline(band, outline, transition = 'morph') {
  band.configure({ outline, style: resolveStyle(band.host, outline) }, transition);
}

export function verticesOf({ strip }) {
  return strip.vertices.subarray(0, strip.vertexCount * VERTEX_FLOATS);
}

/** A paused, still, 400×300 tag that is a plain stroke unless `properties` say otherwise. */
export async function mountStroke(properties = {}, style = '') {
  const tag = await mount(
    `<fx-ribbon paused twist="0" style="width: 400px; height: 300px; ${style}"></fx-ribbon>`,
  );
  await Object.assign(tag, FLAT, { fit: 'none', thickness: 20 }, properties).inspect();
  return tag;
}

export const svgUrl = (text) => `data:image/svg+xml,${encodeURIComponent(text)}`;

/** Where band.vert.glsl puts what lies `offset` px beside the centre line of a band with no taper or twist. */
export function edgePoint(vertices, at, offset) {
  const [x, y, normalX, normalY] = vertices.subarray(at);
  const narrowed = offset * vertices[at + (offset < 0 ? 9 : 10)];
  return { x: x + normalX * narrowed, y: y + normalY * narrowed, normalX, normalY };
}

export async function browserStroke({ path, thickness, join, cap }) {
  const image = new Image();
  image.src = svgUrl(`<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300">
    <path d="${path}" fill="none" stroke="red" stroke-width="${thickness}"
      stroke-linejoin="${join}" stroke-linecap="${cap}"/></svg>`);
  await image.decode();
  return readPixels(image);
}

export async function overlapOf(tag, stroke) {
  return intersectionOverUnion(
    await blobPixels(Object.assign(tag, stroke)),
    await browserStroke(stroke),
  );
}

/** A coarse grid makes hairpins, cusps and segments of no length common. */
const point = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 5 }))
  .map(([column, row]) => `${50 * column} ${50 * row}`);
const radius = fc.constantFrom(0, 25, 60, 200);
const bit = fc.constantFrom(0, 1);
const command = (letter, ...parts) => fc.tuple(...parts).map((values) => letter + values.join(' '));
const segment = fc.oneof(
  command('L', point),
  command('C', point, point, point),
  command('S', point, point),
  command('Q', point, point),
  command('T', point),
  command('A', radius, radius, fc.constantFrom(0, 30), bit, bit, point),
  fc.constantFrom('l0 0', 'h40h-40', 'v30', 'c0 0 0 0 0 0', 'c80 60 0 60 80 0', 'a30 30 0 1150 0'),
);
const subpath = fc
  .tuple(point, fc.array(segment, { minLength: 1, maxLength: 5 }), fc.constantFrom('', 'Z'))
  .map(([start, segments, ending]) => `M${start}l20 10${segments.join('')}${ending}`);

export const degeneratePath = fc
  .array(subpath, { minLength: 1, maxLength: 3 })
  .map((parts) => parts.join(''));

/** `text` with a few pieces put in, and a few characters taken out. */
export function mutated(text, pieces) {
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom('', ...pieces));
  return fc.tuple(text, fc.array(edit, { minLength: 1, maxLength: 3 })).map(([whole, edits]) =>
    edits.reduce((result, [place, cut, piece]) => {
      const at = place % (result.length + 1);
      return result.slice(0, at) + piece + result.slice(at + cut);
    }, whole),
  );
}
