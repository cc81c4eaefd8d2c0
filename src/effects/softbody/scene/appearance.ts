import {
  DataTexture,
  DataUtils,
  HalfFloatType,
  LinearFilter,
  LinearMipmapNearestFilter,
  RGBAFormat,
  type Texture,
} from 'three';
import { createTexture } from '../../../stage/texture.js';
import { RestShape } from '../sim/rest-shape.js';
import type { Point } from '../sim/polygon.js';
import { computeNormalMap } from '../sim/normal-map.js';
import type { ScalarField } from '../sim/scalar-field.js';
import { plainSilhouette, type PlainShape, type Silhouette } from '../sim/silhouette.js';
import { ThinPlateSpline } from '../sim/thin-plate-spline.js';

/** The square of a bitmap that maps onto the silhouette, in the bitmap's pixels. */
export interface Crop {
  bitmap: ImageBitmap;
  center: Point;
  side: number;
}

/** How a body uses its entry of `colors`: not at all, behind the image, or in place of the image's colour. */
export type Tinting = 'none' | 'fill' | 'image';

interface SimulationData {
  restShape: RestShape;
  spline: ThinPlateSpline;
}

const simulationData = new WeakMap<Silhouette | Appearance, SimulationData>();
const plainSilhouettes = new Map<PlainShape, Silhouette>();
const normalMaps = new WeakMap<ScalarField, Uint16Array>();

function createNormalMap(distances: ScalarField): DataTexture {
  const data =
    normalMaps.get(distances) ??
    new Uint16Array(computeNormalMap(distances).map((value) => DataUtils.toHalfFloat(value)));
  normalMaps.set(distances, data);
  // Every WebGL 2 device can filter half floats. Filtering full floats needs an extension.
  const texture = new DataTexture(
    data,
    distances.columns,
    distances.rows,
    RGBAFormat,
    HalfFloatType,
  );
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/** The silhouette and textures that all copies of a body share. */
export class Appearance {
  readonly image?: Texture;
  /** The light that it throws on its neighbours and the floor, where that is not its entry of `colors`. */
  meanColor?: number[];
  /** A logo in one black, grey or white. */
  isMonochrome = false;
  /** A rounded letter, which is drawn from its silhouette and not from its image. */
  isInflated = false;
  /** The signed distance to what lies on a logo's base colour, which is inflated on its own. */
  details?: ScalarField;
  private normalMapTexture?: DataTexture;
  private detailMapTexture?: DataTexture;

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

  /** Created on first use, because a logo without gloss or outline does not need it. */
  get normalMap(): DataTexture {
    return (this.normalMapTexture ??= createNormalMap(this.silhouette.distances));
  }

  get detailMap(): DataTexture | undefined {
    return (this.detailMapTexture ??= this.details && createNormalMap(this.details));
  }

  restShapeWith(points: number): SimulationData {
    // A plain silhouette is shared by tags with any number of points.
    const owner = this.isCutOut ? this.silhouette : this;
    const known = simulationData.get(owner);
    if (known?.restShape.points === points) return known;
    const restShape = new RestShape(this.silhouette, points);
    const data = { restShape, spline: new ThinPlateSpline(restShape) };
    simulationData.set(owner, data);
    return data;
  }

  dispose(): void {
    this.image?.dispose();
    this.normalMapTexture?.dispose();
    this.detailMapTexture?.dispose();
  }
}
