import { Vector3, Matrix4 } from 'three';
import type { ShaderMesh } from '../../../../stage/shader-mesh.js';
import { createImpostorMesh, attachDynamicTube } from '../impostor-meshes.js';
import { Impostors, Shape, Surface } from '../impostors.js';
import type { SharedUniforms } from '../shared-uniforms.js';

const PAIRS = 12;
/** From under the seat to the tip, which is this far ahead of the car's middle. */
const [LENGTH_METRES, TIP_METRES] = [1.9, 1.75];
const RADIUS_METRES = 0.27;

/** The nose that carries the logo in the front seat's view: a pointed tube, which the track's program draws. */
export class CarNose {
  readonly mesh: ShaderMesh;
  private readonly tube = new Impostors().setStyle([1, 1, 1], Surface.train);
  private readonly vertices;
  private readonly frontCar = new Matrix4();
  private readonly point = new Vector3();
  private readonly axis = new Vector3();

  constructor(uniforms: SharedUniforms) {
    this.mesh = createImpostorMesh(uniforms);
    this.vertices = attachDynamicTube(this.mesh, this.tube, PAIRS);
  }

  update(carMatrices: Float32Array): void {
    const carMatrix = this.frontCar.fromArray(carMatrices);
    const { tube, point, axis } = this;
    axis.setFromMatrixColumn(carMatrix, 2);
    tube.vertices.length = 0;
    for (let pair = 0; pair < PAIRS; pair++) {
      // Closer together near the tip, where the outline bends most.
      const share = (pair / (PAIRS - 1)) ** 2;
      const radius = RADIUS_METRES * (0.01 + share * (2 - share)) ** 0.6;
      point.set(0, 0.56, LENGTH_METRES * share - TIP_METRES).applyMatrix4(carMatrix);
      tube.addVertexPair(point, radius, axis, Shape.round);
    }
    this.vertices.upload();
  }
}
