import { NoBlending, Vector2, Vector3, Vector4, type WebGLRenderer } from 'three';
import type { Quality } from '../../../bridge/protocol.js';
import type { Rgba } from '../../../params/param.js';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import { HALF_FIELD } from '../sim/constants.js';
import { TABLE_HALF_WIDTH, TABLE_THICKNESS, WALL_HEIGHT, WALL_THICKNESS } from './table-camera.js';
import type { CameraUniforms } from './camera-uniforms.js';
import screenSpaceShader from './screen-space.vert.glsl';
import { QuadBatch } from './quad-batch.js';
import signedDistanceShader from './signed-distance.frag.glsl';
import fragmentShader from './table.frag.glsl';
import vertexShader from './table.vert.glsl';
import { brightness, type Theme } from './theme.js';

/** Sets a premultiplied colour, `gain` times as bright as `color`. */
function setShade(target: Vector4, color: Rgba, gain: number): void {
  target.fromArray(color).multiplyScalar(gain * color[3]).w = color[3];
}

/** On a dark floor, light adds its colour. On a light one, it takes away the complement. */
function setLight(target: Vector3, color: Rgba, { floor, floorTone }: Theme, gain: number): void {
  target.fromArray(color);
  if (floorTone === 'dark') target.multiply(target).multiplyScalar(1 - 0.6 * brightness(color));
  else target.subScalar(Math.max(color[0], color[1], color[2])).multiplyScalar(0.8);
  target.multiplyScalar(gain * floor[3]);
}

/** Draws the floor and the walls. They come first, so blending is off. */
export class TableRenderer {
  private readonly uniforms = {
    table: { value: new Vector4() },
    walls: { value: new Vector4() },
    shadedColor: { value: new Vector4() },
    litColor: { value: new Vector4() },
    edgeColor: { value: new Vector4() },
    wallColor: { value: new Vector4() },
    contrastColor: { value: new Vector3() },
    farLight: { value: new Vector3() },
    leftLight: { value: new Vector3() },
    rightLight: { value: new Vector3() },
    additive: { value: 0 },
    groove: { value: new Vector2() },
  };
  private readonly mesh: ShaderMesh;
  private readonly batch: QuadBatch;

  constructor(private readonly cameraUniforms: CameraUniforms) {
    const uniforms = { ...cameraUniforms.uniforms, ...this.uniforms };
    this.mesh = new ShaderMesh(
      screenSpaceShader + vertexShader,
      signedDistanceShader + fragmentShader,
      uniforms,
      { blending: NoBlending },
    );
    this.batch = new QuadBatch(this.mesh, {});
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
    this.mesh.setDefine('GROOVE', grooveRadius > 0);
    const isDark = theme.floorTone === 'dark';
    setShade(uniforms.shadedColor.value, theme.floor, isDark ? 0.36 : 0.985);
    setShade(uniforms.litColor.value, theme.floor, isDark ? 0.5 : 1.02);
    setShade(uniforms.edgeColor.value, theme.floor, isDark ? 0.7 : 0.88);
    uniforms.wallColor.value.fromArray(theme.walls);
    uniforms.contrastColor.value.fromArray(theme.contrastColor);
    const [far, left, right] = theme.floorLights;
    setLight(uniforms.farLight.value, far, theme, isDark ? 0.24 : 0.04);
    setLight(uniforms.leftLight.value, left, theme, 0.8);
    setLight(uniforms.rightLight.value, right, theme, 0.72);
    uniforms.additive.value = Number(isDark);
    const reach = TABLE_HALF_WIDTH * this.cameraUniforms.camera.project(0, 0, tableNearZ).scale + 1;
    batch.addRectangle(width / 2 - reach, 0, width / 2 + reach, height);
    batch.flush(renderer);
  }

  dispose(): void {
    this.batch.dispose();
  }
}
