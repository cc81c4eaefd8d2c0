import { BufferAttribute, type IUniform, type Vector2, type WebGLRenderer } from 'three';
import { render, ShaderMesh } from '../../../stage/shader-mesh.js';
import { floatsPerVertex, VertexBuffer } from '../../../stage/vertex-buffer.js';
import brightStarShader from './bright-star.glsl';
import cloudShader from './clouds.glsl';
import nebulaShader from './nebula.glsl';
import fragmentShader from './sky.frag.glsl';
import vertexShader from './sky.vert.glsl';

const LAYOUT = { position: 2, vertexCoord: 4, vertexTint: 4, vertexDust: 1, vertexBandCoord: 4 };
const STRIDE = floatsPerVertex(LAYOUT);

/**
 * The nebula or the bright stars. Without a GPU, each program and each line of a vertex shader delays
 * the first frame. So the two share one program, and their few vertices are computed on the CPU.
 */
export class SkyMesh extends ShaderMesh {
  private readonly vertices: VertexBuffer;

  constructor(
    indices: Uint32Array,
    private readonly sizePixels: Vector2,
    uniforms: Record<string, IUniform>,
  ) {
    super(vertexShader, cloudShader + nebulaShader + brightStarShader + fragmentShader, uniforms);
    this.vertices = new VertexBuffer(new Float32Array(STRIDE * (Math.max(...indices) + 1)), LAYOUT);
    this.vertices.attachTo(this.geometry).setIndex(new BufferAttribute(indices, 1));
  }

  /** `x` and `y` are in device pixels. `values` are the attributes that follow the position. */
  setVertex(index: number, x: number, y: number, values: number[]): void {
    const { array } = this.vertices;
    array[index * STRIDE] = (2 * x) / this.sizePixels.x - 1;
    array[index * STRIDE + 1] = 1 - (2 * y) / this.sizePixels.y;
    array.set(values, index * STRIDE + 2);
  }

  draw(renderer: WebGLRenderer): void {
    this.vertices.upload();
    render(renderer, this);
  }
}
