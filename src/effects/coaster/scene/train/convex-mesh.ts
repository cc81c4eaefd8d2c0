import { Vector3, type BufferGeometry } from 'three';
import type { IndexBuffer } from '../index-buffer.js';
import { superellipsoidGeometry, type Superellipsoid } from './superellipsoid.js';

/**
 * A superellipsoid's mesh, with back-face culling on the CPU. Along its silhouette it adds a
 * fringe, which is a pixel wide and fades out. That antialiases the edge without multisampling.
 */
export class ConvexMesh {
  /** The solid's vertices, and then as many for the fringe's rim. */
  readonly parts: BufferGeometry[];
  readonly vertexCount: number;
  private readonly sides: number;
  private readonly rings: number;
  /** For each face: its outward normal, and its distance from the car's origin along that. */
  private readonly planes: Float32Array;
  private readonly isFrontFacing: Uint8Array;

  constructor(
    shape: Superellipsoid,
    car: number,
    private readonly firstVertex: number,
  ) {
    const sides = (this.sides = shape.sides);
    const rings = (this.rings = shape.rings);
    this.parts = [superellipsoidGeometry(shape, car, 1), superellipsoidGeometry(shape, car, 0)];
    const positions = this.parts[0].getAttribute('position');
    this.vertexCount = 2 * positions.count;
    this.planes = new Float32Array(4 * sides * rings);
    this.isFrontFacing = new Uint8Array(sides * rings);
    const corner = (at: number): Vector3 => new Vector3().fromBufferAttribute(positions, at);
    for (let face = 0; face < sides * rings; face++) {
      const low = face + Math.floor(face / sides);
      const high = low + sides + 1;
      // The cross product of the diagonals, since at a pole two corners coincide.
      const rising = corner(high + 1).sub(corner(low));
      const normal = rising.cross(corner(high).sub(corner(low + 1)));
      this.planes.set([...normal.toArray(), normal.dot(corner(low))], 4 * face);
    }
  }

  /** The eye is in the car's own coordinates. */
  addVisibleFaces({ x, y, z }: Vector3, faces: IndexBuffer, fringe: IndexBuffer): void {
    const { sides, rings, planes, isFrontFacing } = this;
    const toRim = this.vertexCount / 2;
    for (let face = 0, at = 0; face < isFrontFacing.length; face++, at += 4)
      isFrontFacing[face] = +(
        planes[at] * x + planes[at + 1] * y + planes[at + 2] * z >
        planes[at + 3]
      );
    for (let ring = 0, face = 0; ring < rings; ring++) {
      for (let side = 0; side < sides; side++, face++) {
        const low = this.firstVertex + face + ring;
        const high = low + sides + 1;
        if (isFrontFacing[face] && ring > 0) faces.triangle(low, low + 1, high + 1);
        if (isFrontFacing[face] && ring < rings - 1) faces.triangle(low, high + 1, high);
        const before = side ? face - 1 : face + sides - 1;
        if (isFrontFacing[face] !== isFrontFacing[before])
          fringe.quad(low, high, low + toRim, high + toRim);
        if (ring > 0 && isFrontFacing[face] !== isFrontFacing[face - sides])
          fringe.quad(low, low + 1, low + toRim, low + 1 + toRim);
      }
    }
  }
}
