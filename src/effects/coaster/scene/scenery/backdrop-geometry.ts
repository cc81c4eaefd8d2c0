import { Vector3, type BufferGeometry } from 'three';
import { directionFromAngles } from '../../sim/angles.js';
import { gridGeometry } from '../grid-geometry.js';
import { HORIZON_RADII, type Terrain } from './terrain.js';

/** As in backdrop.vert.glsl. */
const Kind = { dome: 0, ridge: 1, water: 2, land: 3 } as const;

const DOME_SECTORS = 28;
/** Closest near the horizon, where the colour changes fastest. */
const DOME_ELEVATIONS = [-0.05, 0, 0.05, 0.12, 0.21, 0.33, 0.5, 0.75, 1.1, Math.PI / 2];
/** Park radii from the shore. From the horizon inwards, so that near hills cover far ones. */
const LAND_RINGS = [HORIZON_RADII, 16, 6.5, 4, 3.1, 2.4, 1.85, 1.4, 1, 0.65, 0.3, 0];
/** Shares of the way to the shore. */
const WATER_RINGS = [1, 0.6, 0.25, 0];
const FLOOR_RINGS = [HORIZON_RADII, 30, 10, 5, 2.8, 1.7, 1, 0.5, 0];
/** At high quality the shore winds within this many metres, so the water reaches under the land. */
const SHORE_METRES = 12;
const RIDGE_SECTORS = 120;
/** From the farthest to the nearest: height in radians, and how strongly it stands out. */
const RIDGES = [
  [0.25, 0.3],
  [0.17, 0.44],
  [0.1, 0.56],
];

const sectorsAt = (isHigh: boolean): number => (isHigh ? 168 : 56);
const point = new Vector3();
const LEVEL = [0, 0];

export function skyDomeGeometry(): BufferGeometry {
  return gridGeometry(DOME_SECTORS, DOME_ELEVATIONS.length - 1, (sector, row) => ({
    position: directionFromAngles(
      (2 * Math.PI * sector) / DOME_SECTORS,
      DOME_ELEVATIONS[row],
      point,
    ).toArray(),
    kindAndValues: [Kind.dome, 0, 0],
    slope: LEVEL,
  }));
}

/** Rings of mountains at infinity. Each is two rows, and the cells between two rings are empty. */
export function ridgeGeometry(terrain: Terrain): BufferGeometry {
  const geometry = gridGeometry(RIDGE_SECTORS, 2 * RIDGES.length - 1, (sector, row) => {
    const [tallest, strength] = RIDGES[row >> 1];
    const azimuth = (2 * Math.PI * sector) / RIDGE_SECTORS;
    const height = tallest * terrain.ridgeAt(azimuth, row >> 1);
    const isCrest = row & 1;
    return {
      position: [Math.cos(azimuth), isCrest ? height : -height, Math.sin(azimuth)],
      kindAndValues: [Kind.ridge, strength, isCrest],
      slope: LEVEL,
    };
  });
  const indices = Array.from(geometry.index?.array ?? []);
  return geometry.setIndex(
    indices.filter((_, at) => Math.floor(at / (6 * RIDGE_SECTORS)) % 2 === 0),
  );
}

export function waterGeometry(terrain: Terrain, isHigh: boolean): BufferGeometry {
  const isFloor = terrain.landscape === 'floor';
  const [rings, sectors] = [isFloor ? FLOOR_RINGS : WATER_RINGS, sectorsAt(isHigh)];
  return gridGeometry(sectors, rings.length - 1, (sector, ring) => {
    const azimuth = (2 * Math.PI * sector) / sectors;
    const reach = isFloor ? terrain.radius : terrain.shoreAt(azimuth) + (isHigh ? SHORE_METRES : 1);
    return {
      position: directionFromAngles(azimuth, 0, point)
        .multiplyScalar(rings[ring] * reach)
        .toArray(),
      kindAndValues: [Kind.water, 0, 0],
      slope: LEVEL,
    };
  });
}

/** Rings that follow the shore. High quality has three for each one at low. */
export function landGeometry(terrain: Terrain, isHigh: boolean): BufferGeometry {
  const [sectors, split] = [sectorsAt(isHigh), isHigh ? 3 : 1];
  return gridGeometry(sectors, split * (LAND_RINGS.length - 1), (sector, row) => {
    const azimuth = (2 * Math.PI * sector) / sectors;
    const [outer, inner] = [Math.floor, Math.ceil].map((round) => LAND_RINGS[round(row / split)]);
    const inland = (outer + ((inner - outer) * (row % split)) / split) * terrain.radius;
    const shore = terrain.shoreAt(azimuth);
    const { x, z } = directionFromAngles(azimuth, 0, point).multiplyScalar(shore + inland);
    const y = terrain.heightAt(x, z);
    return {
      position: [x, y, z],
      kindAndValues: [Kind.land, terrain.drynessAt(x, z), shore ? inland : 2 * SHORE_METRES],
      slope: [terrain.heightAt(x + 1, z) - y, terrain.heightAt(x, z + 1) - y],
    };
  });
}
