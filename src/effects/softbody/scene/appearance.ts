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
import { RestShape } from '../sim/rest-shape.js';
import type { Point } from '../sim/polygon.js';
import { computeNormalMap } from '../sim/normal-map.js';
import { plainSilhouette, type PlainShape, type Silhouette } from '../sim/silhouette.js';
import { ThinPlateSpline } from '../sim/thin-plate-spline.js';
import { alphaCoverage } from './image-analysis.js';

/** The square of a bitmap that maps onto the silhouette, in the bitmap's pixels. */
export interface Crop {
  bitmap: ImageBitmap;
  center: Point;
  side: number;
}

/** How a body uses its entry of `colors`: not at all, behind the image, or in place of the image's colour. */
export type Tinting = 'none' | 'fill' | 'image';

const plainSilhouettes = new Map<PlainShape, Silhouette>();
const normalMaps = new WeakMap<Silhouette, Uint16Array>();

/** The silhouette and textures that all copies of a body share. */
export class Appearance {
  readonly image?: Texture;
  private normalMapTexture?: DataTexture;
  private simulationData?: { restShape: RestShape; spline: ThinPlateSpline };

  constructor(
    readonly silhouette: Silhouette,
    /** Whether the image's alpha defines the visible edge. Otherwise the silhouette clips the image. */
    readonly isCutOut: boolean,
    readonly tinting: Tinting,
    readonly crop?: Crop,
  ) {
    this.image = crop && createTexture(crop.bitmap);
    // A letter has no detail but its edge, and one mipmap level costs half as much to sample as two.
    if (this.image && tinting !== 'none') this.image.minFilter = LinearMipmapNearestFilter;
  }

  static plain(shape: PlainShape, tinting: Tinting, crop?: Crop): Appearance {
    const silhouette = plainSilhouettes.get(shape) ?? plainSilhouette(shape);
    plainSilhouettes.set(shape, silhouette);
    return new Appearance(silhouette, false, tinting, crop);
  }

  /** Traces the image's alpha. Resolves to `undefined` if too little is visible. */
  static async cutOut(
    bitmap: ImageBitmap,
    bounds: Bounds,
    tinting: Tinting,
    resolution: number,
  ): Promise<Appearance | undefined> {
    const { traceSilhouette } = await import('../sim/contour-tracing.js');
    const coverage = alphaCoverage(bitmap, bounds, resolution);
    if (!coverage) return undefined;
    const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
    const side = Math.max(width, height);
    const center: Point = [bounds.left + width / 2, bounds.top + height / 2];
    const silhouette = traceSilhouette(coverage, width / side, height / side);
    return new Appearance(silhouette, true, tinting, { bitmap, center, side });
  }

  /** Created on first use, because a logo without gloss or outline does not need it. */
  get normalMap(): DataTexture {
    if (this.normalMapTexture) return this.normalMapTexture;
    const { distances } = this.silhouette;
    const normalMap =
      normalMaps.get(this.silhouette) ??
      new Uint16Array(computeNormalMap(distances).map((value) => DataUtils.toHalfFloat(value)));
    normalMaps.set(this.silhouette, normalMap);
    // Every WebGL 2 device can filter half floats. Filtering full floats needs an extension.
    const texture = new DataTexture(
      normalMap,
      distances.columns,
      distances.rows,
      RGBAFormat,
      HalfFloatType,
    );
    texture.minFilter = texture.magFilter = LinearFilter;
    texture.needsUpdate = true;
    return (this.normalMapTexture = texture);
  }

  restShapeWith(points: number): { restShape: RestShape; spline: ThinPlateSpline } {
    if (this.simulationData?.restShape.points === points) return this.simulationData;
    const restShape = new RestShape(this.silhouette, points);
    return (this.simulationData = { restShape, spline: new ThinPlateSpline(restShape) });
  }

  dispose(): void {
    this.image?.dispose();
    this.normalMapTexture?.dispose();
  }
}
