import { Vector4, type IUniform } from 'three';
import type { Bounds } from '../../../../geometry/bounds.js';
import { CachedLayer, FULL_FRAME } from '../../../../stage/cached-layer.js';
import type { Frame } from '../../../../stage/effect.js';
import { AttributelessMesh } from '../attributeless-mesh.js';
import fragmentShader from './resting-shapes.frag.glsl';
import vertexShader from './resting-shapes.vert.glsl';

/** Without a GPU, a stored picture of shapes at rest costs far less than a triangle for each star. */
export class RestingShapes {
  private readonly layer = new CachedLayer();
  private readonly uniforms = {
    picture: { value: this.layer.texture },
    area: { value: new Vector4() },
    shimmerPhase: { value: 0 },
  };
  private readonly mesh: AttributelessMesh;
  private storedKey?: unknown;

  constructor(sharedUniforms: Record<string, IUniform>) {
    this.mesh = new AttributelessMesh(vertexShader, fragmentShader, {
      ...sharedUniforms,
      ...this.uniforms,
    });
  }

  /** `drawStars` is called again only for another `key` or size. `bounds` is in CSS px. */
  draw(
    frame: Frame,
    key: unknown,
    { left, top, right, bottom }: Bounds,
    shimmerPhase: number,
    drawStars: () => void,
  ): void {
    const { layer, uniforms } = this;
    if (!layer.fit(frame) || key !== this.storedKey)
      layer.repaint(frame.renderer, FULL_FRAME, drawStars);
    this.storedKey = key;
    uniforms.area.value.set(left, top, right - left, bottom - top).multiplyScalar(frame.pixelRatio);
    uniforms.shimmerPhase.value = shimmerPhase;
    this.mesh.draw(frame.renderer, 2);
  }

  invalidate(): void {
    this.storedKey = undefined;
  }

  dispose(): void {
    this.layer.dispose();
    this.mesh.dispose();
  }
}
