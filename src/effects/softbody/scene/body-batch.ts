import { BufferAttribute, BufferGeometry, type IUniform } from 'three';
import type { Extent } from '../../../geometry/extent.js';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import { VertexBuffer } from '../../../stage/vertex-buffer.js';
import type { Body } from '../sim/body.js';
import { ScalarField } from '../sim/scalar-field.js';
import type { Point } from '../sim/polygon.js';
import type { ThinPlateSpline } from '../sim/thin-plate-spline.js';
import faceShader from './face.glsl';
import type { Appearance } from './appearance.js';
import fragmentShader from './body.frag.glsl';
import vertexShader from './body.vert.glsl';
import { writeNeighborLight } from './neighbor-light.js';
import studioShader from './studio.glsl';
import { DeformedGrid, VERTEX_FLOATS } from './deformed-grid.js';

/** What a batch's geometry and shader depend on. A change in any of these needs a new batch. */
export interface BatchOptions {
  copies: number;
  cells: number;
  /** How far the grid extends beyond the silhouette, as a fraction of its size. */
  margin: number;
  /** How much further it extends at high quality, for a shadow that only that level draws. */
  halo: number;
  hasFace: boolean;
  hasGloss: boolean;
  hasOutline: boolean;
  hasDropShadow: boolean;
  /** The material has a colour of its own, in place of the image's. */
  isColorless: boolean;
  materialShader: string;
}

/** The widest outline that fits around a cut-out, as a fraction of its size. */
export function maxOutlineWidth({ silhouette }: Appearance): number {
  return 0.7 * ScalarField.marginAround(silhouette.width, silhouette.height);
}

/** A picture or a label takes less of the material than a plain colour, so that it stays clear. */
const PICTURE_DEPTH = 0.72;

/** All bodies with one appearance, merged into one mesh. */
export class BodyBatch {
  readonly mesh: ShaderMesh;
  readonly outlineWidth = { value: 0 };
  readonly shadowReach = { value: 0 };
  bodies: Body[] = [];
  private readonly grid: DeformedGrid;
  private readonly vertices: VertexBuffer;
  private readonly colors: BufferAttribute;
  private readonly neighborLight: VertexBuffer;

  constructor(
    appearance: Appearance,
    readonly spline: ThinPlateSpline,
    readonly options: BatchOptions,
    sharedUniforms: Record<string, IUniform>,
  ) {
    const { copies, cells, margin, hasFace, hasGloss, hasOutline, hasDropShadow } = options;
    const { silhouette, isCutOut, isInflated, isMonochrome, tinting, crop } = appearance;
    this.grid = new DeformedGrid(silhouette, spline, cells, margin, options.halo);
    const { points, triangles, haloTriangles } = this.grid;
    const restPositions = new Float32Array(2 * copies * points.length);
    const indices = new Uint32Array(copies * (haloTriangles.length + triangles.length));
    const flatPoints = points.flat();
    for (let copy = 0; copy < copies; copy++) {
      const shifted = (vertex: number): number => vertex + copy * points.length;
      restPositions.set(flatPoints, copy * flatPoints.length);
      // The halos come first, so that a draw range can leave them out.
      indices.set(haloTriangles.map(shifted), copy * haloTriangles.length);
      indices.set(triangles.map(shifted), copies * haloTriangles.length + copy * triangles.length);
    }
    this.vertices = new VertexBuffer(new Float32Array(copies * points.length * VERTEX_FLOATS), {
      position: 2,
      deformationGradient: 4,
      expression: 4,
    });
    this.colors = new BufferAttribute(new Uint8Array(4 * copies * points.length), 4, true);
    this.neighborLight = new VertexBuffer(new Float32Array(4 * copies * points.length), {
      neighborLight: 4,
    });
    const geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(indices, 1))
      .setAttribute('restPosition', new BufferAttribute(restPositions, 2))
      .setAttribute('fillColor', this.colors);

