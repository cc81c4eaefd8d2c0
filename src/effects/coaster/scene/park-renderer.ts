import {
  BufferAttribute,
  Group,
  NoBlending,
  OneFactor,
  StaticDrawUsage,
  ZeroFactor,
  type WebGLRenderer,
} from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import { render, ShaderMesh } from '../../../stage/shader-mesh.js';
import { DrawList, type CullingView } from './draw-list.js';
import { mergeGeometries } from './grid-geometry.js';
import {
  createImpostorMesh,
  createPlanarShadowMesh,
  impostorBuffer,
  impostorGeometry,
} from './impostor-meshes.js';
import type { Park } from './park.js';
import { skyDomeGeometry } from './scenery/sky-dome.js';
import screenFadeVertex from './shaders/screen-fade.vert.glsl';
import skyFragment from './shaders/sky.frag.glsl';
import skyVertex from './shaders/sky.vert.glsl';
import terrainFragment from './shaders/terrain.frag.glsl';
import terrainVertex from './shaders/terrain.vert.glsl';
import vertexColorFragment from './shaders/vertex-color.frag.glsl';
import { SharedUniforms } from './shared-uniforms.js';
import { THEMES } from './themes.js';
import { TrainMesh } from './train/train-mesh.js';

/** The fog amount is 0.5 at this many park radii. */
const HALF_FOG_RADII = 7;
const SCREEN_TRIANGLE = [-1, -1, 0, 3, -1, 0, -1, 3, 0];

/** Draws a park, from far to near. Only the train needs the depth buffer, which is slow without a GPU. */
export class ParkRenderer {
  readonly uniforms = new SharedUniforms();
  readonly train = new TrainMesh(this.uniforms);
  private readonly sky = this.uniforms.createMesh(skyVertex, skyFragment);
  private readonly terrainMesh = this.uniforms.createMesh(terrainVertex, terrainFragment, {
    blending: NoBlending,
  });
  private readonly groundImpostors = createPlanarShadowMesh(this.uniforms);
  private readonly impostors = createImpostorMesh(this.uniforms);
  /** The impostors in front of the train, which must also cover its fringe. */
  private readonly foreground = createImpostorMesh(this.uniforms);
  private readonly screenFade = this.uniforms.createMesh(screenFadeVertex, vertexColorFragment);
  private readonly backdrop = new Group().add(
    this.sky,
    this.terrainMesh,
    this.groundImpostors,
    this.train.shadow.mesh,
  );
  private readonly root = new Group().add(
    this.backdrop,
    this.train.body,
    this.impostors,
    this.train.fringe,
    this.foreground,
    this.train.carNose,
    this.screenFade,
  );
  private list?: DrawList;

  constructor() {
    this.screenFade.geometry.setAttribute(
      'position',
      new BufferAttribute(new Float32Array(SCREEN_TRIANGLE), 3),
    );
  }

  async setPark({ scenery, terrain, impostors, heading }: Park): Promise<void> {
    const hasGround = (this.backdrop.visible = scenery !== 'none');
    this.uniforms.setTheme(THEMES[scenery], heading);
    this.uniforms.all.fogDensity.value = hasGround ? 1 / (HALF_FOG_RADII * terrain.radius) : 0;
    // With no scenery, the fade makes the picture transparent instead of covering it.
    this.screenFade.material.blendSrc = hasGround ? OneFactor : ZeroFactor;
    this.terrainMesh.setGeometry(terrain.terrainGeometry());
    await yieldIfNeeded();
    const ridges = scenery === 'plain' ? [] : [terrain.ridgeGeometry()];
    this.sky.setGeometry(mergeGeometries([skyDomeGeometry(), ...ridges]));
    const vertices = impostorBuffer(impostors, StaticDrawUsage);
    this.list = new DrawList(impostors);
    this.impostors.setGeometry(impostorGeometry(vertices, this.list.air));
    this.foreground.setGeometry(impostorGeometry(vertices, this.list.air));
    this.groundImpostors.setGeometry(impostorGeometry(vertices, this.list.ground));
  }

  draw(renderer: WebGLRenderer, view: CullingView): void {
    const { list } = this;
    if (!list) return;
    const { impostors, foreground, train } = this;
    const hasTrain = train.body.visible;
    list.update(view, this.backdrop.visible, hasTrain ? train.nearest : undefined);
    impostors.geometry.setDrawRange(0, list.countBehindTrain);
    foreground.geometry.setDrawRange(list.countBehindTrain, list.air.count - list.countBehindTrain);
    foreground.visible = list.air.count > list.countBehindTrain;
    impostors.material.depthTest = foreground.material.depthTest = hasTrain;
    this.groundImpostors.geometry.setDrawRange(0, list.ground.count);
    this.screenFade.visible = this.uniforms.all.fade.value > 0;
    // The renderer is shared, so restore its setting.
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
