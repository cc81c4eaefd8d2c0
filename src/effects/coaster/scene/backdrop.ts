import { CustomBlending, NoBlending, type ShaderMaterialParameters } from 'three';
import type { ShaderMesh } from '../../../stage/shader-mesh.js';
import {
  landGeometry,
  ridgeGeometry,
  skyDomeGeometry,
  waterGeometry,
} from './scenery/backdrop-geometry.js';
import type { Terrain } from './scenery/terrain.js';
import fragmentShader from './shaders/backdrop.frag.glsl';
import vertexShader from './shaders/backdrop.vert.glsl';
import cloudShader from './shaders/clouds.glsl';
import { ifHighQuality, type SharedUniforms } from './shared-uniforms.js';

export function createBackdropMesh(
  uniforms: SharedUniforms,
  options?: ShaderMaterialParameters,
): ShaderMesh {
  return uniforms.createMesh(
    cloudShader + vertexShader,
    ifHighQuality(cloudShader) + fragmentShader,
    options,
  );
}

/** The sky, the far ridges, the water and the land, which are drawn in that order. */
export class Backdrop {
  readonly dome: ShaderMesh;
  readonly ridges: ShaderMesh;
  readonly water: ShaderMesh;
  readonly land: ShaderMesh;
  private terrain?: Terrain;
  /** The quality for which the land's mesh was built. */
  private wasHigh?: boolean;

  constructor(private readonly uniforms: SharedUniforms) {
    this.dome = createBackdropMesh(uniforms, { blending: NoBlending });
    this.ridges = createBackdropMesh(uniforms);
    this.water = createBackdropMesh(uniforms, { blending: NoBlending });
    this.land = createBackdropMesh(uniforms);
    this.dome.setGeometry(skyDomeGeometry());
  }

  setTerrain(terrain: Terrain): void {
    const { landscape } = (this.terrain = terrain);
    this.wasHigh = undefined;
    this.ridges.visible = landscape === 'lake';
    this.water.visible = landscape !== 'plain';
    this.land.visible = landscape !== 'floor';
    this.ridges.setGeometry(ridgeGeometry(terrain));
  }

  setQuality(isHigh: boolean): void {
    const { dome, water, land, terrain } = this;
    if (!terrain || isHigh === this.wasHigh) return;
    this.wasHigh = isHigh;
    for (const mesh of [dome, water, land]) mesh.setDefine('HIGH_QUALITY', isHigh);
    dome.setDefine('DOME_SURFACE', isHigh);
    water.setDefine('WATER_SURFACE', isHigh);
    // Only smooth edges need blending. Without a GPU it is slow, and one more pipeline to compile.
    land.material.blending = this.ridges.material.blending = isHigh ? CustomBlending : NoBlending;
    this.uniforms.all.smoothsRidges.value = Number(isHigh);
    water.setGeometry(waterGeometry(terrain, isHigh));
    land.setGeometry(landGeometry(terrain, isHigh));
  }
}
