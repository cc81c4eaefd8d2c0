import { BufferAttribute, BufferGeometry, type IUniform } from 'three';
import type { Extent } from '../../../geometry/extent.js';
import type { Rgba } from '../../../params/param.js';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import { VertexBuffer } from '../../../stage/vertex-buffer.js';
import type { Body } from '../sim/body.js';
import { Field } from '../sim/field.js';
import type { Point } from '../sim/plane.js';
import type { Warp } from '../sim/warp.js';
import faceShader from './face.glsl';
import type { Figure } from './figure.js';
import glossShader from './gloss.glsl';
import fragmentShader from './jelly.frag.glsl';
import vertexShader from './jelly.vert.glsl';
import { Sheet, VERTEX_FLOATS } from './sheet.js';

/** What a skin is built for. Anything else can change without a new one. */
export interface Tailoring {
  copies: number;
  cells: number;
  /** What is drawn beyond the silhouette, as a share of its size. */
  margin: number;
  hasFace: boolean;
  hasGloss: boolean;
  hasOutline: boolean;
}

/** The widest outline that fits around a cut-out, as a share of its size. */
export function widestOutline({ silhouette }: Figure): number {
  return 0.7 * Field.marginAround(silhouette.width, silhouette.height);
}

/** All bodies of one figure, as one mesh. */
export class Skin {
  readonly mesh: ShaderMesh;
  readonly outlineWidth = { value: 0 };
  bodies: Body[] = [];
  private readonly sheet: Sheet;
  private readonly vertices: VertexBuffer;
  private readonly tints: BufferAttribute;

  constructor(
    figure: Figure,
    readonly warp: Warp,
    readonly tailoring: Tailoring,
    sharedUniforms: Record<string, IUniform>,
  ) {
    const { copies, cells, margin, hasFace, hasGloss, hasOutline } = tailoring;
    const { silhouette, isCutOut, tinting, crop } = figure;
    const { points, triangles } = (this.sheet = new Sheet(silhouette, warp, cells, margin));
    const spots = new Float32Array(2 * copies * points.length);
    const corners = new Uint32Array(copies * triangles.length);
    const flatPoints = points.flat();
    for (let copy = 0; copy < copies; copy++) {
      spots.set(flatPoints, copy * flatPoints.length);
      corners.set(
        triangles.map((corner) => corner + copy * points.length),
        copy * triangles.length,
      );
    }
    this.vertices = new VertexBuffer(new Float32Array(copies * points.length * VERTEX_FLOATS), {
      place: 2,
      warpSlopes: 4,
      expression: 4,
    });
    this.tints = new BufferAttribute(new Uint8Array(4 * copies * points.length), 4, true);
    const geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(corners, 1))
      .setAttribute('restSpot', new BufferAttribute(spots, 2))
      .setAttribute('dealtColor', this.tints);

    const hasRelief = !silhouette.isDisc && (!isCutOut || hasGloss || hasOutline);
    const { width = 1, height = 1 } = crop?.bitmap ?? {};
    const uniforms = {
      ...sharedUniforms,
      outlineWidth: this.outlineWidth,
      picture: { value: figure.picture ?? null },
      cropMiddle: { value: crop ? [crop.middle[0] / width, crop.middle[1] / height] : [0, 0] },
      cropSize: { value: crop ? [crop.side / width, crop.side / height] : [0, 0] },
      relief: { value: hasRelief ? figure.relief : null },
      reliefSize: { value: [silhouette.distances.width, silhouette.distances.height] },
    };
    const defines = {
      PICTURE: !!crop,
      CUT_OUT: isCutOut,
      FILLED: tinting === 'fill',
      TINTED: tinting === 'picture',
      RELIEF: hasRelief,
      DISC: silhouette.isDisc,
      FACE: hasFace,
      GLOSS: hasGloss,
      OUTLINE: hasOutline,
    };
    const shader = [faceShader, glossShader, fragmentShader].join('\n');
    this.mesh = new ShaderMesh(vertexShader, shader, uniforms, { defines });
    this.mesh.setGeometry(this.vertices.attachTo(geometry));
  }

  tint(copy: number, color: Rgba): void {
    const { length } = this.sheet.points;
    for (let at = copy * length; at < (copy + 1) * length; at++) this.tints.setXYZW(at, ...color);
    this.tints.needsUpdate = true;
  }

  /** Faces look towards `sight`, or else where they are going. */
  update(blend: number, moving: Extent, sight?: Point): void {
    const vertices = this.vertices.array;
    const length = this.sheet.points.length * VERTEX_FLOATS;
    for (let copy = 0; copy < this.bodies.length; copy++) {
      const body = this.bodies[copy];
      this.sheet.drape(body, blend, vertices, copy * length);
      if (!this.tailoring.hasFace) continue;
      const towardsX = sight && !body.grips ? sight[0] - body.x : 0.15 * body.velocityX;
      const towardsY = sight && !body.grips ? sight[1] - body.y : 0.15 * body.velocityY;
      const scale = 1 / Math.sqrt(towardsX ** 2 + towardsY ** 2 + (0.6 * body.size) ** 2);
      for (let at = copy * length + 6; at < (copy + 1) * length; at += VERTEX_FLOATS) {
        vertices[at] = scale * (body.cos * towardsX + body.sin * towardsY);
        vertices[at + 1] = scale * (body.cos * towardsY - body.sin * towardsX);
        vertices[at + 2] = body.surprise;
        vertices[at + 3] = body.wince;
      }
    }
    moving.addVertices(vertices, VERTEX_FLOATS, this.vertices.count);
    this.vertices.upload();
  }

  dispose(): void {
    this.mesh.dispose();
  }
}
