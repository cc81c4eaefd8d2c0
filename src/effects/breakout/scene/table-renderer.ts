import { NoBlending, Vector2, Vector3, Vector4, type WebGLRenderer } from 'three';
import type { Quality } from '../../../bridge/protocol.js';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import { HALF_FIELD } from '../sim/constants.js';
import { TABLE_HALF_WIDTH, TABLE_THICKNESS, WALL_HEIGHT, WALL_THICKNESS } from './table-camera.js';
import type { CameraUniforms } from './camera-uniforms.js';
import screenSpaceShader from './screen-space.vert.glsl';
import { QuadBatch } from './quad-batch.js';
import signedDistanceShader from './signed-distance.frag.glsl';
import fragmentShader from './table.frag.glsl';
import vertexShader from './table.vert.glsl';
import type { Theme } from './theme.js';

/** Draws the floor and the walls. They come first, so blending is off. */
export class TableRenderer {
  private readonly uniforms = {
    table: { value: new Vector4() },
    walls: { value: new Vector4() },
    floorColor: { value: new Vector4() },
    wallColor: { value: new Vector4() },
    contrastColor: { value: new Vector3() },
    leftLight: { value: new Vector3() },
    rightLight: { value: new Vector3() },
    additive: { value: 0 },
    groove: { value: new Vector2() },
  };
  private readonly batch: QuadBatch;

  constructor(private readonly cameraUniforms: CameraUniforms) {
    const uniforms = { ...cameraUniforms.uniforms, ...this.uniforms };
    const mesh = new ShaderMesh(
      screenSpaceShader + vertexShader,
      signedDistanceShader + fragmentShader,
      uniforms,
      { blending: NoBlending },
    );
    this.batch = new QuadBatch(mesh, {});
  }

  setQuality(quality: Quality): void {
    this.batch.setQuality(quality);
  }

  draw(renderer: WebGLRenderer, theme: Theme): void {
    const { uniforms, batch } = this;
    const { width, height, stretch, tableFarZ, tableNearZ, grooveZ, grooveRadius } =
      this.cameraUniforms.camera;
    uniforms.table.value.set(
      TABLE_HALF_WIDTH,
      tableFarZ * stretch,
      tableNearZ * stretch,
      TABLE_THICKNESS,
    );
    uniforms.walls.value.set(HALF_FIELD, HALF_FIELD * stretch, WALL_THICKNESS, WALL_HEIGHT);
    uniforms.groove.value.set(grooveZ * stretch, grooveRadius);
    uniforms.floorColor.value.fromArray(theme.floor);
    uniforms.wallColor.value.fromArray(theme.walls);
    uniforms.contrastColor.value.fromArray(theme.contrastColor);
    uniforms.leftLight.value.fromArray(theme.gradient(0));
    uniforms.rightLight.value.fromArray(theme.gradient(0.85));
    uniforms.additive.value = Number(theme.floorTone === 'dark');
    batch.addRectangle(0, 0, width, height);
    batch.flush(renderer);
  }

  dispose(): void {
    this.batch.dispose();
  }
}
