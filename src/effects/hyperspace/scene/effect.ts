import { BufferAttribute, BufferGeometry, Camera, Mesh, Vector2 } from 'three';
import { hashSeed } from '../../../geometry/random.js';
import type { Change, Effect, EffectHost, Frame } from '../../../stage/effect.js';
import { createMaterial } from '../../../stage/material.js';
import type { HyperspaceProtocol, HyperspaceReport } from '../messages.js';
import { Flight, STEP_SECONDS } from '../sim/flight.js';
import fragmentShader from './stars.frag.glsl';
import vertexShader from './stars.vert.glsl';

const QUAD_CORNERS = [0, 1, 2, 2, 1, 3];

class Hyperspace implements Effect<HyperspaceProtocol> {
  readonly stepSeconds = STEP_SECONDS;
  readonly activity = 'ambient';
  readonly commands = {};
  private flight = new Flight();
  private stars = 0;
  private readonly uniforms = {
    seed: { value: 0 },
    wholePasses: { value: 0 },
    partPass: { value: 0 },
    warp: { value: 0 },
    sizePixels: { value: new Vector2() },
    radiusPixels: { value: 1 },
    colors: { value: new Float32Array(32) },
    colorCount: { value: 1 },
  };
  private readonly camera = new Camera();
  private readonly mesh = new Mesh(
    new BufferGeometry(),
    createMaterial(vertexShader, fragmentShader, this.uniforms),
  );

  constructor(private readonly host: EffectHost<HyperspaceProtocol>) {
    this.mesh.frustumCulled = false;
  }

  configure(changed: ReadonlySet<Change<HyperspaceProtocol>>): void {
    const { settings, view } = this.host;
    const { uniforms } = this;
    uniforms.seed.value = hashSeed(settings.seed);
    if (changed.has('colors')) uniforms.colors.value.set(settings.colors.flat());
    uniforms.colorCount.value = settings.colors.length;
    const byArea = Math.round(Math.max(120, (2000 * view.width * view.height) / (1280 * 720)));
    const stars = settings.stars === 'auto' ? Math.min(200_000, byArea) : settings.stars;
    if (stars === this.stars) return;
    this.stars = stars;
    const corners = Uint32Array.from(
      { length: stars * 6 },
      (_, at) => 4 * Math.floor(at / 6) + QUAD_CORNERS[at % 6],
    );
    this.mesh.geometry.dispose();
    this.mesh.geometry = new BufferGeometry().setIndex(new BufferAttribute(corners, 1));
  }

  step(): void {
    this.flight.step(Number(this.host.settings.warp));
  }

  draw({ renderer, blend, pixelRatio, widthPixels, heightPixels }: Frame): void {
    const { uniforms, flight } = this;
    const passes = flight.passes - (1 - blend) * STEP_SECONDS * flight.passesPerSecond;
    uniforms.wholePasses.value = Math.floor(passes);
    uniforms.partPass.value = passes - Math.floor(passes);
    uniforms.warp.value = flight.warp;
    uniforms.sizePixels.value.set(widthPixels, heightPixels);
    uniforms.radiusPixels.value = (this.host.settings.starSize * pixelRatio) / 2;
    if (this.stars) renderer.render(this.mesh, this.camera);
  }

  drawSkeleton(pen: OffscreenCanvasRenderingContext2D): void {
    const { width, height } = this.host.view;
    pen.arc(width / 2, height / 2, 8, 0, 2 * Math.PI);
    pen.stroke();
  }

  reset(): void {
    this.flight = new Flight();
  }

  inspect(): HyperspaceReport {
    return { stars: this.stars, warp: this.flight.warp };
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}

export function createEffect(host: EffectHost<HyperspaceProtocol>): Effect<HyperspaceProtocol> {
  return new Hyperspace(host);
}
