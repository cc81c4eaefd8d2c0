import { MeshLineGeometry } from 'meshline';
import { ribbonParams } from '../../src/effects/ribbon/params.ts';
import { Band } from '../../src/effects/ribbon/sim/band.ts';
import { Polyline } from '../../src/effects/ribbon/sim/polyline.ts';
import { readPath } from '../../src/effects/ribbon/sim/shapes.ts';
import { Strip } from '../../src/effects/ribbon/sim/strip.ts';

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

/** The same job as meshline's: from points to a vertex buffer. */
export function fromPoints(count) {
  const points = spiral(count);
  const [line, strip] = [new Polyline(), new Strip()];
  return () => {
    line.clear();
    line.moveTo(points[0], points[1], false);
    for (let at = 3; at < points.length; at += 3) line.lineTo(points[at], points[at + 1], 1);
    strip.build(line, { join: 'round', stepRadians: 0.12, isSupple: false });
  };
}

/** All that a new `path` costs: parsing, measuring, fitting, sampling and the vertex buffer. */
export function fromPathData(count) {
  const points = spiral(count).filter((_, index) => index % 3 < 2);
  const path = `M${points.map((value) => value.toFixed(2)).join(' ')}`;
  const defaults = Object.entries(ribbonParams).map(([name, { fallback }]) => [name, fallback]);
  const flat = { seed: 1, thickness: 4, strands: 1, twist: 0, wave: 0, taper: 0 };
  const host = {
    settings: { ...Object.fromEntries(defaults), ...flat },
    content: {},
    view: { width: 1280, height: 720, pixelRatio: 1 },
    progress: null,
  };
  const band = new Band(host, readPath(''));
  return () => {
    band.configure(readPath(path), true);
    band.pose(1);
  };
}
