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
import type { Terrain } from './scenery/terrain.js';
import screenFadeVertex from './shaders/screen-fade.vert.glsl';
import vertexColorFragment from './shaders/vertex-color.frag.glsl';
import { SharedUniforms } from './shared-uniforms.js';
import { TrainMesh } from './train/train-mesh.js';

/** From the park's centre, the fog amount is two thirds at this many park radii. */
const FOG_RADII = 5.5;
/** Half the width of the widest sign. */
const BOARD_REACH_METRES = 9;
const SCREEN_TRIANGLE = [-1, -1, 0, 3, -1, 0, -1, 3, 0];

function showRange(mesh: ShaderMesh, start: number, end: number): void {
  mesh.geometry.setDrawRange(start, end - start);
  mesh.visible = end > start;
}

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
  private readonly skyObjects = createImpostorMesh(this.uniforms);
  private readonly impostors = createImpostorMesh(this.uniforms);
  /** The impostors in front of the train, which must also cover its fringe. */
  private readonly foreground = createImpostorMesh(this.uniforms);
  private readonly screenFade = this.uniforms.createMesh(screenFadeVertex, vertexColorFragment);
  private readonly shadows = new Group().add(this.groundImpostors, this.train.shadow.mesh);
  private readonly ground = new Group().add(
    this.backdrop.sky,
    this.skyObjects,
    this.backdrop.ground,
    this.reflection.group,
    this.backdrop.land,
    this.shadows,
  );
  private readonly root = new Group().add(
    this.ground,
    this.boards,
    this.train.body,
    this.decals,
    this.impostors,
    this.train.fringe,
    this.foreground,
    this.overlays,
    this.screenFade,
  );
  private list?: DrawList;
  private terrain?: Terrain;
  private readonly scratch = new Vector3();

  constructor() {
    this.screenFade.geometry.setAttribute(
      'position',
      new BufferAttribute(new Float32Array(SCREEN_TRIANGLE), 3),
    );
  }

  async setPark({ terrain, plinth, impostors, hasSquareTubes }: Park): Promise<void> {
    this.terrain = terrain;
    const hasSky = terrain.landscape !== 'none';
    this.ground.visible = hasSky || !!plinth;
    // With no sky, the fade makes the picture transparent instead of covering it.
    this.screenFade.material.blendSrc = hasSky ? OneFactor : ZeroFactor;
    await this.backdrop.setTerrain(terrain, plinth);
    await yieldIfNeeded();
    const vertices = impostorBuffer(impostors, StaticDrawUsage);
    this.reflection.setImpostors(impostors, vertices);
    this.list = new DrawList(impostors);
    for (const mesh of [this.skyObjects, this.impostors, this.foreground])
      mesh.setGeometry(impostorGeometry(vertices, this.list.air));
    for (const mesh of [this.impostors, this.foreground])
      mesh.setDefine('SQUARE_TUBES', hasSquareTubes);
    this.groundImpostors.setGeometry(impostorGeometry(vertices, this.list.ground));
  }

  draw({ renderer, quality }: Frame, view: CullingView): void {
    const { list, terrain } = this;
    if (!list || !terrain) return;
    const { impostors, foreground, train } = this;
    const { fogDensity } = this.uniforms.all;
    // A camera that stands far off looks through thinner fog, so that the ride stays clear.
    const fogMetres = FOG_RADII * Math.hypot(terrain.radius, 0.6 * view.eye.length());
    fogDensity.value = this.backdrop.sky.visible ? 1 / fogMetres : 0;
    this.setQuality(quality === 'high', terrain);
    const hasTrain = train.body.visible;
    const board = this.beforeNearestBoard(view.eye);
    list.update(view, this.shadows.visible, hasTrain ? train.nearest : board);
    showRange(this.skyObjects, 0, list.countInSky);
    showRange(impostors, list.countInSky, list.countBehindTrain);
    showRange(foreground, list.countBehindTrain, list.air.count);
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

  private setQuality(isHigh: boolean, { landscape }: Terrain): void {
    const { backdrop, reflection, train } = this;
    if (isHigh && (landscape === 'lake' || landscape === 'plain'))
      this.uniforms.all.noise.value ??= createNoiseTexture();
    backdrop.setQuality(isHigh);
    const { body, fringe } = train;
    for (const mesh of [this.skyObjects, this.impostors, this.foreground, body, fringe])
      mesh.setDefine('HIGH_QUALITY', isHigh);
    reflection.group.visible = landscape === 'lake' || landscape === 'floor';
    if (reflection.group.visible) reflection.update(isHigh);
    // Beside its reflection in the lake, the ride's shadow would be a second tangle of lines.
    this.shadows.visible = this.ground.visible && !reflection.group.visible;
  }
}
