import { Matrix4, Vector3, type ShaderMaterialParameters } from 'three';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import { outwards } from '../sim/orbit.js';
import calmShader from './calm.glsl';
import lightShader from './light.glsl';
import { THEMES, type Theme } from './themes.js';

/** Longer shadows than this per metre of height would cover the park, and cost by the pixel. */
const LONGEST_SHADOW = 1.45;

/** The uniforms that all of one tag's materials share. */
export class Uniforms {
  readonly all = {
    viewProjection: { value: new Matrix4() },
    eye: { value: new Vector3() },
    pixelRadians: { value: 0 },
    /** Scales distances for how boldly things are drawn, as `coarseness` does for their detail. */
    remoteness: { value: 1 },
    coarseness: { value: 1 },
    clearMetres: { value: 1 },
    toSun: { value: new Vector3() },
    shadowDrift: { value: new Vector3() },
    shadowColor: { value: new Float32Array(4) },
    hazeDensity: { value: 0 },
    softening: { value: 0 },
    paling: { value: 0 },
    slimming: { value: 0 },
    midtone: { value: 0 },
    neon: { value: 0 },
    wash: { value: 0 },
    fade: { value: 0 },
    trackColor: { value: new Float32Array(4) },
    supportColor: { value: new Float32Array(4) },
    trainColor: { value: new Float32Array(4) },
  };
  private readonly colors = Object.fromEntries(
    Object.entries(THEMES.day.colors).map(([name, value]) => [name, { value }]),
  );

  /** `heading` is the way that the ride sets off, so that every ride opens in the same light. */
  setTheme({ sun, colors, shadowOpacity, neon, wash, midtone }: Theme, heading: number): void {
    const { all } = this;
    for (const [name, value] of Object.entries(colors)) this.colors[name].value = value;
    const [elevation, bearing] = sun;
    outwards(heading + bearing, elevation, all.toSun.value);
    const reach = Math.min(LONGEST_SHADOW, 1 / Math.tan(elevation));
    outwards(heading + bearing, 0, all.shadowDrift.value)
      .multiplyScalar(-reach)
      .setY(-1);
    all.shadowColor.value.set([...colors.shadeColor, shadowOpacity]);
    all.wash.value = wash;
    all.neon.value = neon;
    all.midtone.value = midtone;
  }

  /** A mesh with these uniforms and the shared lighting code. */
  createPart(
    vertexShader: string,
    fragmentShader: string,
    options: ShaderMaterialParameters = {},
  ): ShaderMesh {
    const uniforms = { ...this.all, ...this.colors, ...options.uniforms };
    return new ShaderMesh(lightShader + calmShader + vertexShader, fragmentShader, uniforms, {
      ...options,
      uniforms,
    });
  }
}
