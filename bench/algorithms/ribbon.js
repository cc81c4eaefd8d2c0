import { MeshLineGeometry } from 'meshline';
import { ribbonParams } from '../../src/effects/ribbon/params.ts';
import { BandModel } from '../../src/effects/ribbon/sim/band-model.ts';
import { readPath } from '../../src/effects/ribbon/sim/path/read-path.ts';
import { resolveStyle } from '../../src/effects/ribbon/sim/style.ts';

/** A spiral that fills a 1280×720 box, as x, y, z. */
function spiral(count) {
  return Array.from({ length: count }, (_, index) => {
    const [angle, radius] = [(40 * Math.PI * index) / count, 100 + (250 * index) / count];
    return [640 + radius * Math.cos(angle), 360 + radius * Math.sin(angle), 0];
  }).flat();
}

export function meshline(count) {
  const points = spiral(count);
  const geometry = new MeshLineGeometry();
  return () => geometry.setPoints(points);
}

/** All that a new `path` costs: checking, reading, measuring, fitting, sampling and the vertex buffer. */
function rebuild(path) {
  const defaults = Object.entries(ribbonParams).map(([name, { fallback }]) => [name, fallback]);
  const flat = { seed: 1, thickness: 4, strands: 1, twist: 0, wave: 0, taper: 0 };
  const host = {
    settings: { ...Object.fromEntries(defaults), ...flat },
    content: {},
    view: { width: 1280, height: 720, pixelRatio: 1 },
    progress: null,
  };
  const band = new BandModel(host, readPath(''));
  return () => {
    const outline = readPath(ribbonParams.path.parse(path));
    band.configure({ outline, style: resolveStyle(host, outline) });
    band.updateGeometry(1);
  };
}

const flatSpiral = (count) => spiral(count).filter((_, index) => index % 3 < 2);

export function fromPoints(count) {
  return rebuild(flatSpiral(count));
}

export function fromPathData(count) {
  const numerals = flatSpiral(count).map((value) => value.toFixed(2));
  return rebuild(`M${numerals.join(' ')}`);
}
