import { DstAlphaFactor } from 'three';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import { Brush } from './brush.js';
import type { Lens } from './lens.js';
import pictureShader from './picture.vert.glsl';
import fragmentShader from './pool.frag.glsl';
import vertexShader from './pool.vert.glsl';

/** Light must not spill off the table, so it shows only where something is drawn already. */
const ON_THE_TABLE = { blendSrc: DstAlphaFactor };

/** Soft ellipses of light or shade on the floor. They are large, so they read no texture. */
export class Pools extends Brush {
  constructor(lens: Lens) {
    const vertex = pictureShader + vertexShader;
    super(new ShaderMesh(vertex, fragmentShader, lens.uniforms, ON_THE_TABLE), { paint: 4 });
  }

  put(x: number, y: number, halfWidth: number, halfHeight: number): void {
    const start = this.addRectangle(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
    this.corners.set(this.paint, start + 2);
    this.spread(start);
  }
}
