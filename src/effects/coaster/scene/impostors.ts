import type { Vector3Like } from 'three';

export const FLOATS_PER_VERTEX = 16;
export const FLOATS_PER_QUAD = 4;
export const FLOATS_PER_CLUSTER = 10;

/** These numbers must match shaders/impostor-attributes.glsl and the shaders that use it. */
export const Shape = { round: 0, square: 1, sphere: 2 } as const;
export const Surface = { support: 0, track: 1, glossy: 2, train: 3, light: 4, halo: 5 } as const;

/** Bit 0 draws a cluster in the air, and bit 1 projected onto the ground. The rest tell kinds apart. */
export const Layer = { air: 1, shadow: 2, both: 3, track: 11, sky: 33 } as const;

export type Rgb = readonly [red: number, green: number, blue: number];

export interface SphereOptions {
  /** The share of the radius over which the edge fades. */
  softness?: number;
  opacity?: number;
}

class GrowableFloats {
  values = new Float32Array(1024);
  length = 0;

  /** Returns where the new values go. */
  extend(count: number): number {
    this.reserve(count);
    return (this.length += count) - count;
  }

  reserve(count: number): void {
    if (this.length + count <= this.values.length) return;
    const larger = new Float32Array(Math.max(this.length + count, 2 * this.values.length));
    larger.set(this.values);
    this.values = larger;
  }
}

/**
 * Everything thin or round is an impostor: a quad that the vertex shader turns to the camera, and
 * that the fragment shader shades as an antialiased tube or sphere. A rail then takes two triangles
 * a step instead of sixteen, is perfectly round, and needs no multisampling.
 */
export class Impostors {
  /** Position and radius; axis and shape; up vector and fade-out distance; colour and surface type. */
  readonly vertices = new GrowableFloats();
  /** The first index of each of its two vertex pairs, and the range of distances at which it is drawn. */
  readonly quads = new GrowableFloats();
  /**
   * Quads that are culled and sorted together. Each cluster has a centre, a radius, a layer, the
   * end of its quads, a front direction and the end of its core.
   */
  readonly clusters = new GrowableFloats();
  private color: Rgb = [1, 1, 1];
  private surfaceType = 0;
  private fadeMetres = 0;
  private coreEnd = 0;

  /** Applies to what is added next. It fades out by `fadeMetres`, unless that is 0. */
  setStyle(color: Rgb, surfaceType: number, fadeMetres = 0): this {
    this.color = color;
    this.surfaceType = surfaceType;
    this.fadeMetres = fadeMetres;
    return this;
  }

  /** Two vertices, which the shader moves to the left and right edges. Returns the first's index. */
  addVertexPair(
    centre: Vector3Like,
    radius: number,
    axis: Vector3Like,
    shape: number,
    up = axis,
  ): number {
    const at = this.vertices.extend(2 * FLOATS_PER_VERTEX);
    const { values } = this.vertices;
    const { color } = this;
    for (let next = at; next <= at + FLOATS_PER_VERTEX; next += FLOATS_PER_VERTEX) {
      values[next] = centre.x;
      values[next + 1] = centre.y;
      values[next + 2] = centre.z;
      values[next + 3] = radius;
      values[next + 4] = axis.x;
      values[next + 5] = axis.y;
      values[next + 6] = axis.z;
      values[next + 7] = shape;
      values[next + 8] = up.x;
      values[next + 9] = up.y;
      values[next + 10] = up.z;
      values[next + 11] = this.fadeMetres;
      values[next + 12] = color[0];
      values[next + 13] = color[1];
      values[next + 14] = color[2];
      values[next + 15] = this.surfaceType;
    }
    return at / FLOATS_PER_VERTEX;
  }

  quad(from: number, to: number, nearMetres = 0, farMetres = this.fadeMetres || Infinity): void {
    const at = this.quads.extend(FLOATS_PER_QUAD);
    const { values } = this.quads;
    values[at] = from;
    values[at + 1] = to;
    values[at + 2] = nearMetres;
    values[at + 3] = farMetres;
  }

  /** Round, or square with one face towards `facing`. */
  addTube(from: Vector3Like, to: Vector3Like, radius: number, facing?: Vector3Like): void {
    const axis = { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z };
    const shape = facing ? Shape.square : Shape.round;
    this.quad(
      this.addVertexPair(from, radius, axis, shape, facing),
      this.addVertexPair(to, radius, axis, shape, facing),
    );
  }

  addSphere(centre: Vector3Like, radius: number, options: SphereOptions = {}): void {
    const { softness = 0, opacity = 1 } = options;
    const axis = { x: 0, y: 0, z: softness };
    const addEnd = (end: number): number =>
      this.addVertexPair(centre, radius, axis, Shape.sphere, { x: opacity, y: end, z: 0 });
    this.quad(addEnd(-1), addEnd(1));
  }

  /** Marks the cluster's quads so far as its core: the only ones that cast a shadow at a distance. */
  endCore(): void {
    this.coreEnd = this.quads.length;
  }

  /**
   * Makes a cluster of the quads since the last one. They are drawn in that order, or in reverse
   * when the eye is behind `front`.
   */
  endCluster(
    { x, y, z }: Vector3Like,
    radius: number,
    layer: number = Layer.both,
    front?: Vector3Like,
  ): void {
    const at = this.clusters.extend(FLOATS_PER_CLUSTER);
    const { values } = this.clusters;
    values[at] = x;
    values[at + 1] = y;
    values[at + 2] = z;
    values[at + 3] = radius;
    values[at + 4] = layer;
    values[at + 5] = this.quads.length / FLOATS_PER_QUAD;
    values[at + 6] = front?.x ?? 0;
    values[at + 7] = front?.y ?? 0;
    values[at + 8] = front?.z ?? 0;
    values[at + 9] = (this.coreEnd || this.quads.length) / FLOATS_PER_QUAD;
    this.coreEnd = 0;
  }
}
