import { Extent } from '../../../geometry/extent.js';
import type { Rgba } from '../../../params/param.js';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import type { CameraUniforms } from './camera-uniforms.js';
import screenSpaceShader from './screen-space.vert.glsl';
import { QuadBatch } from './quad-batch.js';
import fragmentShader from './rounded-box.frag.glsl';
import vertexShader from './rounded-box.vert.glsl';
import signedDistanceShader from './signed-distance.frag.glsl';

/** A box with round corners and a bevelled top, in world units. */
export interface BoxShape {
  halfWidth: number;
  halfDepth: number;
  base: number;
  top: number;
  cornerRadius: number;
  bevel: number;
}

/** In CSS px. */
const ANTIALIAS_MARGIN = 1;
const outline = new Extent();

/** Bricks and the paddle. Each is one quad, so draw the far ones first. */
export class RoundedBoxBatch extends QuadBatch {
  constructor(private readonly cameraUniforms: CameraUniforms) {
    super(
      new ShaderMesh(
        screenSpaceShader + vertexShader,
        signedDistanceShader + fragmentShader,
        cameraUniforms.uniforms,
      ),
      { footprint: 4, profile: 4, vertexColor: 4 },
    );
  }

  add(x: number, z: number, shape: BoxShape, vertexColor: Rgba): void {
    const { camera } = this.cameraUniforms;
    const reachZ = shape.halfDepth / camera.stretch;
    outline.clear();
    for (let corner = 0; corner < 4; corner++) {
      const point = camera.project(
        x,
        corner & 1 ? shape.top : shape.base,
        corner & 2 ? z + reachZ : z - reachZ,
      );
      outline.addPoint(point.x - shape.halfWidth * point.scale, point.y, ANTIALIAS_MARGIN);
      outline.addPoint(point.x + shape.halfWidth * point.scale, point.y, ANTIALIAS_MARGIN);
    }
    const start = this.addRectangle(outline.left, outline.top, outline.right, outline.bottom);
    const { vertices } = this;
    vertices[start + 2] = x;
    vertices[start + 3] = z * camera.stretch;
    vertices[start + 4] = shape.halfWidth;
    vertices[start + 5] = shape.halfDepth;
    vertices[start + 6] = shape.base;
    vertices[start + 7] = shape.top;
    vertices[start + 8] = shape.cornerRadius;
    vertices[start + 9] = shape.bevel;
    vertices.set(vertexColor, start + 10);
    this.copyToAllCorners(start);
  }
}
