import {
  BufferAttribute,
  Group,
  NoBlending,
  OneFactor,
  ZeroFactor,
  type WebGLRenderer,
} from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import { render, ShaderMesh } from '../../../stage/shader-mesh.js';
import { DrawList, type Sight } from './draw-list.js';
import flatFragment from './flat.frag.glsl';
import flatVertex from './flat.vert.glsl';
import { merged } from './grid-geometry.js';
import impostorFragment from './impostor.frag.glsl';
import impostorVertex from './impostor.vert.glsl';
import { impostorBuffer, impostorGeometry } from './impostor-geometry.js';
import type { Park } from './park.js';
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

/** Draws a park, from far to near. Only the train needs the depth buffer, which is slow without a GPU. */
export class ParkView {
  readonly uniforms = new Uniforms();
  readonly train = new TrainMesh(this.uniforms);
  private readonly sky = this.uniforms.createPart(skyVertex, skyFragment);
  private readonly terrain = this.uniforms.createPart(terrainVertex, terrainFragment, {
    blending: NoBlending,
  });
  private readonly flats = this.uniforms.createPart(flatVertex, flatFragment);
  private readonly impostors = this.uniforms.createPart(impostorVertex, impostorFragment);
  /** Those before the train, which must also cover its fringe. */
  private readonly foreground = this.uniforms.createPart(impostorVertex, impostorFragment);
  private readonly veil = this.uniforms.createPart(veilVertex, tintFragment);
  private readonly backdrop = new Group().add(
    this.sky,
    this.terrain,
    this.flats,
    this.train.shadow.mesh,
  );
  private readonly root = new Group().add(
    this.backdrop,
    this.train.body,
    this.impostors,
    this.train.fringe,
    this.foreground,
    this.train.bonnet,
    this.veil,
  );
  private list?: DrawList;

  constructor() {
    this.veil.geometry.setAttribute(
      'position',
      new BufferAttribute(new Float32Array(SCREEN_TRIANGLE), 3),
    );
  }

  async show({ scenery, landscape, impostors, heading }: Park): Promise<void> {
    const hasGround = (this.backdrop.visible = scenery !== 'none');
    this.uniforms.setTheme(THEMES[scenery], heading);
    this.uniforms.all.hazeDensity.value = hasGround ? 1 / (HALF_HAZE_RADII * landscape.radius) : 0;
    // With no scenery, the veil rubs the picture out instead of covering it.
    this.veil.material.blendSrc = hasGround ? OneFactor : ZeroFactor;
    this.terrain.setGeometry(landscape.terrainGeometry());
    await yieldIfNeeded();
    const ridges = scenery === 'plain' ? [] : [landscape.ridgeGeometry()];
    this.sky.setGeometry(merged([skyGeometry(), ...ridges]));
    const vertices = impostorBuffer(impostors);
    this.list = new DrawList(impostors);
    this.impostors.setGeometry(impostorGeometry(vertices, this.list.air));
    this.foreground.setGeometry(impostorGeometry(vertices, this.list.air));
    this.flats.setGeometry(impostorGeometry(vertices, this.list.ground));
  }

  draw(renderer: WebGLRenderer, sight: Sight): void {
    const { list } = this;
    if (!list) return;
    const { impostors, foreground, train } = this;
    const hasTrain = train.body.visible;
    list.update(sight, this.backdrop.visible, hasTrain ? train.nearest : undefined);
    impostors.geometry.setDrawRange(0, list.behindTrain);
    foreground.geometry.setDrawRange(list.behindTrain, list.air.count - list.behindTrain);
    foreground.visible = list.air.count > list.behindTrain;
    impostors.material.depthTest = foreground.material.depthTest = hasTrain;
    this.flats.geometry.setDrawRange(0, list.ground.count);
    this.veil.visible = this.uniforms.all.fade.value > 0;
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
