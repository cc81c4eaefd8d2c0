import {
  DataTexture,
  LinearFilter,
  MathUtils,
  NoBlending,
  RedFormat,
  RepeatWrapping,
  RGFormat,
  type PixelFormat,
  Vector2,
  type Texture,
  Vector4,
} from 'three';
import type { EffectHost, Frame } from '../../../stage/effect.js';
import { isCompilePass } from '../../../stage/compile-pass.js';
import type { HyperspaceProtocol } from '../messages.js';
import { NOISE_SIZE, cloudNoise, cloudPairs } from '../sim/cloud-noise.js';
import { NEBULA_TILES } from '../sim/phases.js';
import { TUNNEL_START_WARP, type FlightPose } from '../sim/flight.js';
import cloudShader from './clouds.glsl';
import tunnelFragmentShader from './tunnel.frag.glsl';
import { AttributelessMesh } from './attributeless-mesh.js';
import { Nebula, TILES_ALONG } from './nebula.js';
import type { ViewUniforms } from './view-uniforms.js';
import { IncrementalRedraw } from './incremental-redraw.js';
import tunnelShader from './tunnel.vert.glsl';

const { smoothstep } = MathUtils;

/** Above this `speed` the clouds would flash, so their contrast is lowered. */
const MAX_FULL_CONTRAST_SPEED = 2;
/** CSS px by which a cached strip of the nebula may lag before it is noticed. */
const MAX_STRIP_LAG = 3;
/** CSS px. */
const DISTANT_STAR_CELL = 4;
/** A headline in front of the tunnel's core must stay readable. */
const CORE_HEAT_BEHIND_CONTENT = 0.1;

/** A roll winds the tunnel's rays into a spiral: at most this much, from this many degrees per second. */
const MAX_TWIST = 0.2;
const FULL_TWIST_ROLL = 30;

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
    coreHeat: { value: 1 },
    twist: { value: 0 },
    cellsPerHalfDiagonal: { value: 1 },
    flow: { value: new Vector2() },
    clouds: { value: null as Texture | null },
    cloudPairs: { value: null as Texture | null },
  };
  private readonly nebula: Nebula;
  private readonly tunnel: AttributelessMesh;
  private readonly incrementalRedraw = new IncrementalRedraw();
  private lastPose?: FlightPose;

  constructor(
    private readonly host: EffectHost<HyperspaceProtocol>,
    viewUniforms: ViewUniforms,
  ) {
    const uniforms = { ...viewUniforms.uniforms, ...this.uniforms };
    this.nebula = new Nebula(viewUniforms, uniforms);
    // It is drawn first, on a cleared cell, so there is nothing to blend with.
    this.tunnel = new AttributelessMesh(
      tunnelShader,
      cloudShader + tunnelFragmentShader,
      uniforms,
      { blending: NoBlending },
    );
  }

  draw(frame: Frame, pose: FlightPose, opacity: number, nebulaOpacity: number): void {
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
      ? smoothstep(warp, TUNNEL_START_WARP, 0.85)
      : (1 - smoothstep(warp, 0, TUNNEL_START_WARP)) *
        nebulaOpacity *
        smoothstep(halfDiagonal, THUMBNAIL, SMALL_BOX);
    uniforms.strength.value = settings.glow * opacity * fraction;
    if (uniforms.strength.value + coverage === 0) return;

    uniforms.coverage.value = coverage;
    uniforms.coreHeat.value = this.host.content.hasContent ? CORE_HEAT_BEHIND_CONTENT : 1;
    uniforms.twist.value = MAX_TWIST * MathUtils.clamp(settings.roll / FULL_TWIST_ROLL, -1, 1);
    uniforms.cellsPerHalfDiagonal.value = halfDiagonal / DISTANT_STAR_CELL;
    uniforms.scale.value = halfDiagonal * pixelRatio;
    uniforms.cloudContrast.value =
      Math.min(
        1,
        MAX_FULL_CONTRAST_SPEED / (this.host.smoothedSpeed * pose.phases.tunnelSpeedUp),
      ) ** 2;
    const { value: grid } = uniforms.grid;
    uniforms.flow.value.fromArray(isTunnel ? pose.phases.tunnelTiles : pose.phases.nebulaTiles);
    const isSmall = halfDiagonal < SMALL_BOX;
    if (isTunnel) {
      grid.set(isSmall ? 12 : 20, isSmall ? 5 : 10);
    } else {
      grid.set(isSmall ? 6 : 12, isSmall ? 8 : 12);
    }
    this.tunnel.setDefine('HIGH_QUALITY', frame.quality === 'high');
    // The clouds are generated after the compile pass has sent its shaders, so that both go on at once.
    if (!uniforms.clouds.value && !isCompilePass()) {
      renderer.getContext().flush();
      uniforms.clouds.value = createCloudTexture(cloudNoise(), RedFormat);
    }
    if (isTunnel && frame.quality === 'high')
      uniforms.cloudPairs.value ??= createCloudTexture(cloudPairs(), RGFormat);
    this.incrementalRedraw.draw(frame, redrawFraction, () => {
      renderer.getCurrentViewport(uniforms.viewport.value);
      if (isTunnel) this.tunnel.draw(renderer, 2 * grid.x * grid.y);
      else this.nebula.draw(frame);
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
    const change = (name: Exclude<keyof FlightPose, 'jump' | 'phases' | 'loopBatches'>): number =>
      Math.abs(pose[name] - last[name]);
    const flow = (change('cycles') * NEBULA_TILES) / TILES_ALONG;
    const steerOffset = 2 * Math.hypot(change('steerX'), change('steerY'));
    return (halfDiagonal * (flow + steerOffset + change('rollRadians'))) / MAX_STRIP_LAG;
  }

  dispose(): void {
    this.uniforms.clouds.value?.dispose();
    this.uniforms.cloudPairs.value?.dispose();
    this.incrementalRedraw.dispose();
    this.nebula.dispose();
    this.tunnel.dispose();
  }
}

function isCruising({ warp, jump }: FlightPose): boolean {
  return warp + jump.weight + jump.stretch + jump.coverage === 0;
}

function createCloudTexture(texels: Uint8ClampedArray, format: PixelFormat): Texture {
  const texture = new DataTexture(texels, NOISE_SIZE, NOISE_SIZE, format);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.needsUpdate = true;
  return texture;
}
