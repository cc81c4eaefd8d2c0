import {
  DataTexture,
  MathUtils,
  NoBlending,
  RedFormat,
  Vector2,
  type Texture,
  Vector4,
} from 'three';
import type { EffectHost, Frame } from '../../../stage/effect.js';
import type { HyperspaceProtocol } from '../messages.js';
import { NOISE_SIZE, cloudNoise } from '../sim/cloud-noise.js';
import type { FlightPose } from '../sim/flight.js';
import fragmentShader from './background-glow.frag.glsl';
import glowShader from './background-glow.glsl';
import { AttributelessMesh } from './attributeless-mesh.js';
import nebulaShader from './nebula.vert.glsl';
import type { ViewUniforms } from './view-uniforms.js';
import { IncrementalRedraw } from './incremental-redraw.js';
import tunnelShader from './tunnel.vert.glsl';

const { euclideanModulo, smoothstep } = MathUtils;

/** The amount of warp at which the nebula has gone and the tunnel begins: only one is ever drawn. */
const TUNNEL_START_WARP = 0.25;
const NEBULA_TILES_PER_CYCLE = 0.008;
/** As in nebula.vert.glsl. */
const NEBULA_TILES_PER_HALF_DIAGONAL = 0.3;
/** The tunnel's large clouds pass about once a second at warp. */
const TUNNEL_TILES_PER_CYCLE = 0.2;
/** Not a simple ratio of the above, so that the pattern does not repeat. */
const TUNNEL_TWIST_PER_CYCLE = 0.0437;
/** Above this `speed` the clouds would flash, so their contrast is lowered. */
const MAX_FULL_CONTRAST_SPEED = 2;
/** CSS px by which a cached strip of the nebula may lag before it is noticed. */
const MAX_STRIP_LAG = 3;

/** Half diagonals in CSS px. In a thumbnail the nebula is only a blur, and costs more than the stars. */
const THUMBNAIL = 110;
const SMALL_BOX = 200;

/** The nebula while cruising, the tunnel at warp, and the light at the peak of a jump. */
export class BackgroundGlow {
  private readonly uniforms = {
    viewport: { value: new Vector4() },
    grid: { value: new Vector2() },
    scale: { value: 1 },
    strength: { value: 0 },
    coverage: { value: 0 },
    cloudContrast: { value: 1 },
    flow: { value: new Vector2() },
    clouds: { value: null as Texture | null },
  };
  private readonly nebula: AttributelessMesh;
  private readonly tunnel: AttributelessMesh;
  private readonly incrementalRedraw = new IncrementalRedraw();
  private lastPose?: FlightPose;

  constructor(
    private readonly host: EffectHost<HyperspaceProtocol>,
    viewUniforms: ViewUniforms,
  ) {
    const uniforms = { ...viewUniforms.uniforms, ...this.uniforms };
    // It is drawn first, on a cleared cell, so there is nothing to blend with.
    const options = { blending: NoBlending };
    this.nebula = new AttributelessMesh(
      glowShader + nebulaShader,
      fragmentShader,
      uniforms,
      options,
    );
    this.tunnel = new AttributelessMesh(
      glowShader + tunnelShader,
      fragmentShader,
      uniforms,
      options,
    );
  }

  draw(frame: Frame, pose: FlightPose, opacity: number): void {
    const { uniforms } = this;
    const { renderer, pixelRatio } = frame;
    const { settings, view } = this.host;
    const { coverage, stretch } = pose.jump;
    const halfDiagonal = Math.hypot(view.width, view.height) / 2;
    const redrawFraction = this.redrawFraction(this.lastPose, pose, halfDiagonal);
    this.lastPose = pose;
    const warp = Math.max(pose.warp, stretch);
    const isTunnel = warp > TUNNEL_START_WARP || coverage > 0;
    // A tag that shows only its jumps goes straight to the tunnel.
    if (!isTunnel && settings.stars === 0) return;
    const fraction = isTunnel
      ? smoothstep(warp, TUNNEL_START_WARP, 1)
      : (1 - smoothstep(warp, 0, TUNNEL_START_WARP)) *
        smoothstep(halfDiagonal, THUMBNAIL, SMALL_BOX);
    uniforms.strength.value = settings.glow * opacity * fraction;
    if (uniforms.strength.value + coverage === 0) return;

    uniforms.clouds.value ??= createCloudTexture();
    uniforms.coverage.value = coverage;
    uniforms.scale.value = halfDiagonal * pixelRatio;
    uniforms.cloudContrast.value =
      Math.min(1, MAX_FULL_CONTRAST_SPEED / this.host.smoothedSpeed) ** 2;
    const { value: grid } = uniforms.grid;
    const { value: flow } = uniforms.flow;
    const isSmall = halfDiagonal < SMALL_BOX;
    if (isTunnel) {
      grid.set(isSmall ? 12 : 20, isSmall ? 5 : 10);
      flow.set(TUNNEL_TWIST_PER_CYCLE, TUNNEL_TILES_PER_CYCLE).multiplyScalar(pose.warpCycles);
    } else {
      grid.set(isSmall ? 6 : 10, isSmall ? 6 : 8);
      flow.set(NEBULA_TILES_PER_CYCLE * pose.cycles, 0);
    }
    flow.set(euclideanModulo(flow.x, 1), euclideanModulo(flow.y, 1));
    this.incrementalRedraw.draw(frame, redrawFraction, () => {
      renderer.getCurrentViewport(uniforms.viewport.value);
      (isTunnel ? this.tunnel : this.nebula).draw(renderer, 2 * grid.x * grid.y);
    });
  }

  /** The fraction of the nebula to redraw in this frame, so that no part of it visibly lags. */
  private redrawFraction(
    last: FlightPose | undefined,
    pose: FlightPose,
    halfDiagonal: number,
  ): number {
    // With any warp the glow changes too fast to cache.
    if (!last || !isCruising(last) || !isCruising(pose)) return 1;
    const change = (name: Exclude<keyof FlightPose, 'jump'>): number =>
      Math.abs(pose[name] - last[name]);
    const flow = (change('cycles') * NEBULA_TILES_PER_CYCLE) / NEBULA_TILES_PER_HALF_DIAGONAL;
    const steerOffset = 2 * Math.hypot(change('steerX'), change('steerY'));
    return (halfDiagonal * (flow + steerOffset + change('rollRadians'))) / MAX_STRIP_LAG;
  }

  dispose(): void {
    this.uniforms.clouds.value?.dispose();
    this.incrementalRedraw.dispose();
    this.nebula.dispose();
    this.tunnel.dispose();
  }
}

function isCruising({ warp, jump }: FlightPose): boolean {
  return warp + jump.weight + jump.stretch + jump.coverage === 0;
}

function createCloudTexture(): Texture {
  const texture = new DataTexture(cloudNoise(), NOISE_SIZE, NOISE_SIZE, RedFormat);
  texture.needsUpdate = true;
  return texture;
}
