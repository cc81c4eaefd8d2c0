import { Vector3, type BufferGeometry } from 'three';
import { yieldIfNeeded } from '../../../../bridge/yield.js';
import { directionFromAngles } from '../../sim/angles.js';
import { movingAverage } from '../../sim/moving-average.js';
import { Pose, type Track } from '../../sim/track.js';
import { gridGeometry } from '../grid-geometry.js';
import { INSIDE, Kind } from './backdrop-geometry.js';

const SECTORS = 200;
const TRACK_SAMPLES = 200;
const TERRACES = 5;
/** As shares of the park's radius. */
const [MARGIN, TERRACE_WIDTH, TERRACE_HEIGHT] = [0.13, 0.036, 0.016];
/** The radius of the moving average that rounds a contour, in sectors. */
const ROUNDING = 3;

export interface Plinth {
  readonly geometry: BufferGeometry;
  /** Its lower edge, which the orbit camera keeps in view. */
  readonly outline: Vector3[];
}

const directionOf = (sector: number): Vector3 =>
  directionFromAngles((2 * Math.PI * sector) / SECTORS, 0, new Vector3());

/** A line on the ground around all the points, `margin` from them, as seen from the park's centre. */
function contourAround(points: Vector3[], margin: number): Vector3[] {
  const reaches = Float64Array.from({ length: SECTORS + 1 }, (_, sector) => {
    const { x, z } = directionOf(sector);
    return points.reduce((most, point) => {
      const spare = margin ** 2 - (point.x * z - point.z * x) ** 2;
      return spare > 0 ? Math.max(most, point.x * x + point.z * z + Math.sqrt(spare)) : most;
    }, margin);
  });
  const rounded = movingAverage(movingAverage(reaches, ROUNDING, true), ROUNDING, true);
  return Array.from(rounded, (metres, sector) => directionOf(sector).multiplyScalar(metres));
}

/** The base of a scale model: terraces that follow the ride, like the contours of a map. */
export async function buildPlinth(track: Track, parkMetres: number): Promise<Plinth> {
  const points = Array.from(
    { length: TRACK_SAMPLES + 1 },
    (_, at) => track.poseAt((track.length * at) / TRACK_SAMPLES, new Pose()).position,
  );
  const height = TERRACE_HEIGHT * parkMetres;
  const rows: { edge: Vector3[]; scale: number; y: number; tone: number; inside: number }[] = [];
  // From the lowest terrace up. Each is its side, and then its top from the rim inwards.
  for (let below = TERRACES - 1; below >= 0; below--) {
    const edge = contourAround(points, (MARGIN + TERRACE_WIDTH * below) * parkMetres);
    const inner = contourAround(points, (MARGIN + TERRACE_WIDTH * (below - 3)) * parkMetres);
    const [y, tone] = [-below * height, 0.16 + (0.8 * below) / (TERRACES - 1)];
    rows.push(
      { edge, scale: 1, y: y - height, tone: tone - 0.09, inside: 0 },
      { edge, scale: 0.99, y, tone: tone - 0.14, inside: INSIDE },
      { edge, scale: 1, y, tone, inside: 0 },
      {
        edge: inner,
        scale: below ? 0.7 : 0,
        y,
        tone: tone - (below ? 0.24 : 0.12),
        inside: INSIDE,
      },
    );
    await yieldIfNeeded();
  }
  const geometry = gridGeometry(SECTORS, rows.length - 1, (sector, row) => {
    const { edge, scale, y, tone, inside } = rows[row];
    return {
      position: edge[sector].clone().multiplyScalar(scale).setY(y).toArray(),
      kindAndTone: [Kind.slab, tone],
      outline: [0, inside],
    };
  });
  // Only every other row of cells is a surface.
  const indices = Array.from(geometry.index?.array ?? []);
  geometry.setIndex(indices.filter((_, at) => Math.floor(at / (6 * SECTORS)) % 2 === 0));
  return { geometry, outline: rows[0].edge.map((point) => point.clone().setY(rows[0].y)) };
}
