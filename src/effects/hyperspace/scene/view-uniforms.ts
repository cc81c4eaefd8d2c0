import { MathUtils, Vector2, Vector4 } from 'three';
import { hashSeed } from '../../../geometry/random.js';
import type { EffectHost, Frame } from '../../../stage/effect.js';
import type { HyperspaceProtocol } from '../messages.js';
import type { FlightPose } from '../sim/flight.js';
import type { Palette } from '../sim/palette.js';

const CRUISE_FOV_DEGREES = 60;
const WARP_WIDENING_DEGREES = 7;
const WIND_UP_WIDENING_DEGREES = 4;
const CENTRE = [0.5, 0.5];

function halfHeightAt(fovDegrees: number): number {
  return Math.tan(MathUtils.degToRad(fovDegrees / 2));
}

/** The uniforms of view.glsl, which all meshes share: the camera, the seed and the colours. */
export class ViewUniforms {
  readonly uniforms = {
    seed: { value: 0 },
    sizePixels: { value: new Vector2() },
    origin: { value: new Vector2() },
    steerOffset: { value: new Vector2() },
    rollRadians: { value: 0 },
    cornerDistance: { value: 1 },
    twinkle: { value: 0 },
    colors: { value: new Float32Array(32) },
    colorCount: { value: 1 },
    glow: { value: 0 },
    glowColors: { value: [new Vector4(), new Vector4()] },
  };
  /** Below 1 where the field of view has widened. */
  zoom = 1;

  constructor(private readonly host: EffectHost<HyperspaceProtocol>) {}

  /** Fractions of the box. */
  get origin(): readonly number[] {
    return this.host.content.origin ?? CENTRE;
  }

  /** 1 for a vanishing point at mid height, and 0 near the top or the bottom, where the glow is a horizon. */
  get skyFraction(): number {
    return 1 - MathUtils.smoothstep(Math.abs(this.origin[1] - 0.5), 0.2, 0.5);
  }

  get glowColors(): Vector4[] {
    return this.uniforms.glowColors.value;
  }

  configure(palette: Palette): void {
    this.uniforms.seed.value = hashSeed(this.host.settings.seed);
    this.uniforms.colors.value.set(palette.stars.flat());
    this.uniforms.colorCount.value = palette.stars.length;
    this.glowColors.forEach((color, at) => color.fromArray(palette.glow[at]));
  }

  update({ widthPixels, heightPixels }: Frame, pose: FlightPose): void {
    const { uniforms } = this;
    const [xFraction, yFraction] = this.origin;
    const size = uniforms.sizePixels.value.set(widthPixels, heightPixels);
    uniforms.origin.value.set(xFraction, yFraction).multiply(size);
    const steerOffset = uniforms.steerOffset.value.set(pose.steerX, pose.steerY).multiply(size);
    uniforms.cornerDistance.value = Math.hypot(
      Math.max(xFraction, 1 - xFraction) * widthPixels + Math.abs(steerOffset.x),
      Math.max(yFraction, 1 - yFraction) * heightPixels + Math.abs(steerOffset.y),
    );
    uniforms.rollRadians.value = pose.rollRadians;
    uniforms.twinkle.value = this.host.settings.twinkle;
    uniforms.glow.value = this.host.settings.glow;
    const widening =
      WARP_WIDENING_DEGREES * Math.max(pose.warp, pose.jump.stretch) +
      WIND_UP_WIDENING_DEGREES * pose.jump.windUp;
    this.zoom = halfHeightAt(CRUISE_FOV_DEGREES) / halfHeightAt(CRUISE_FOV_DEGREES + widening);
  }
}