    const hasNormalMap = !silhouette.isDisc && (!isCutOut || isInflated || hasGloss || hasOutline);
    const { width = 1, height = 1 } = crop?.bitmap ?? {};
    const detailMap = hasGloss ? appearance.detailMap : undefined;
    const isPicture = crop && tinting !== 'image' && !isMonochrome && !detailMap;
    const uniforms = {
      ...sharedUniforms,
      outlineWidth: this.outlineWidth,
      materialDepth: { value: isPicture ? PICTURE_DEPTH : 1 },
      shadowReach: this.shadowReach,
      image: { value: isInflated ? null : (appearance.image ?? null) },
      cropCenter: { value: crop ? [crop.center[0] / width, crop.center[1] / height] : [0, 0] },
      cropSize: { value: crop ? [crop.side / width, crop.side / height] : [0, 0] },
      normalMap: { value: hasNormalMap ? appearance.normalMap : null },
      detailMap: { value: detailMap ?? null },
      normalMapSize: { value: [silhouette.distances.width, silhouette.distances.height] },
    };
    const defines = {
      IMAGE: !!crop && !isInflated,
      COLORLESS: options.isColorless,
      DROP_SHADOW: hasDropShadow,
      CUT_OUT: isCutOut,
      FILLED: tinting === 'fill',
      TINTED: tinting === 'image',
      NORMAL_MAP: hasNormalMap,
      DETAILS: !!detailMap,
      DISC: silhouette.isDisc,
      FACE: hasFace,
      GLOSS: hasGloss,
      OUTLINE: hasOutline,
    };
    const shader = [faceShader, studioShader, options.materialShader, fragmentShader].join('\n');
    this.mesh = new ShaderMesh(vertexShader, shader, uniforms, { defines });
    this.mesh.setGeometry(this.neighborLight.attachTo(this.vertices.attachTo(geometry)));
  }

  setColor(copy: number, [red, green, blue, alpha = 1]: readonly number[]): void {
    const { length } = this.grid.points;
    for (let i = copy * length; i < (copy + 1) * length; i++)
      this.colors.setXYZW(i, red, green, blue, alpha);
    this.colors.needsUpdate = true;
  }

  /** Faces look at `gazeTarget`, or else in their direction of travel. */
  update(blend: number, moving: Extent, gazeTarget?: Point): void {
    const vertices = this.vertices.array;
    const length = this.grid.points.length * VERTEX_FLOATS;
    for (let copy = 0; copy < this.bodies.length; copy++) {
      const body = this.bodies[copy];
      this.grid.deform(body, blend, vertices, copy * length);
      if (!this.options.hasFace) continue;
      const towardsX =
        gazeTarget && !body.jointCount ? gazeTarget[0] - body.x : 0.15 * body.velocityX;
      const towardsY =
        gazeTarget && !body.jointCount ? gazeTarget[1] - body.y : 0.15 * body.velocityY;
      const scale = 1 / Math.sqrt(towardsX ** 2 + towardsY ** 2 + (0.6 * body.size) ** 2);
      for (let i = copy * length + 6; i < (copy + 1) * length; i += VERTEX_FLOATS) {
        vertices[i] = scale * (body.cos * towardsX + body.sin * towardsY);
        vertices[i + 1] = scale * (body.cos * towardsY - body.sin * towardsX);
        vertices[i + 2] = body.surprise;
        vertices[i + 3] = body.wince;
      }
    }
    moving.addVertices(vertices, VERTEX_FLOATS, this.vertices.count);
    this.vertices.upload();
  }

  /** Call it after `update()`, with every body's colour, or with none at low quality. */
  updateLight(colors?: ReadonlyMap<Body, readonly number[]>): void {
    const isLit = !!colors && this.options.hasGloss;
    this.mesh.setDefine('HIGH_QUALITY', isLit);
    const { halo, copies } = this.options;
    if (halo) {
      this.mesh.setDefine('DROP_SHADOW', isLit);
      this.mesh.geometry.setDrawRange(
        isLit ? 0 : copies * this.grid.haloTriangles.length,
        Infinity,
      );
    }
    if (!isLit) return;
    const { length } = this.grid.points;
    this.bodies.forEach((body, copy) => {
      const vertices = this.vertices.array.subarray(copy * length * VERTEX_FLOATS);
      const light = this.neighborLight.array.subarray(4 * copy * length, 4 * (copy + 1) * length);
      writeNeighborLight(body, colors, vertices, light);
    });
    this.neighborLight.upload();
  }

  dispose(): void {
    this.mesh.dispose();
  }
}
