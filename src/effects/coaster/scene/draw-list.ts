import type { Frustum, Vector3 } from 'three';
import { FLOATS_PER_CLUSTER, FLOATS_PER_QUAD, Layer, type Impostors } from './impostors.js';
import { IndexBuffer } from './index-buffer.js';

const BUCKETS = 4096;
/** Buckets per doubling of the distance: each is 0.3% deep. */
const BUCKETS_PER_OCTAVE = 220;
/** Track is sorted as this much nearer, so that it covers the tops of its own pillars. */
const TRACK_LEAD_METRES = 3;
/** Height counts for little in the sort, which suits tall things that stand on the ground. */
const HEIGHT_WEIGHT = 0.2;
/** A shadow is seen at a grazing angle, so it needs less detail. */
const SHADOW_LOD_SCALE = 2.6;
/** Beyond this, the track's shadow is that of its spine alone. */
const FULL_SHADOW_METRES = 50;
/** In metres of radius per metre of distance: about a pixel. */
const MIN_ANGULAR_RADIUS = 0.003;

/** The ride's reflection has faded out at this height: see impostor.vert.glsl. */
const MIRRORED_METRES = 14;

export interface CullingView {
  readonly eye: Vector3;
  readonly frustum: Frustum;
  /** Scales distances before they choose a level of detail: below 1 when zoomed in. */
  lodScale: number;
  /** How far a shadow falls along the ground, per metre of height. */
  readonly shadowSkew: Vector3;
}

function isInside({ planes }: Frustum, x: number, y: number, z: number, radius: number): boolean {
  // The first four planes are the sides, which meet at the eye.
  for (let side = 0; side < 4; side++) {
    const { normal, constant } = planes[side];
    if (normal.x * x + normal.y * y + normal.z * z + constant < -radius) return false;
  }
  return true;
}

function bucketOf(x: number, y: number, z: number, isTrack: boolean): number {
  const depth =
    Math.sqrt(x * x + HEIGHT_WEIGHT * y * y + z * z) + (isTrack ? 1 : 1 + TRACK_LEAD_METRES);
  return Math.min(BUCKETS - 1, Math.floor(Math.log2(depth) * BUCKETS_PER_OCTAVE));
}

/** Culls clusters, picks their level of detail, and sorts them back to front for alpha blending. */
export class DrawList {
  readonly air: IndexBuffer;
  readonly ground: IndexBuffer;
  /** How many of `air`'s indices are drawn before the land, and before the train. */
  countInSky = 0;
  countBehindTrain = 0;
  /** A bucket sort by depth. Each bucket is a linked list of clusters. */
  private readonly heads = new Int32Array(BUCKETS);
  private readonly links: Int32Array;

  constructor(private readonly impostors: Impostors) {
    // A cluster draws one level of detail at a time. The finest has the most quads, and starts at 0 m.
    const { values, length } = impostors.quads;
    let maxQuads = 0;
    for (let at = 0; at < length; at += FLOATS_PER_QUAD) if (values[at + 2] === 0) maxQuads++;
    this.air = new IndexBuffer(maxQuads);
    this.ground = new IndexBuffer(maxQuads);
    this.links = new Int32Array(impostors.clusters.length / FLOATS_PER_CLUSTER);
  }

  /** `train` is the position of the nearest car, if the train is drawn. A reflection has only cores. */
  update(view: CullingView, hasShadows: boolean, train?: Vector3, isMirrored = false): void {
    const { heads, links, air, ground } = this;
    const { eye, frustum, lodScale, shadowSkew } = view;
    const { values, length } = this.impostors.clusters;
    const shadowStretch = Math.sqrt(1 + shadowSkew.lengthSq());
    heads.fill(-1);
    air.count = ground.count = this.countInSky = 0;
    for (let at = 0; at < length; at += FLOATS_PER_CLUSTER) {
      const x = values[at];
      const y = values[at + 1];
      const z = values[at + 2];
      const radius = values[at + 3];
      const layer = values[at + 4];
      const isShown = !isMirrored || y - radius < MIRRORED_METRES;
      if (layer & Layer.air && isInside(frustum, x, y, z, radius) && isShown) {
        const bucket = bucketOf(x - eye.x, y - eye.y, z - eye.z, layer === Layer.track);
        links[at / FLOATS_PER_CLUSTER] = heads[bucket];
        heads[bucket] = at;
      }
      if (!hasShadows || !(layer & Layer.shadow)) continue;
      const groundX = x + shadowSkew.x * y;
      const groundZ = z + shadowSkew.z * y;
      if (!isInside(frustum, groundX, 0, groundZ, radius * shadowStretch)) continue;
      const metres = Math.sqrt((groundX - eye.x) ** 2 + eye.y ** 2 + (groundZ - eye.z) ** 2);
      // Its height in the picture shrinks with the slant, eye.y / metres.
      if (radius * eye.y < MIN_ANGULAR_RADIUS * lodScale * metres * metres) continue;
      const detail = metres * lodScale;
      this.add(ground, at, detail * SHADOW_LOD_SCALE, false, detail > FULL_SHADOW_METRES);
    }
    const trainBucket = train
      ? bucketOf(train.x - eye.x, train.y - eye.y, train.z - eye.z, true)
      : 0;
    for (let bucket = BUCKETS - 1; bucket >= 0; bucket--) {
      for (let at = heads[bucket]; at >= 0; at = links[at / FLOATS_PER_CLUSTER]) {
        const x = eye.x - values[at];
        const y = eye.y - values[at + 1];
        const z = eye.z - values[at + 2];
        const isBehind = x * values[at + 6] + y * values[at + 7] + z * values[at + 8] < 0;
        this.add(air, at, Math.sqrt(x * x + y * y + z * z) * lodScale, isBehind, isMirrored);
        if (values[at + 4] === Layer.sky) this.countInSky = air.count;
      }
      if (bucket === trainBucket) this.countBehindTrain = air.count;
    }
    air.upload();
    ground.upload();
  }

  /** Adds the cluster's quads whose level of detail suits the distance. */
  private add(
    list: IndexBuffer,
    cluster: number,
    metres: number,
    backwards: boolean,
    isCoreOnly = false,
  ): void {
    const clusters = this.impostors.clusters.values;
    const quads = this.impostors.quads.values;
    const first = cluster ? clusters[cluster - FLOATS_PER_CLUSTER + 5] : 0;
    const end = clusters[cluster + (isCoreOnly ? 9 : 5)];
    for (let quad = first; quad < end; quad++) {
      const at = FLOATS_PER_QUAD * (backwards ? first + end - 1 - quad : quad);
      if (metres >= quads[at + 2] && metres < quads[at + 3])
        list.quad(quads[at], quads[at] + 1, quads[at + 1], quads[at + 1] + 1);
    }
  }
}
