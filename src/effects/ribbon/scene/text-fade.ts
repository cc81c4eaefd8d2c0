import { DataTexture, LinearFilter, MathUtils, RedFormat, Vector4, ZeroFactor } from 'three';
import type { View } from '../../../bridge/protocol.js';
import type { Bounds } from '../../../geometry/bounds.js';
import { Extent } from '../../../geometry/extent.js';
import type { Frame } from '../../../stage/effect.js';
import { render, ShaderMesh } from '../../../stage/shader-mesh.js';
import { VertexBuffer } from '../../../stage/vertex-buffer.js';
import fragmentShader from './text-fade.frag.glsl';
import vertexShader from './text-fade.vert.glsl';

const { clamp, smootherstep } = MathUtils;

/** Even a black or a white band then leaves body text its contrast. */
const MAX_FADE = 0.86;
const MAX_TEXELS = 30_000;
const MAX_SIDE = 2048;
const TEXELS_PER_FEATHER = 10;
const CORNERS = [0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1];

/** Fades the band that is already drawn, wherever it lies behind the page's content. */
export class TextFade {
  private readonly uniforms = {
    mask: { value: null as DataTexture | null },
    area: { value: new Vector4() },
    strength: { value: 0 },
  };
  private readonly mesh = new ShaderMesh(vertexShader, fragmentShader, this.uniforms, {
    blendSrc: ZeroFactor,
  });
  private readonly bounds = new Extent();
  private obstacles?: readonly Bounds[];

  constructor() {
    new VertexBuffer(Float32Array.from(CORNERS), { corner: 2 }).attachTo(this.mesh.geometry);
    this.mesh.geometry.setDrawRange(0, CORNERS.length / 2);
  }

  /** `strength` is from 0 to 1. */
  draw(
    { renderer, tile }: Frame,
    view: View,
    obstacles: readonly Bounds[],
    strength: number,
  ): void {
    if (obstacles !== this.obstacles) this.paintMask((this.obstacles = obstacles), view);
    const { left, top, right, bottom } = this.bounds;
    const { height } = tile ?? view;
    this.uniforms.area.value.set(
      left / view.width,
      (top - (tile?.top ?? 0)) / height,
      (right - left) / view.width,
      (bottom - top) / height,
    );
    this.uniforms.strength.value = MAX_FADE * strength;
    render(renderer, this.mesh);
  }

  dispose(): void {
    this.uniforms.mask.value?.dispose();
    this.mesh.dispose();
  }

  private paintMask(obstacles: readonly Bounds[], view: View): void {
    const feather = clamp(0.3 * Math.min(view.width, view.height), 48, 150);
    const bounds = this.bounds.clear();
    for (const { left, top, right, bottom } of obstacles) {
      bounds.addPoint(left, top, feather);
      bounds.addPoint(right, bottom, feather);
    }
    const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
    const texel = Math.max(feather / TEXELS_PER_FEATHER, Math.sqrt((width * height) / MAX_TEXELS));
    const [columns, rows] = [width, height].map((side) =>
      Math.min(MAX_SIDE, Math.ceil(side / texel)),
    );
    const texels = new Uint8Array(columns * rows);
    for (let row = 0; row < rows; row++) {
      const y = bounds.top + ((row + 0.5) * height) / rows;
      for (const { left, top, right, bottom } of obstacles) {
        const down = Math.max(top - y, y - bottom, 0);
        for (let column = 0; column < columns && down < feather; column++) {
          const x = bounds.left + ((column + 0.5) * width) / columns;
          const distance = Math.sqrt(Math.max(left - x, x - right, 0) ** 2 + down ** 2);
          const at = row * columns + column;
          texels[at] = Math.max(texels[at], 255 * (1 - smootherstep(distance, 0, feather)));
        }
      }
    }
    const mask = new DataTexture(texels, columns, rows, RedFormat);
    mask.minFilter = mask.magFilter = LinearFilter;
    mask.needsUpdate = true;
    this.uniforms.mask.value?.dispose();
    this.uniforms.mask.value = mask;
  }
}
