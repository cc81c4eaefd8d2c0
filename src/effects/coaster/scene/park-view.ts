import {
  BufferAttribute,
  BufferGeometry,
  Group,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  NoBlending,
  OneFactor,
  ZeroFactor,
  type WebGLRenderer,
} from 'three';
import { render, ShaderMesh } from '../../../stage/shader-mesh.js';
import type { Pause } from '../sim/layout.js';
import { DrawList, type IndexList, type Sight } from './draw-list.js';
import flatFragment from './flat.frag.glsl';
import flatVertex from './flat.vert.glsl';
import impostorFragment from './impostor.frag.glsl';
import impostorVertex from './impostor.vert.glsl';
import { FLOATS_PER_VERTEX } from './impostors.js';
import type { Park } from './park.js';
import ridgeFragment from './ridge.frag.glsl';
import ridgeVertex from './ridge.vert.glsl';
import { skyGeometry } from './sky-geometry.js';
import skyFragment from './sky.frag.glsl';
import skyVertex from './sky.vert.glsl';
import terrainFragment from './terrain.frag.glsl';
import terrainVertex from './terrain.vert.glsl';
import { THEMES } from './themes.js';
import tintFragment from './tint.frag.glsl';
import { TrainMesh } from './train-mesh.js';
import { Uniforms } from './uniforms.js';
import veilVertex from './veil.vert.glsl';

/** Haze hides half at this many park radii. */
const HALF_HAZE_RADII = 7;
const SCREEN_TRIANGLE = [-1, -1, 0, 3, -1, 0, -1, 3, 0];

function impostorGeometry(vertices: InterleavedBuffer, list: IndexList): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(list.attribute);
  for (const [index, name] of ['place', 'form', 'facing', 'paint'].entries())
    geometry.setAttribute(name, new InterleavedBufferAttribute(vertices, 4, 4 * index));
  return geometry;
}

/** Draws a park, from far to near. Only the train needs the depth buffer, which is slow without a GPU. */
export class ParkView {
  readonly uniforms = new Uniforms();
  readonly train = new TrainMesh(this.uniforms);
  private readonly sky = this.uniforms.createPart(skyVertex, skyFragment, { blending: NoBlending });
  private readonly ridges = this.uniforms.createPart(ridgeVertex, ridgeFragment);
  private readonly terrain = this.uniforms.createPart(terrainVertex, terrainFragment, {
    blending: NoBlending,
  });
  private readonly flats = this.uniforms.createPart(flatVertex, flatFragment);
  private readonly impostors = this.uniforms.createPart(impostorVertex, impostorFragment);
  private readonly veil = this.uniforms.createPart(veilVertex, tintFragment);
  private readonly backdrop = new Group().add(
    this.sky,
    this.ridges,
    this.terrain,
    this.flats,
    this.train.shadow,
  );
  private readonly root = new Group().add(
    this.backdrop,
    this.train.body,
    this.train.outline,
    this.impostors,
    this.train.bonnet,
    this.veil,
  );
  private list?: DrawList;

  constructor() {
    this.sky.setGeometry(skyGeometry());
    this.veil.geometry.setAttribute(
      'position',
      new BufferAttribute(new Float32Array(SCREEN_TRIANGLE), 3),
    );
  }

  async show({ scenery, landscape, impostors, heading }: Park, pause: Pause): Promise<void> {
    const hasGround = (this.backdrop.visible = scenery !== 'none');
    this.uniforms.setTheme(THEMES[scenery], heading);
    this.uniforms.all.hazeDensity.value = hasGround ? 1 / (HALF_HAZE_RADII * landscape.radius) : 0;
    // With no scenery, the veil rubs the picture out instead of covering it.
    this.veil.material.blendSrc = hasGround ? OneFactor : ZeroFactor;
    this.ridges.visible = scenery !== 'plain';
    this.terrain.setGeometry(landscape.terrainGeometry());
    await pause();
    this.ridges.setGeometry(landscape.ridgeGeometry());
    const { values, length } = impostors.vertices;
    const vertices = new InterleavedBuffer(values.subarray(0, length), FLOATS_PER_VERTEX);
    this.list = new DrawList(impostors);
    this.impostors.setGeometry(impostorGeometry(vertices, this.list.air));
    this.flats.setGeometry(impostorGeometry(vertices, this.list.ground));
  }

  draw(renderer: WebGLRenderer, sight: Sight, fade: number): void {
    const { list } = this;
    if (!list) return;
    list.update(sight, this.backdrop.visible);
    this.impostors.geometry.setDrawRange(0, list.air.count);
    this.flats.geometry.setDrawRange(0, list.ground.count);
    this.impostors.material.depthTest = this.train.body.visible || this.train.outline.visible;
    this.uniforms.all.fade.value = fade;
    this.veil.visible = fade > 0;
    // The renderer is shared, so it gets its setting back.
    const { sortObjects } = renderer;
    renderer.sortObjects = false;
    render(renderer, this.root);
    renderer.sortObjects = sortObjects;
  }

  dispose(): void {
    this.root.traverse((object) => {
      if (object instanceof ShaderMesh) object.dispose();
    });
  }
}
