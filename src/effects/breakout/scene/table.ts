import { NoBlending, Vector2, Vector3, Vector4, type WebGLRenderer } from 'three';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import { HALF_FIELD } from '../sim/field.js';
import { TABLE_HALF_WIDTH, TABLE_THICKNESS, WALL_HEIGHT, WALL_THICKNESS } from './framing.js';
import type { Lens } from './lens.js';
import pictureShader from './picture.vert.glsl';
import { QuadBatch } from './quad-batch.js';
import solidShader from './solid.frag.glsl';
import fragmentShader from './table.frag.glsl';
import vertexShader from './table.vert.glsl';
import type { Theme } from './theme.js';

/** The floor and the walls.  It is drawn first, so there is nothing to blend with. */
export class Table {
  private readonly uniforms = {
    table: { value: new Vector4() },
    walls: { value: new Vector4() },
    floorPaint: { value: new Vector4() },
    wallPaint: { value: new Vector4() },
    ink: { value: new Vector3() },
    shine: { value: 0 },
    groove: { value: new Vector2() },
  };
  private readonly batch: QuadBatch;

  constructor(private readonly lens: Lens) {
    const uniforms = { ...lens.uniforms, ...this.uniforms };
    const mesh = new ShaderMesh(
      pictureShader + vertexShader,
      solidShader + fragmentShader,
      uniforms,
      { blending: NoBlending },
    );
    this.batch = new QuadBatch(mesh, {});
  }

  draw(renderer: WebGLRenderer, theme: Theme): void {
    const { uniforms, batch } = this;
    const { width, height, stretch, tableFarZ, tableNearZ, grooveZ, grooveRadius } =
      this.lens.framing;
    uniforms.table.value.set(
      TABLE_HALF_WIDTH,
      tableFarZ * stretch,
      tableNearZ * stretch,
      TABLE_THICKNESS,
    );
    uniforms.walls.value.set(HALF_FIELD, HALF_FIELD * stretch, WALL_THICKNESS, WALL_HEIGHT);
    uniforms.groove.value.set(grooveZ * stretch, grooveRadius);
    uniforms.floorPaint.value.fromArray(theme.floor);
    uniforms.wallPaint.value.fromArray(theme.walls);
    uniforms.ink.value.fromArray(theme.ink);
    uniforms.shine.value = Number(theme.ground === 'dark');
    batch.addRectangle(0, 0, width, height);
    batch.flush(renderer);
  }

  dispose(): void {
    this.batch.dispose();
  }
}
