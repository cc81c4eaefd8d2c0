import { MathUtils, NoBlending, Vector2 } from 'three';
import type { EffectHost, Frame } from '../../../stage/effect.js';
import type { HyperspaceProtocol } from '../messages.js';
import type { Pose } from '../sim/flight.js';
import fragmentShader from './haze.frag.glsl';
import vertexShader from './haze.vert.glsl';
import { Layer } from './layer.js';
import type { Shot } from './shot.js';

const { clamp, euclideanModulo, smoothstep } = MathUtils;

const NOISE_PERIOD = 256;
const NEBULA_CELLS_PER_PASS = 0.06;
/** A patch of the tunnel brightens at most once in two cells: about once a second at warp. */
const TUNNEL_CELLS_PER_PASS = 2.6;
/** Above this `speed` the patches would flash, so they even out. */
const FASTEST_MOTTLED_SPEED = 2;

/** The nebula while cruising, the tunnel at warp, and the light at the peak of a jump. */
export class Haze {
  private readonly uniforms = {
    sectors: { value: 0 },
    rings: { value: 0 },
    scale: { value: 1 },
    nebula: { value: 0 },
    tunnel: { value: 0 },
    cover: { value: 0 },
    mottle: { value: 1 },
    flow: { value: new Vector2() },
  };
  private readonly layer: Layer;

  constructor(
    private readonly host: EffectHost<HyperspaceProtocol>,
    shot: Shot,
  ) {
    // It is drawn first, on a clear cell, so there is nothing to blend with.
    const uniforms = { ...shot.uniforms, ...this.uniforms };
    this.layer = new Layer(vertexShader, fragmentShader, uniforms, { blending: NoBlending });
  }

  draw({ renderer, pixelRatio }: Frame, pose: Pose, opacity: number): void {
    const { uniforms } = this;
    const { settings, view } = this.host;
    const halfDiagonal = Math.hypot(view.width, view.height) / 2;
    const glow = settings.glow * opacity;
    const warp = smoothstep(Math.max(pose.warp, pose.jump.rush), 0.25, 1);
    // In a thumbnail the nebula would be a smudge, at several times the cost of the stars.
    uniforms.nebula.value = glow * (1 - warp) * smoothstep(halfDiagonal, 110, 200);
    uniforms.tunnel.value = glow * warp;
    uniforms.cover.value = pose.jump.cover;
    if (uniforms.nebula.value + uniforms.tunnel.value + pose.jump.cover === 0) return;

    uniforms.scale.value = halfDiagonal * pixelRatio;
    uniforms.mottle.value = Math.min(1, FASTEST_MOTTLED_SPEED / settings.speed) ** 2;
    uniforms.flow.value.set(
      euclideanModulo(pose.passes * NEBULA_CELLS_PER_PASS, NOISE_PERIOD),
      euclideanModulo(pose.warpPasses * TUNNEL_CELLS_PER_PASS, NOISE_PERIOD),
    );
    const sectors = (uniforms.sectors.value = halfDiagonal > 200 ? 52 : 26);
    const rings = (uniforms.rings.value = clamp(Math.round(halfDiagonal / 45), 4, 12));
    this.layer.draw(renderer, 2 * sectors * rings);
  }

  dispose(): void {
    this.layer.dispose();
  }
}
