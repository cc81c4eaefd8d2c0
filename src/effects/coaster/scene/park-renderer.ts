import { BufferAttribute, Group, OneFactor, StaticDrawUsage, Vector3, ZeroFactor } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { Frame } from '../../../stage/effect.js';
import { render, ShaderMesh } from '../../../stage/shader-mesh.js';
import { Backdrop } from './backdrop.js';
import { DrawList, type CullingView } from './draw-list.js';
import {
  createImpostorMesh,
  createPlanarShadowMesh,
  impostorBuffer,
  impostorGeometry,
} from './impostor-meshes.js';
import { createNoiseTexture } from './noise-texture.js';
import type { Park } from './park.js';
import { Reflection } from './reflection.js';
import screenFadeVertex from './shaders/screen-fade.vert.glsl';
import vertexColorFragment from './shaders/vertex-color.frag.glsl';
import { SharedUniforms } from './shared-uniforms.js';
import { TrainMesh } from './train/train-mesh.js';

/** From the park's centre, the fog amount is two thirds at this many park radii. */
const FOG_RADII = 5.5;
/** Half the width of the widest sign. */
const BOARD_REACH_METRES = 9;
const SCREEN_TRIANGLE = [-1, -1, 0, 3, -1, 0, -1, 3, 0];

/** Draws a park, from far to near. Only the train and signs need the depth buffer, which is slow without a GPU. */
export class ParkRenderer {
  readonly uniforms = new SharedUniforms();
  readonly train = new TrainMesh(this.uniforms);
  /** For signs and logos: standing in the world, on the cars, and on the rider's own car. */
  readonly boards = new Group();
  readonly decals = new Group();
  readonly overlays = new Group();
  private readonly backdrop = new Backdrop(this.uniforms);
  private readonly reflection = new Reflection(this.uniforms, this.backdrop);
  private readonly groundImpostors = createPlanarShadowMesh(this.uniforms);
  private readonly impostors = createImpostorMesh(this.uniforms);
  /** The impostors in front of the train, which must also cover its fringe. */
  private readonly foreground = createImpostorMesh(this.uniforms);
  private readonly screenFade = this.uniforms.createMesh(screenFadeVertex, vertexColorFragment);
  private readonly ground = new Group().add(
    this.backdrop.dome,
    this.backdrop.ridges,
    this.backdrop.water,
    this.reflection.group,
    this.backdrop.land,
    this.groundImpostors,
    this.train.shadow.mesh,
  );
  private readonly root = new Group().add(
    this.ground,
    this.boards,
    this.train.body,
    this.decals,
    this.impostors,
    this.train.fringe,
    this.foreground,
    this.train.carNose,
    this.overlays,
    this.screenFade,
  );
  private list?: DrawList;
  private parkMetres = 1;
  private readonly scratch = new Vector3();

  constructor() {
    this.screenFade.geometry.setAttribute(
      'position',
      new BufferAttribute(new Float32Array(SCREEN_TRIANGLE), 3),
    );
  }

  async setPark({ scenery, terrain, impostors }: Park): Promise<void> {
    const hasGround = (this.ground.visible = scenery !== 'none');
    this.parkMetres = terrain.radius;
    // With no scenery, the fade makes the picture transparent instead of covering it.
    this.screenFade.material.blendSrc = hasGround ? OneFactor : ZeroFactor;
    this.backdrop.setTerrain(terrain);
    await yieldIfNeeded();
    const vertices = impostorBuffer(impostors, StaticDrawUsage);
    this.reflection.setImpostors(impostors, vertices);
    this.list = new DrawList(impostors);
    this.impostors.setGeometry(impostorGeometry(vertices, this.list.air));
    this.foreground.setGeometry(impostorGeometry(vertices, this.list.air));
    this.groundImpostors.setGeometry(impostorGeometry(vertices, this.list.ground));
  }

  draw({ renderer, quality }: Frame, view: CullingView): void {
    const { list } = this;
    if (!list) return;
    const { impostors, foreground, train } = this;
    const { fogDensity } = this.uniforms.all;
    // A camera that stands far off looks through thinner fog, so that the ride stays clear.
    const fogMetres = FOG_RADII * Math.hypot(this.parkMetres, 0.6 * view.eye.length());
    fogDensity.value = this.ground.visible ? 1 / fogMetres : 0;
    this.setQuality(quality === 'high');
    const hasTrain = train.body.visible;
    const board = this.beforeNearestBoard(view.eye);
    list.update(view, this.ground.visible, hasTrain ? train.nearest : board);
    impostors.geometry.setDrawRange(0, list.countBehindTrain);
    foreground.geometry.setDrawRange(list.countBehindTrain, list.air.count - list.countBehindTrain);
    foreground.visible = list.air.count > list.countBehindTrain;
    impostors.material.depthTest = hasTrain || !!board;
    foreground.material.depthTest = hasTrain;
    this.groundImpostors.geometry.setDrawRange(0, list.ground.count);
    this.screenFade.visible = this.uniforms.all.fade.value > 0;
    // The renderer is shared, so restore its setting.
    const { sortObjects } = renderer;
    renderer.sortObjects = false;
    render(renderer, this.root);
    renderer.sortObjects = sortObjects;
  }

  dispose(): void {
    this.uniforms.all.noise.value?.dispose();
    this.root.traverse((object) => {
      if (object instanceof ShaderMesh) object.dispose();
    });
  }

  /** A point that is nearer than any sign in view. What is nearer still needs no depth test. */
  private beforeNearestBoard(eye: Vector3): Vector3 | undefined {
    let metres = Infinity;
    for (const { visible, position } of this.boards.children)
      if (visible) metres = Math.min(metres, Math.hypot(position.x - eye.x, position.z - eye.z));
    if (metres === Infinity) return undefined;
    return this.scratch.set(Math.max(0, metres - BOARD_REACH_METRES), 0, 0).add(eye);
  }

  private setQuality(isHigh: boolean): void {
    const { backdrop, reflection, train } = this;
    if (isHigh) this.uniforms.all.noise.value ??= createNoiseTexture();
    if (this.ground.visible) backdrop.setQuality(isHigh);
    for (const mesh of [this.impostors, this.foreground, train.body, train.fringe, train.carNose])
      mesh.setDefine('HIGH_QUALITY', isHigh);
    reflection.group.visible = isHigh && this.ground.visible && backdrop.water.visible;
    if (reflection.group.visible) reflection.update();
    // Beside its reflection, the track's full shadow would be a second tangle of lines.
    this.uniforms.all.trackShadow.value = reflection.group.visible ? 0.25 : 1;
  }
}
