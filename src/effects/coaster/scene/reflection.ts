import { Frustum, Group, Matrix4, Vector3 } from 'three';
import type { ShaderMesh } from '../../../stage/shader-mesh.js';
import type { VertexBuffer } from '../../../stage/vertex-buffer.js';
import { createBackdropMesh, setSmoothEdge, type Backdrop } from './backdrop.js';
import { DrawList, type CullingView } from './draw-list.js';
import { createImpostorMesh, impostorGeometry } from './impostor-meshes.js';
import type { Impostors } from './impostors.js';
import type { SharedUniforms } from './shared-uniforms.js';

const REFLECTANCE = 0.6;
/** A reflection is drawn with the detail that it has this many times further away. */
const LOD_SCALE = 1.8;
const FLIP = new Matrix4().makeScale(1, -1, 1);

/** The park as the water mirrors it: drawn again from under the ground. */
export class Reflection {
  readonly group = new Group();
  private readonly own = {
    eye: { value: new Vector3() },
    viewProjection: { value: new Matrix4() },
    lodScale: { value: 1 },
    reflectance: { value: REFLECTANCE },
  };
  private readonly land: ShaderMesh;
  private readonly impostors: ShaderMesh;
  private readonly worldToClip = new Matrix4();
  private readonly view: CullingView;
  private list?: DrawList;

  constructor(
    private readonly uniforms: SharedUniforms,
    private readonly backdrop: Backdrop,
  ) {
    this.land = createBackdropMesh(uniforms, this.own);
    this.impostors = createImpostorMesh(uniforms, { uniforms: this.own });
    this.group.add(this.land, this.impostors);
    const shadowSkew = uniforms.all.shadowSkew.value;
    this.view = { eye: this.own.eye.value, frustum: new Frustum(), lodScale: 1, shadowSkew };
  }

  setImpostors(impostors: Impostors, vertices: VertexBuffer): void {
    this.list = new DrawList(impostors);
    this.impostors.setGeometry(impostorGeometry(vertices, this.list.air));
  }

  update(isHigh: boolean): void {
    const { own, view, list, backdrop } = this;
    const { eye, viewProjection, lodScale } = this.uniforms.all;
    if (!list) return;
    this.land.geometry = backdrop.land.geometry;
    setSmoothEdge(this.land, isHigh);
    this.land.setDefine('RIPPLED', isHigh);
    const { x, y, z } = view.eye.copy(eye.value).applyMatrix4(FLIP);
    own.viewProjection.value.multiplyMatrices(viewProjection.value, FLIP);
    view.lodScale = own.lodScale.value = LOD_SCALE * lodScale.value;
    this.worldToClip.makeTranslation(-x, -y, -z).premultiply(own.viewProjection.value);
    view.frustum.setFromProjectionMatrix(this.worldToClip);
    list.update(view, false, undefined, true);
    this.impostors.geometry.setDrawRange(0, list.air.count);
  }
}
