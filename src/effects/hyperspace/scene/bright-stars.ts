import { MathUtils, Vector2, Vector4 } from 'three';
import { quadIndices } from '../../../geometry/quads.js';
import { scramble } from '../../../geometry/random.js';
import type { EffectHost, Frame } from '../../../stage/effect.js';
import type { HyperspaceProtocol } from '../messages.js';
import type { FlightPose } from '../sim/flight.js';
import type { Phases } from '../sim/phases.js';
import { SkyMesh } from './sky-mesh.js';
import type { ViewUniforms } from './view-uniforms.js';

const { smoothstep } = MathUtils;

const COUNT = 14;
/** A spike's length, for each CSS px of the square root of the box's area. */
const RADIUS_PER_SIDE = 0.075;
/** That square root, in CSS px. A thumbnail has no room for these stars. */
const MIN_SIDE = 160;
/** The spikes run into a quad's corners, which halves its area. */
const CORNERS = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];
const SPIKE_COS = Math.cos(0.26);
const SPIKE_SIN = Math.sin(0.26);
/** In radians. It keeps stars of about the same age apart. */
const GOLDEN_ANGLE = 2.4;

/**
 * A few stars that give the field depth. Even ones are far and bright, with bloom and diffraction
 * spikes. Odd ones pass so near that they are out of focus.
 */
export class BrightStars {
  private readonly mesh: SkyMesh;

  constructor(
    private readonly host: EffectHost<HyperspaceProtocol>,
    private readonly view: ViewUniforms,
  ) {
    this.mesh = new SkyMesh(quadIndices(COUNT), view.uniforms.sizePixels.value, {
      isStar: { value: true },
      clouds: { value: null },
    });
  }

  draw({ renderer, pixelRatio }: Frame, { phases }: FlightPose, warp: number): void {
    const { view, settings } = this.host;
    const side = Math.sqrt(view.width * view.height);
    // Above a horizon the stars read as sparks or strokes, and one with spikes is out of place.
    const opacity =
      Math.min(1, 2 * settings.glow) *
      (1 - smoothstep(warp, 0, 0.3)) *
      smoothstep(side, MIN_SIDE, 2 * MIN_SIDE) *
      this.view.skyFraction;
    if (!opacity || settings.stars === 0) return;
    for (let index = 0; index < COUNT; index++)
      this.place(index, phases, RADIUS_PER_SIDE * side * pixelRatio, opacity);
    this.mesh.draw(renderer);
  }

  dispose(): void {
    this.mesh.dispose();
  }

  private place(index: number, phases: Phases, radius: number, opacity: number): void {
    const { seed, origin, steerOffset, sizePixels, rollRadians, twinkle, colors, colorCount } =
      this.view.uniforms;
    const isNear = index % 2;
    const life = phases.lifetimes[isNear] + index / COUNT;
    const age = life % 1;
    const id = scramble(
      scramble(seed.value + index) + (Math.floor(life) % phases.lifetimePeriods[isNear]),
    );
    const [turn, spread, magnitude, hue] = [0, 8, 16, 24].map(
      (shift) => (((id >> shift) & 255) + 0.5) / 256,
    );

    const angle = GOLDEN_ANGLE * (index >> 1) + turn + rollRadians.value + 3 * isNear;
    const travel = 0.5 + (age - 0.5) * phases.lifetimeReaches[isNear];
    const depth = 1 - travel * (isNear ? 0.75 : 0.5);
    const { x, y } = new Vector2(Math.cos(angle), Math.sin(angle))
      .multiply(sizePixels.value)
      .multiplyScalar((0.14 + 0.2 * spread) / depth)
      .add(origin.value)
      .addScaledVector(steerOffset.value, depth);
    const shimmer = 1 - 0.25 * twinkle.value * (1 + Math.sin(2 * Math.PI * (magnitude + 7 * age)));
    const size =
      (radius * (isNear ? 0.08 + 0.12 * magnitude : (0.3 + magnitude ** 2) * shimmer)) / depth;

    const color = new Vector4().fromArray(colors.value, 4 * Math.floor(hue * colorCount.value));
    const alpha = color.w * opacity * smoothstep(age, 0, 0.3) * (1 - smoothstep(age, 0.75, 1));
    color.lerp(this.view.glowColors[(index >> 1) % 2], isNear ? 0.5 : 0.3).multiplyScalar(alpha);
    CORNERS.forEach(([across, down], corner) =>
      this.mesh.setVertex(
        4 * index + corner,
        x + size * (SPIKE_COS * across - SPIKE_SIN * down),
        y + size * (SPIKE_SIN * across + SPIKE_COS * down),
        [across, down, isNear, 0, color.x, color.y, color.z, alpha],
      ),
    );
  }
}
