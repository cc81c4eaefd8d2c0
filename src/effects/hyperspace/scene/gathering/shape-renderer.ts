import { Matrix3, Vector2, type IUniform, type Texture } from 'three';
import { isCompilePass } from '../../../../stage/compile-pass.js';
import type { Frame } from '../../../../stage/effect.js';
import type { PointerWake } from '../../sim/gathering/pointer-wake.js';
import { AttributelessMesh } from '../attributeless-mesh.js';
import starFragmentShader from '../stars.frag.glsl';
import streakShader from '../streak.glsl';
import starVertexShader from './gathered-stars.vert.glsl';
import glowFragmentShader from './shape-glow.frag.glsl';
import glowVertexShader from './shape-glow.vert.glsl';
import type { ShapeTextures } from './shape-library.js';

const MAX_STREAKS = 1400;
/** CSS px around the pointer in which stars are pushed away. */
export const WAKE_RADIUS = 64;

export interface PlacedShape {
  textures: ShapeTextures;
  /** From the shape's own coordinates to CSS px of the box. */
  placement: Matrix3;
}

/** Stars on their way to a shape, from another or else from the field. At a `blend` of 1 they are there. */
export interface Flow {
  from?: PlacedShape;
  to: PlacedShape;
  blend: number;
}

/** What holds for all shapes in one frame. */
export interface ShapeConditions {
  /** The fraction of each shape's stars to draw. Fewer are drawn larger. */
  detail: number;
  /** The stars of all shapes that show. */
  totalStars: number;
  shimmerPhase: number;
  warp: number;
  opacity: number;
  glowStrength: number;
  wake: PointerWake;
}

const createShapeUniforms = (): {
  stars: IUniform<Texture | null>;
  placement: IUniform<Matrix3>;
  sampling: IUniform<Vector2>;
} => ({
  stars: { value: null },
  placement: { value: new Matrix3() },
  sampling: { value: new Vector2() },
});

/** Draws the stars of shapes, and the bloom behind them. */
export class ShapeRenderer {
  private readonly from = createShapeUniforms();
  private readonly to = createShapeUniforms();
  private readonly uniforms = {
    fromStars: this.from.stars,
    fromPlacement: this.from.placement,
    fromSampling: this.from.sampling,
    toStars: this.to.stars,
    toPlacement: this.to.placement,
    toSampling: this.to.sampling,
    shimmerPhase: { value: 0 },
    opacity: { value: 1 },
    isFromField: { value: 1 },
    blend: { value: 0 },
    streakingFraction: { value: 1 },
    warp: { value: 0 },
    impulses: { value: null as Float32Array | null },
    pixelRatio: { value: 1 },
    wakeRadius: { value: 1 },
    placement: { value: new Matrix3() },
    glowScale: { value: [1, 1] },
    litArea: { value: [0, 0, 1, 1] },
    glowTexels: { value: null as Texture | null },
    strength: { value: 0 },
  };
  /** Without a GPU every branch of a shader runs, so each state has only the code that it needs. */
  private readonly stars: Record<'resting' | 'arriving' | 'disturbed', AttributelessMesh>;
  private readonly glow: AttributelessMesh;

  constructor(sharedUniforms: Record<string, IUniform>) {
    const uniforms = { ...sharedUniforms, ...this.uniforms };
    const createStars = (...defines: string[]): AttributelessMesh => {
      const mesh = new AttributelessMesh(
        streakShader + starVertexShader,
        starFragmentShader,
        uniforms,
      );
      for (const name of defines) mesh.setDefine(name, true);
      return mesh;
    };
    this.stars = {
      resting: createStars(),
      arriving: createStars('MOVING'),
      disturbed: createStars('MOVING', 'DISTURBED'),
    };
    this.glow = new AttributelessMesh(glowVertexShader, glowFragmentShader, uniforms);
  }

  drawGlow(
    frame: Frame,
    { from, to, blend }: Flow,
    { glowStrength, opacity, warp }: ShapeConditions,
  ): void {
    const strength = glowStrength * opacity * (1 - warp) ** 4;
    if (from) this.drawGlowOf(frame, from, strength * (1 - blend) ** 4);
    this.drawGlowOf(frame, to, strength * blend ** 4);
  }

  drawStars(
    { renderer, pixelRatio }: Frame,
    { from, to, blend }: Flow,
    conditions: ShapeConditions,
  ): void {
    const { uniforms } = this;
    const { detail, totalStars, shimmerPhase, warp, opacity, wake } = conditions;
    const count = Math.ceil(
      detail * Math.max(to.textures.shape.count, from?.textures.shape.count ?? 0),
    );
    for (const [{ textures, placement }, target] of [
      [from ?? to, this.from],
      [to, this.to],
    ] as const) {
      const { shape } = textures;
      const width = pixelRatio * Math.hypot(placement.elements[0], placement.elements[3]);
      const stride = shape.count / count;
      target.stars.value = textures.stars;
      target.placement.value.makeScale(pixelRatio, pixelRatio).multiply(placement);
      target.sampling.value.set(stride, shape.spacing * width * Math.sqrt(Math.max(1, stride)));
    }
    uniforms.shimmerPhase.value = shimmerPhase;
    uniforms.opacity.value = opacity;
    uniforms.isFromField.value = from ? 0 : 1;
    uniforms.blend.value = blend;
    uniforms.streakingFraction.value = MAX_STREAKS / (detail * totalStars);
    uniforms.warp.value = warp;
    uniforms.impulses.value = wake.impulses;
    uniforms.pixelRatio.value = pixelRatio;
    uniforms.wakeRadius.value = WAKE_RADIUS * pixelRatio;
    const isDisturbed = !!from || warp > 0 || wake.isActive;
    const state = isDisturbed ? 'disturbed' : blend < 1 ? 'arriving' : 'resting';
    // All are compiled ahead, so that none stalls the frame in which it is first needed.
    if (isCompilePass()) for (const mesh of Object.values(this.stars)) mesh.draw(renderer, count);
    else if (blend > 0) this.stars[state].draw(renderer, count);
  }

  dispose(): void {
    for (const mesh of [...Object.values(this.stars), this.glow]) mesh.dispose();
  }

  private drawGlowOf(
    { renderer, pixelRatio }: Frame,
    { textures, placement }: PlacedShape,
    strength: number,
  ): void {
    const { uniforms } = this;
    if (strength < 0.01 && !isCompilePass()) return;
    uniforms.placement.value.makeScale(pixelRatio, pixelRatio).multiply(placement);
    uniforms.glowScale.value = textures.glowScale;
    uniforms.litArea.value = textures.litArea;
    uniforms.glowTexels.value = textures.glow;
    uniforms.strength.value = strength;
    this.glow.draw(renderer, 2);
  }
}
