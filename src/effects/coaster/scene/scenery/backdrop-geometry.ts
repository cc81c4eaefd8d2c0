import { BufferGeometry, MathUtils, StaticDrawUsage, Vector3 } from 'three';
import { seededRandom } from '../../../../geometry/random.js';
import { VertexBuffer } from '../../../../stage/vertex-buffer.js';
import { directionFromAngles } from '../../sim/angles.js';
import { gridGeometry } from '../grid-geometry.js';
import { RIDGES, type Ridge, type Terrain } from './terrain.js';

/** As in backdrop.vert.glsl. */
export const Kind = { sky: 0, water: 1, sand: 2, ridge: 3, slab: 4 } as const;
/** The `outline` inside a shape whose upper edge is smoothed. It is below a tree's first tier. */
export const INSIDE = 0.19;

const LAYOUT = { position: 3, kindAndTone: 2, outline: 2 };
/** The haze that mist adds at the foot of a ridge. */
const MIST = 0.24;
/** How much nearer than its crest the foot of the tallest hill is. */
const DEPTH = 0.13;
/** In park radii. */
const TREE_HEIGHT = 0.095;

const point = new Vector3();

/** The sky, or level ground, at infinity. Rows are closest at the horizon, where colour changes fastest. */
export function hemisphereGeometry(kind: number, isHigh: boolean): BufferGeometry {
  const [sectors, rows] = isHigh ? [48, 20] : [24, 10];
  const pole = kind === Kind.sky ? Math.PI / 2 : -Math.PI / 2;
  return gridGeometry(sectors, rows, (sector, row) => ({
    position: directionFromAngles(
      (2 * Math.PI * sector) / sectors,
      pole * (row / rows) ** 2,
      point,
    ).toArray(),
    kindAndTone: [kind, 0.5],
    outline: [0, INSIDE],
  }));
}

/** The rings of mountains and wooded hills. A tree is one triangle, which its shader trims to a conifer. */
class RidgeBuilder {
  readonly vertices: number[] = [];
  readonly indices: number[] = [];

  constructor(
    private readonly terrain: Terrain,
    private readonly isHigh: boolean,
  ) {}

  addSlope(ridge: Ridge): void {
    const sectors = (ridge.jaggedness > 0.5 ? 360 : 180) / (this.isHigh ? 1 : 3);
    for (let sector = 0, wasLand = false; sector <= sectors; sector++) {
      const azimuth = (2 * Math.PI * sector) / sectors;
      const crest = Math.max(0, this.terrain.crestAt(ridge, azimuth));
      this.addVertex(this.moveTo(ridge, azimuth, crest, 1), 0, 0);
      const at = this.addVertex(this.moveTo(ridge, azimuth, crest, 0), 0, INSIDE * crest);
      if (sector && (crest || wasLand)) this.indices.push(at - 3, at - 2, at, at - 3, at, at - 1);
      wasLand = crest > 0;
    }
  }

  /** Groves, from the crest down to the shore. Low quality has every third tree. */
  addForest(ridge: Ridge): void {
    const { terrain, isHigh } = this;
    const random = seededRandom(terrain.seed + ridge.summits);
    for (let tree = 0; tree < ridge.trees; tree++) {
      const [azimuth, size, shade] = [2 * Math.PI * random(), random(), random()];
      const crest = terrain.crestAt(ridge, azimuth);
      const grove = 0.6 + 0.25 * Math.sin(17 * azimuth) + 0.2 * Math.sin(41 * azimuth);
      if (crest < 0.04 || (!isHigh && tree % 3)) continue;
      const scale = grove * (0.6 + 0.7 * size * size) * Math.min(1, 0.45 + 2 * crest);
      const height = TREE_HEIGHT * terrain.radius * scale;
      const uphill = 1 - (tree / ridge.trees) ** 3;
      const tone = this.moveTo(ridge, azimuth, crest, 0.96 * uphill);
      const halfWidth = height * (isHigh ? 0.27 : 0.22);
      const [x, z] = [-Math.sin(azimuth) * halfWidth, Math.cos(azimuth) * halfWidth];
      this.indices.push(
        this.addVertex(tone - 0.02 - 0.05 * shade, 0, 0, 0, height),
        this.addVertex(tone, -1, 1, -x, 0, -z),
        this.addVertex(tone, 1, 1, x, 0, z),
      );
    }
  }

  /** Moves `point` to a slope, from 0 at its foot to 1 at its crest. Returns the haze there. */
  private moveTo(ridge: Ridge, azimuth: number, crest: number, uphill: number): number {
    const metres = ridge.radii * this.terrain.radius;
    directionFromAngles(azimuth, 0, point).multiplyScalar(
      metres * (1 - DEPTH * crest * (1 - uphill)),
    );
    point.y = metres * ridge.slope * crest * uphill;
    // The mist thins with height alone, so that it lies level.
    return MathUtils.lerp(Math.min(1, ridge.haze + MIST), ridge.haze - 0.06, crest * uphill);
  }

  private addVertex(tone: number, across: number, down: number, x = 0, y = 0, z = 0): number {
    const values = [point.x + x, point.y + y, point.z + z, Kind.ridge, tone, across, down];
    return this.vertices.push(...values) / values.length - 1;
  }
}

export function ridgeGeometry(terrain: Terrain, isHigh: boolean): BufferGeometry {
  const builder = new RidgeBuilder(terrain, isHigh);
  for (const ridge of RIDGES) {
    builder.addSlope(ridge);
    if (terrain.landscape === 'lake') builder.addForest(ridge);
  }
  const buffer = new VertexBuffer(new Float32Array(builder.vertices), LAYOUT, StaticDrawUsage);
  return buffer.attachTo(new BufferGeometry().setIndex(builder.indices));
}
