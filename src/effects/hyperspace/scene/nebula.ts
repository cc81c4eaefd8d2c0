import { MathUtils, Vector4, type IUniform, type Vector2 } from 'three';
import { scramble } from '../../../geometry/random.js';
import type { Frame } from '../../../stage/effect.js';
import { isCompilePass } from '../../../stage/compile-pass.js';
import { NOISE_SIZE } from '../sim/cloud-noise.js';
import { SkyMesh } from './sky-mesh.js';
import type { ViewUniforms } from './view-uniforms.js';

const { smoothstep } = MathUtils;

/** Tiles of noise in half a diagonal, along and across the band. */
export const TILES_ALONG = 0.3;
const TILES_ACROSS = 0.42;
/** In half diagonals. Nothing is drawn beyond it, which saves the corners' pixels. */
const HALF_WIDTH = 0.62;
const CORE_COLOR = new Vector4(0.9, 0.55, 0.2, 0.3);

interface NebulaUniforms extends Record<string, IUniform> {
  /** Columns and rows. */
  grid: IUniform<Vector2>;
  /** Half the box's diagonal, in device pixels. */
  scale: IUniform<number>;
  strength: IUniform<number>;
  flow: IUniform<Vector2>;
}

function gridIndices(columns: number, rows: number): Uint32Array {
  const corners = [0, 1, columns + 1, 1, columns + 1, columns + 2];
  return Uint32Array.from({ length: 6 * columns * rows }, (_, at) => {
    const cell = Math.floor(at / 6);
    return cell + Math.floor(cell / columns) + corners[at % 6];
  });
}

/**
 * A slanting band of cloud, like the Milky Way. It is too far away for the flight to move it much.
 * Its smooth terms are computed at the vertices of a coarse grid.
 */
export class Nebula {
  /** By their number of columns. */
  private readonly meshes = new Map<number, SkyMesh>();

  constructor(
    private readonly view: ViewUniforms,
    private readonly uniforms: NebulaUniforms,
  ) {}

  draw(frame: Frame): void {
    const mesh = this.meshFor(frame);
    if (!isCompilePass()) this.placeVertices(mesh);
    mesh.draw(frame.renderer);
  }

  dispose(): void {
    for (const mesh of this.meshes.values()) mesh.dispose();
  }

  private meshFor({ quality }: Frame): SkyMesh {
    const { x: columns, y: rows } = this.uniforms.grid.value;
    const mesh =
      this.meshes.get(columns) ??
      new SkyMesh(gridIndices(columns, rows), this.view.uniforms.sizePixels.value, {
        ...this.uniforms,
        isStar: { value: false },
      });
    this.meshes.set(columns, mesh);
    mesh.setDefine('HIGH_QUALITY', quality === 'high');
    return mesh;
  }

  private placeVertices(mesh: SkyMesh): void {
    const { x: columns, y: rows } = this.uniforms.grid.value;
    const { seed, origin, steerOffset, sizePixels, cornerDistance, rollRadians } =
      this.view.uniforms;
    const [scale, flow] = [this.uniforms.scale.value, this.uniforms.flow.value];
    const [firstColor, secondColor] = this.view.glowColors;
    const [seedX, seedY] = [seed.value, scramble(seed.value)].map((word) => word / 2 ** 32);
    const middle = origin.value.clone().add(steerOffset.value);
    // It runs nearly from corner to corner. Near the top or the bottom it lies level, like a glow on the horizon.
    const slant = this.view.skyFraction;
    const angle = rollRadians.value - 0.85 * slant * sizePixels.value.angle();
    const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
    const tint = new Vector4();

    for (let column = 0; column <= columns; column++) {
      const along = (((2 * column) / columns - 1) * cornerDistance.value) / scale;
      const bend = 0.08 * Math.sin(2.6 * along + 2 * Math.PI * seedX);
      for (let row = 0; row <= rows; row++) {
        const across = (2 * row) / rows - 1;
        const aside = across * HALF_WIDTH + bend;
        // The core lies to one side, away from a headline in the middle.
        const core = Math.exp(-((2.6 * (along - 0.48 * slant)) ** 2) - (3.6 * across) ** 2);
        const dust = 0.25 + 0.75 * Math.exp(-7 * across ** 2);
        const band =
          (0.1 + Math.exp(-6.5 * across ** 2)) * (1 - smoothstep(Math.abs(across), 0.55, 1));
        const hue = smoothstep(0.9 * Math.sin(-1.9 * along) + 0.8 * across, -1.1, 1.1);
        const {
          x: red,
          y: green,
          z: blue,
          w: alpha,
        } = tint.lerpVectors(firstColor, secondColor, hue);
        tint
          .set(red, green, blue, 1)
          .multiplyScalar(alpha * band)
          .addScaledVector(CORE_COLOR, core * firstColor.w)
          .multiplyScalar(this.uniforms.strength.value);
        // Kept above zero, where a shader's conversion to `int` rounds down.
        const gasX = NOISE_SIZE * (along * TILES_ALONG + flow.x + seedX + 4);
        const gasY = NOISE_SIZE * (aside * TILES_ACROSS + flow.y + seedY + 4);
        // The dust drifts faster, because it is nearer.
        const dustX = gasX + NOISE_SIZE * flow.x + 190;
        const dustY = 2 * gasY + NOISE_SIZE * flow.y + 190;
        mesh.setVertex(
          row * (columns + 1) + column,
          middle.x + cos * along - sin * aside,
          middle.y + sin * along + cos * aside,
          [
            gasX,
            gasY,
            dustX,
            dustY,
            tint.x,
            tint.y,
            tint.z,
            tint.w,
            dust,
            along,
            aside,
            across,
            core,
          ],
        );
      }
    }
  }
}
