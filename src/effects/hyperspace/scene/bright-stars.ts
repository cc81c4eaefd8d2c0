import { MathUtils, Vector2, type IUniform } from 'three';
import type { EffectHost, Frame } from '../../../stage/effect.js';
import type { HyperspaceProtocol } from '../messages.js';
import type { FlightPose } from '../sim/flight.js';
import { AttributelessMesh } from './attributeless-mesh.js';
import fragmentShader from './bright-stars.frag.glsl';
import vertexShader from './bright-stars.vert.glsl';

const { smoothstep } = MathUtils;

const COUNT = 14;
/** A spike's length, for each CSS px of the square root of the box's area. */
const RADIUS_PER_SIDE = 0.075;
/** That square root, in CSS px. A thumbnail has no room for these stars. */
const MIN_SIDE = 160;

/** The few stars with bloom and spikes, and the few that are out of focus. */
export class BrightStars {
  private readonly uniforms = {
    lifetimes: { value: new Vector2() },
    periods: { value: new Vector2() },
    reaches: { value: new Vector2() },
    count: { value: COUNT },
    radius: { value: 1 },
    opacity: { value: 1 },
  };
  private readonly mesh: AttributelessMesh;

  constructor(
    private readonly host: EffectHost<HyperspaceProtocol>,
    sharedUniforms: Record<string, IUniform>,
  ) {
    this.mesh = new AttributelessMesh(vertexShader, fragmentShader, {
      ...sharedUniforms,
      ...this.uniforms,
    });
  }

  draw({ renderer, pixelRatio }: Frame, { phases }: FlightPose, warp: number): void {
    const { uniforms } = this;
    const { view, settings } = this.host;
    const side = Math.sqrt(view.width * view.height);
    uniforms.opacity.value =
      Math.min(1, 2 * settings.glow) *
      (1 - smoothstep(warp, 0, 0.3)) *
      smoothstep(side, MIN_SIDE, 2 * MIN_SIDE);
    if (!uniforms.opacity.value || settings.stars === 0) return;
    uniforms.radius.value = RADIUS_PER_SIDE * side * pixelRatio;
    uniforms.lifetimes.value.fromArray(phases.lifetimes);
    uniforms.periods.value.fromArray(phases.lifetimePeriods);
    uniforms.reaches.value.fromArray(phases.lifetimeReaches);
    this.mesh.draw(renderer, 2 * COUNT);
  }

  dispose(): void {
    this.mesh.dispose();
  }
}
