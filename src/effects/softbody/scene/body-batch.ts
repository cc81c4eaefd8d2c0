import { BufferAttribute, BufferGeometry, type IUniform } from 'three';
import type { Extent } from '../../../geometry/extent.js';
import type { Rgba } from '../../../params/param.js';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import { VertexBuffer } from '../../../stage/vertex-buffer.js';
import type { Body } from '../sim/body.js';
import { ScalarField } from '../sim/scalar-field.js';
import type { Point } from '../sim/polygon.js';
import type { ThinPlateSpline } from '../sim/thin-plate-spline.js';
import faceShader from './face.glsl';
import type { Appearance } from './appearance.js';
import glossShader from './gloss.glsl';
import fragmentShader from './jelly.frag.glsl';
import vertexShader from './jelly.vert.glsl';
import { DeformedGrid, VERTEX_FLOATS } from './deformed-grid.js';

/** What a batch's geometry and shader depend on. A change in any of these needs a new batch. */
export interface BatchOptions {
  copies: number;
  cells: number;
  /** How far the grid extends beyond the silhouette, as a fraction of its size. */
  margin: number;
  hasFace: boolean;
  hasGloss: boolean;
  hasOutline: boolean;
}

/** The widest outline that fits around a cut-out, as a fraction of its size. */
export function maxOutlineWidth({ silhouette }: Appearance): number {
  return 0.7 * ScalarField.marginAround(silhouette.width, silhouette.height);
}

/** All bodies with one appearance, merged into one mesh. */
export class BodyBatch {
  readonly mesh: ShaderMesh;
  readonly outlineWidth = { value: 0 };
  bodies: Body[] = [];
  private readonly grid: DeformedGrid;
  private readonly vertices: VertexBuffer;
  private readonly colors: BufferAttribute;

  constructor(
    appearance: Appearance,
    readonly spline: ThinPlateSpline,
    readonly options: BatchOptions,
    sharedUniforms: Record<string, IUniform>,
  ) {
    const { copies, cells, margin, hasFace, hasGloss, hasOutline } = options;
    const { silhouette, isCutOut, tinting, crop } = appearance;
    const { points, triangles } = (this.grid = new DeformedGrid(silhouette, spline, cells, margin));
    const restPositions = new Float32Array(2 * copies * points.length);
    const indices = new Uint32Array(copies * triangles.length);
    const flatPoints = points.flat();
    for (let copy = 0; copy < copies; copy++) {
      restPositions.set(flatPoints, copy * flatPoints.length);
      indices.set(
        triangles.map((vertex) => vertex + copy * points.length),
        copy * triangles.length,
      );
    }
    this.vertices = new VertexBuffer(new Float32Array(copies * points.length * VERTEX_FLOATS), {
      position: 2,
      deformationGradient: 4,
      expression: 4,
    });
    this.colors = new BufferAttribute(new Uint8Array(4 * copies * points.length), 4, true);
    const geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(indices, 1))
      .setAttribute('restPosition', new BufferAttribute(restPositions, 2))
      .setAttribute('bodyColor', this.colors);

    const hasNormalMap = !silhouette.isDisc && (!isCutOut || hasGloss || hasOutline);
    const { width = 1, height = 1 } = crop?.bitmap ?? {};
    const uniforms = {
      ...sharedUniforms,
      outlineWidth: this.outlineWidth,
      image: { value: appearance.image ?? null },
      cropCenter: { value: crop ? [crop.center[0] / width, crop.center[1] / height] : [0, 0] },
      cropSize: { value: crop ? [crop.side / width, crop.side / height] : [0, 0] },
      normalMap: { value: hasNormalMap ? appearance.normalMap : null },
      normalMapSize: { value: [silhouette.distances.width, silhouette.distances.height] },
    };
    const defines = {
      IMAGE: !!crop,
      CUT_OUT: isCutOut,
      FILLED: tinting === 'fill',
      TINTED: tinting === 'image',
      NORMAL_MAP: hasNormalMap,
      DISC: silhouette.isDisc,
      FACE: hasFace,
      GLOSS: hasGloss,
      OUTLINE: hasOutline,
    };
    const shader = [faceShader, glossShader, fragmentShader].join('\n');
    this.mesh = new ShaderMesh(vertexShader, shader, uniforms, { defines });
    this.mesh.setGeometry(this.vertices.attachTo(geometry));
  }

  setColor(copy: number, color: Rgba): void {
    const { length } = this.grid.points;
    for (let i = copy * length; i < (copy + 1) * length; i++) this.colors.setXYZW(i, ...color);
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

  dispose(): void {
    this.mesh.dispose();
  }
}
