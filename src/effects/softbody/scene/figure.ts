import {
  DataTexture,
  DataUtils,
  HalfFloatType,
  LinearFilter,
  LinearMipmapNearestFilter,
  RGBAFormat,
  type Texture,
} from 'three';
import type { Bounds } from '../../../geometry/bounds.js';
import { createTexture } from '../../../stage/texture.js';
import { Mould } from '../sim/mould.js';
import type { Point } from '../sim/plane.js';
import { reliefOf } from '../sim/relief.js';
import { plainSilhouette, type PlainShape, type Silhouette } from '../sim/silhouette.js';
import { Warp } from '../sim/warp.js';
import { coverageOf } from './opacity.js';

/** The square of a bitmap that a silhouette stands in, in its pixels. */
export interface Crop {
  bitmap: ImageBitmap;
  middle: Point;
  side: number;
}

/** Where the colour that is dealt to a body goes. */
export type Tinting = 'none' | 'fill' | 'picture';

const plainSilhouettes = new Map<PlainShape, Silhouette>();
const reliefs = new WeakMap<Silhouette, Uint16Array>();

/** What all copies of a body look like: a silhouette, and the picture in it. */
export class Figure {
  readonly picture?: Texture;
  private reliefTexture?: DataTexture;
  private form?: { mould: Mould; warp: Warp };

  constructor(
    readonly silhouette: Silhouette,
    /** The picture's own alpha makes the edge, in place of the silhouette's. */
    readonly isCutOut: boolean,
    readonly tinting: Tinting,
    readonly crop?: Crop,
  ) {
    this.picture = crop && createTexture(crop.bitmap);
    // A letter has only an edge to show, and one mipmap level costs half as much to read as two.
    if (this.picture && tinting !== 'none') this.picture.minFilter = LinearMipmapNearestFilter;
  }

  static plain(shape: PlainShape, tinting: Tinting, crop?: Crop): Figure {
    const silhouette = plainSilhouettes.get(shape) ?? plainSilhouette(shape);
    plainSilhouettes.set(shape, silhouette);
    return new Figure(silhouette, false, tinting, crop);
  }

  /** `undefined` where too little can be seen to trace. */
  static async cutOut(
    bitmap: ImageBitmap,
    bounds: Bounds,
    tinting: Tinting,
    resolution: number,
  ): Promise<Figure | undefined> {
    const { traceSilhouette } = await import('../sim/trace.js');
    const coverage = coverageOf(bitmap, bounds, resolution);
    if (!coverage) return undefined;
    const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
    const side = Math.max(width, height);
    const middle: Point = [bounds.left + width / 2, bounds.top + height / 2];
    const silhouette = traceSilhouette(coverage, width / side, height / side);
    return new Figure(silhouette, true, tinting, { bitmap, middle, side });
  }

  /** Made on first use: a flat logo never needs it. */
  get relief(): DataTexture {
    if (this.reliefTexture) return this.reliefTexture;
    const { distances } = this.silhouette;
    const relief =
      reliefs.get(this.silhouette) ?? Uint16Array.from(reliefOf(distances), DataUtils.toHalfFloat);
    reliefs.set(this.silhouette, relief);
    // Every WebGL 2 device can filter half floats. Filtering full floats needs an extension.
    const texture = new DataTexture(
      relief,
      distances.columns,
      distances.rows,
      RGBAFormat,
      HalfFloatType,
    );
    texture.minFilter = texture.magFilter = LinearFilter;
    texture.needsUpdate = true;
    return (this.reliefTexture = texture);
  }

  formWith(points: number): { mould: Mould; warp: Warp } {
    if (this.form?.mould.points === points) return this.form;
    const mould = new Mould(this.silhouette, points);
    return (this.form = { mould, warp: new Warp(mould) });
  }

  dispose(): void {
    this.picture?.dispose();
    this.reliefTexture?.dispose();
  }
}
