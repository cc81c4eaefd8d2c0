import { Frustum, Group, Matrix4, Vector3 } from 'three';
import type { ShaderMesh } from '../../../stage/shader-mesh.js';
import type { VertexBuffer } from '../../../stage/vertex-buffer.js';
import { createBackdropMesh, type Backdrop } from './backdrop.js';
import { DrawList, type CullingView } from './draw-list.js';
import { createImpostorMesh, impostorGeometry } from './impostor-meshes.js';
import type { Impostors } from './impostors.js';
import type { SharedUniforms } from './shared-uniforms.js';

const REFLECTANCE = 0.5;
/** A reflection is drawn with the detail that it has this many times further away. */
const LOD_SCALE = 1.6;
const FLIP = new Matrix4().makeScale(1, -1, 1);

/** The park as the water mirrors it: drawn again from under the ground, before the land covers it. */
export class Reflection {
  readonly group = new Group();
  private readonly own = {
    eye: { value: new Vector3() },
    viewProjection: { value: new Matrix4() },
    lodScale: { value: 1 },
    reflectance: { value: REFLECTANCE },
  };
  private readonly ridges: ShaderMesh;
  private readonly hills: ShaderMesh;
  private readonly impostors: ShaderMesh;
  private readonly worldToClip = new Matrix4();
  private readonly view: CullingView;
  private source?: { impostors: Impostors; vertices: VertexBuffer };
  private list?: DrawList;

  constructor(
    private readonly uniforms: SharedUniforms,
    private readonly backdrop: Backdrop,
  ) {
    const options = { uniforms: this.own };
    this.ridges = createBackdropMesh(uniforms, options);
    this.hills = createBackdropMesh(uniforms, options);
    this.impostors = createImpostorMesh(uniforms, options);
    this.group.add(this.ridges, this.hills, this.impostors);
    const shadowSkew = uniforms.all.shadowSkew.value;
    this.view = { eye: this.own.eye.value, frustum: new Frustum(), lodScale: 1, shadowSkew };
  }

  setImpostors(impostors: Impostors, vertices: VertexBuffer): void {
    this.source = { impostors, vertices };
    this.list = undefined;
    this.impostors.geometry.dispose();
  }

  update(): void {
    const { own, view, source, backdrop } = this;
    const { eye, viewProjection, lodScale } = this.uniforms.all;
    if (!source) return;
    if (!this.list) {
      this.list = new DrawList(source.impostors);
      this.impostors.setGeometry(impostorGeometry(source.vertices, this.list.air));
    }
    this.ridges.geometry = backdrop.ridges.geometry;
    this.hills.geometry = backdrop.land.geometry;
    this.ridges.visible = this.hills.visible = backdrop.ridges.visible;
    const { x, y, z } = view.eye.copy(eye.value).applyMatrix4(FLIP);
    own.viewProjection.value.multiplyMatrices(viewProjection.value, FLIP);
    view.lodScale = own.lodScale.value = LOD_SCALE * lodScale.value;
    this.worldToClip.makeTranslation(-x, -y, -z).premultiply(own.viewProjection.value);
    view.frustum.setFromProjectionMatrix(this.worldToClip);
    this.list.update(view, false);
    this.impostors.geometry.setDrawRange(0, this.list.air.count);
  }
}
