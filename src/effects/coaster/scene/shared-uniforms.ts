import { Matrix4, Vector3, type ShaderMaterialParameters, type Texture } from 'three';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import { directionFromAngles } from '../sim/angles.js';
import lightShader from './shaders/camera-and-light.glsl';
import flashReductionShader from './shaders/flash-reduction.glsl';
import { THEMES, type Theme } from './themes.js';

/** Per metre of height. Longer shadows would cover the park, and raise the fill cost. */
const MAX_SHADOW_SKEW = 1.45;

/** The uniforms that all of one tag's materials share. */
export class SharedUniforms {
  readonly all = {
    viewProjection: { value: new Matrix4() },
    eye: { value: new Vector3() },
    pixelRadians: { value: 0 },
    /** Scales distances for the exaggeration of thickness, as `lodScale` does for the level of detail. */
    distanceScale: { value: 1 },
    lodScale: { value: 1 },
    nearFadeMetres: { value: 1 },
    pillarFadeMetres: { value: 1 },
    toSun: { value: new Vector3() },
    shadowSkew: { value: new Vector3() },
    shadowOpacity: { value: 0 },
    cloudOpacity: { value: 0 },
    roughness: { value: 0 },
    reflectance: { value: 1 },
    wavePhase: { value: 0 },
    noise: { value: null as Texture | null },
    fogDensity: { value: 0 },
    contrastReduction: { value: 0 },
    redDesaturation: { value: 0 },
    thinning: { value: 0 },
    midtone: { value: 0 },
    emission: { value: 0 },
    fade: { value: 0 },
    trackColor: { value: new Float32Array(4) },
    supportColor: { value: new Float32Array(4) },
    trainColor: { value: new Float32Array(4) },
  };
  theme = THEMES.day;
  private readonly colors = Object.fromEntries(
    Object.entries(THEMES.day.colors).map(([name, value]) => [name, { value }]),
  );

  /** `heading` is the ride's starting azimuth, so that every ride opens in the same light. */
  setTheme(theme: Theme, heading: number): void {
    const { all } = this;
    this.theme = theme;
    for (const [name, value] of Object.entries(theme.colors)) this.colors[name].value = value;
    for (const name of [
      'shadowOpacity',
      'cloudOpacity',
      'roughness',
      'emission',
      'midtone',
    ] as const)
      all[name].value = theme[name];
    const [elevation, azimuth] = theme.sun;
    directionFromAngles(heading + azimuth, elevation, all.toSun.value);
    const reach = Math.min(MAX_SHADOW_SKEW, 1 / Math.tan(elevation));
    directionFromAngles(heading + azimuth, 0, all.shadowSkew.value)
      .multiplyScalar(-reach)
      .setY(-1);
  }

  /** A mesh with these uniforms and the shared lighting code. */
  createMesh(
    vertexShader: string,
    fragmentShader: string,
    options: ShaderMaterialParameters = {},
  ): ShaderMesh {
    const uniforms = { ...this.all, ...this.colors, ...options.uniforms };
    return new ShaderMesh(
      lightShader + flashReductionShader + vertexShader,
      lightShader + flashReductionShader + fragmentShader,
      uniforms,
      { ...options, uniforms },
    );
  }
}
