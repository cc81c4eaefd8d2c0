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
import { CLOUD_SIDE, cloudTile } from '../sim/clouds.js';
import type { Pose } from '../sim/flight.js';
import fragmentShader from './haze.frag.glsl';
import hazeShader from './haze.glsl';
import { Layer } from './layer.js';
import nebulaShader from './nebula.vert.glsl';
import type { Shot } from './shot.js';
import { SlowShutter } from './slow-shutter.js';
import tunnelShader from './tunnel.vert.glsl';

const { euclideanModulo, smoothstep } = MathUtils;

/** The amount of warp at which the nebula has gone and the tunnel begins: only one is ever drawn. */
const HANDOVER = 0.25;
const NEBULA_TILES_PER_PASS = 0.008;
/** As in nebula.vert.glsl. */
const NEBULA_TILES_PER_HALF_DIAGONAL = 0.3;
/** The tunnel's broad patches pass about once a second at warp. */
const TUNNEL_TILES_PER_PASS = 0.2;
/** Out of step with the above, so that the same wall never comes round again. */
const TUNNEL_TWIST_PER_PASS = 0.0437;
/** Above this `speed` the patches would flash, so they even out. */
const FASTEST_MOTTLED_SPEED = 2;
/** CSS px by which a strip of soft cloud can lag unnoticed. */
const UNNOTICED_DRIFT = 3;

/** Half diagonals in CSS px. In a thumbnail the nebula is a smudge, and costs more than the stars. */
const THUMBNAIL = 110;
const SMALL_BOX = 200;

/** The nebula while cruising, the tunnel at warp, and the light at the peak of a jump. */
export class Haze {
  private readonly uniforms = {
    viewport: { value: new Vector4() },
    grid: { value: new Vector2() },
    scale: { value: 1 },
    strength: { value: 0 },
    cover: { value: 0 },
    mottle: { value: 1 },
    flow: { value: new Vector2() },
    clouds: { value: null as Texture | null },
  };
  private readonly nebula: Layer;
  private readonly tunnel: Layer;
  private readonly shutter = new SlowShutter();
  private lastPose?: Pose;

  constructor(
    private readonly host: EffectHost<HyperspaceProtocol>,
    shot: Shot,
  ) {
    const uniforms = { ...shot.uniforms, ...this.uniforms };
    // It is drawn first, on a clear cell, so there is nothing to blend with.
    const options = { blending: NoBlending };
    this.nebula = new Layer(hazeShader + nebulaShader, fragmentShader, uniforms, options);
    this.tunnel = new Layer(hazeShader + tunnelShader, fragmentShader, uniforms, options);
  }

  draw(frame: Frame, pose: Pose, opacity: number): void {
    const { uniforms } = this;
    const { renderer, pixelRatio } = frame;
    const { settings, view } = this.host;
    const { cover, stretch } = pose.jump;
    const halfDiagonal = Math.hypot(view.width, view.height) / 2;
    const urgency = this.urgency(this.lastPose, pose, halfDiagonal);
    this.lastPose = pose;
    const warp = Math.max(pose.warp, stretch);
    const isTunnel = warp > HANDOVER || cover > 0;
    // A tag that shows only its jumps goes straight to the tunnel.
    if (!isTunnel && settings.stars === 0) return;
    const share = isTunnel
      ? smoothstep(warp, HANDOVER, 1)
      : (1 - smoothstep(warp, 0, HANDOVER)) * smoothstep(halfDiagonal, THUMBNAIL, SMALL_BOX);
    uniforms.strength.value = settings.glow * opacity * share;
    if (uniforms.strength.value + cover === 0) return;

    uniforms.clouds.value ??= createCloudTexture();
    uniforms.cover.value = cover;
    uniforms.scale.value = halfDiagonal * pixelRatio;
    uniforms.mottle.value = Math.min(1, FASTEST_MOTTLED_SPEED / this.host.smoothedSpeed) ** 2;
    const { value: grid } = uniforms.grid;
    const { value: flow } = uniforms.flow;
    const isSmall = halfDiagonal < SMALL_BOX;
    if (isTunnel) {
      grid.set(isSmall ? 12 : 20, isSmall ? 5 : 10);
      flow.set(TUNNEL_TWIST_PER_PASS, TUNNEL_TILES_PER_PASS).multiplyScalar(pose.warpPasses);
    } else {
      grid.set(isSmall ? 6 : 10, isSmall ? 6 : 8);
      flow.set(NEBULA_TILES_PER_PASS * pose.passes, 0);
    }
    flow.set(euclideanModulo(flow.x, 1), euclideanModulo(flow.y, 1));
    this.shutter.expose(frame, urgency, () => {
      renderer.getCurrentViewport(uniforms.viewport.value);
      (isTunnel ? this.tunnel : this.nebula).draw(renderer, 2 * grid.x * grid.y);
    });
  }

  /** The share of the nebula that must be renewed, so that no part of it is seen to lag. */
  private urgency(last: Pose | undefined, pose: Pose, halfDiagonal: number): number {
    // With any warp the glow fades, or rushes past.
    if (!last || !isCruising(last) || !isCruising(pose)) return 1;
    const change = (name: Exclude<keyof Pose, 'jump'>): number => Math.abs(pose[name] - last[name]);
    const flow = (change('passes') * NEBULA_TILES_PER_PASS) / NEBULA_TILES_PER_HALF_DIAGONAL;
    const lean = 2 * Math.hypot(change('leanAcross'), change('leanDown'));
    return (halfDiagonal * (flow + lean + change('rollRadians'))) / UNNOTICED_DRIFT;
  }

  dispose(): void {
    this.uniforms.clouds.value?.dispose();
    this.shutter.dispose();
    this.nebula.dispose();
    this.tunnel.dispose();
  }
}

function isCruising({ warp, jump }: Pose): boolean {
  return warp + jump.presence + jump.stretch + jump.cover === 0;
}

function createCloudTexture(): Texture {
  const texture = new DataTexture(cloudTile(), CLOUD_SIDE, CLOUD_SIDE, RedFormat);
  texture.needsUpdate = true;
  return texture;
}
