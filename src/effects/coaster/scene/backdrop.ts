import { CustomBlending, NoBlending, type BufferGeometry, type IUniform } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { ShaderMesh } from '../../../stage/shader-mesh.js';
import { hemisphereGeometry, Kind, ridgeGeometry } from './scenery/backdrop-geometry.js';
import type { Terrain } from './scenery/terrain.js';
import fragmentShader from './shaders/backdrop.frag.glsl';
import vertexShader from './shaders/backdrop.vert.glsl';
import waterShader from './shaders/water.glsl';
import type { SharedUniforms } from './shared-uniforms.js';

export function createBackdropMesh(
  shared: SharedUniforms,
  uniforms?: Record<string, IUniform>,
): ShaderMesh {
  return shared.createMesh(waterShader + vertexShader, fragmentShader, {
    uniforms,
    blending: NoBlending,
  });
}

/** Only smooth edges need blending. Without a GPU it is slow, and one more pipeline to compile. */
export function setSmoothEdge(mesh: ShaderMesh, isSmooth: boolean): void {
  mesh.setDefine('HIGH_QUALITY', isSmooth);
  mesh.material.blending = isSmooth ? CustomBlending : NoBlending;
}

/** The sky, the level ground or water, and the land: ridges, or a model's base. */
export class Backdrop {
  readonly sky: ShaderMesh;
  readonly ground: ShaderMesh;
  readonly land: ShaderMesh;
  private terrain?: Terrain;
  private plinth?: BufferGeometry;
  /** The quality for which the meshes were built. */
  private isHigh?: boolean;

  constructor(uniforms: SharedUniforms) {
    this.sky = createBackdropMesh(uniforms);
    this.ground = createBackdropMesh(uniforms);
    this.land = createBackdropMesh(uniforms);
  }

  async setTerrain(terrain: Terrain, plinth?: BufferGeometry): Promise<void> {
    this.terrain = terrain;
    this.plinth = plinth;
    this.sky.visible = this.ground.visible = terrain.landscape !== 'none';
    this.land.visible = this.sky.visible || !!plinth;
    await yieldIfNeeded();
    if (this.isHigh !== undefined) this.build(terrain, this.isHigh);
  }

  setQuality(isHigh: boolean): void {
    if (this.terrain && isHigh !== this.isHigh) this.build(this.terrain, (this.isHigh = isHigh));
  }

  private build(terrain: Terrain, isHigh: boolean): void {
    const { sky, ground, land, plinth } = this;
    const { landscape } = terrain;
    setSmoothEdge(land, isHigh || !!plinth);
    if (plinth) land.setGeometry(plinth);
    if (!sky.visible) return;
    // A studio has no clouds and no waves, so low quality's program draws it in full.
    const hasDetail = isHigh && landscape !== 'floor';
    for (const mesh of [sky, ground]) mesh.setDefine('HIGH_QUALITY', hasDetail);
    sky.setDefine('SKY_SURFACE', hasDetail);
    ground.setDefine('WATER_SURFACE', hasDetail && landscape === 'lake');
    ground.setDefine('SAND_SURFACE', hasDetail && landscape === 'plain');
    sky.setGeometry(hemisphereGeometry(Kind.sky, isHigh));
    ground.setGeometry(hemisphereGeometry(landscape === 'plain' ? Kind.sand : Kind.water, isHigh));
    land.setGeometry(ridgeGeometry(terrain, isHigh));
  }
}
