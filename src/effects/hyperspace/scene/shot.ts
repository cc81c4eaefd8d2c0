import { MathUtils, Vector2 } from 'three';
import { hashSeed } from '../../../geometry/random.js';
import type { EffectHost, Frame } from '../../../stage/effect.js';
import type { HyperspaceProtocol } from '../messages.js';
import type { Pose } from '../sim/flight.js';
import type { Palette } from '../sim/palette.js';

const CRUISE_FIELD_DEGREES = 60;
const WARP_WIDENING_DEGREES = 7;
const WIND_UP_WIDENING_DEGREES = 4;
const CENTRE = [0.5, 0.5];

function halfHeightAt(fieldDegrees: number): number {
  return Math.tan(MathUtils.degToRad(fieldDegrees / 2));
}

/** How the camera sees one frame: the uniforms of view.glsl, and what all layers need beside them. */
export class Shot {
  readonly uniforms = {
    seed: { value: 0 },
    sizePixels: { value: new Vector2() },
    origin: { value: new Vector2() },
    lean: { value: new Vector2() },
    rollRadians: { value: 0 },
    reach: { value: 1 },
    glow: { value: 0 },
    glowColors: { value: new Float32Array(8) },
  };
  /** Below 1 where the field of view has widened. */
  zoom = 1;

  constructor(private readonly host: EffectHost<HyperspaceProtocol>) {}

  /** Shares of the box. */
  get origin(): readonly number[] {
    return this.host.content.origin ?? CENTRE;
  }

  configure(palette: Palette): void {
    this.uniforms.seed.value = hashSeed(this.host.settings.seed);
    this.uniforms.glowColors.value.set(palette.glow.flat());
  }

  aim({ widthPixels, heightPixels }: Frame, pose: Pose): void {
    const { uniforms } = this;
    const [across, down] = this.origin;
    const size = uniforms.sizePixels.value.set(widthPixels, heightPixels);
    uniforms.origin.value.set(across, down).multiply(size);
    const lean = uniforms.lean.value.set(pose.leanAcross, pose.leanDown).multiply(size);
    uniforms.reach.value = Math.hypot(
      Math.max(across, 1 - across) * widthPixels + Math.abs(lean.x),
      Math.max(down, 1 - down) * heightPixels + Math.abs(lean.y),
    );
    uniforms.rollRadians.value = pose.rollRadians;
    uniforms.glow.value = this.host.settings.glow;
    const widening =
      WARP_WIDENING_DEGREES * Math.max(pose.warp, pose.jump.stretch) +
      WIND_UP_WIDENING_DEGREES * pose.jump.windUp;
    this.zoom = halfHeightAt(CRUISE_FIELD_DEGREES) / halfHeightAt(CRUISE_FIELD_DEGREES + widening);
  }
}
