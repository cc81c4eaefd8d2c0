import {
  Box2,
  BufferAttribute,
  BufferGeometry,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  Matrix4,
  Vector2,
  Vector4,
  type Texture,
} from 'three';
import { createContext2D } from '../../../../bridge/context-2d.js';
import type { Quality } from '../../../../bridge/protocol.js';
import type { ShaderMesh } from '../../../../stage/shader-mesh.js';
import { createTexture } from '../../../../stage/texture.js';
import type { Board } from '../../sim/story/sign-placement.js';
import { setSmoothEdge } from '../backdrop.js';
import type { Rgb } from '../impostors.js';
import fragmentShader from '../shaders/panel.frag.glsl';
import vertexShader from '../shaders/panel.vert.glsl';
import type { SharedUniforms } from '../shared-uniforms.js';

const SAMPLE_PIXELS = 64;
/** The points on the arc of a rounded corner. */
const ARC_POINTS = 5;
const LIGHT_BOARD: Rgb = [1, 0.99, 0.97];
const DARK_BOARD: Rgb = [0.06, 0.08, 0.14];

/** A bitmap on the GPU, and the board that suits it. */
export class PanelPicture {
  readonly texture: Texture;
  readonly aspect: number;
  readonly boardColor: Rgb;
  /** A photo needs only a thin frame, where a logo or a text needs a margin. */
  readonly isOpaque: boolean;
  /** The centre and half the size of the part that is not transparent, from 0 to 1. */
  readonly inked: Vector4;

  constructor(readonly bitmap: ImageBitmap) {
    this.texture = createTexture(bitmap);
    this.aspect = bitmap.width / bitmap.height;
    const context = createContext2D(SAMPLE_PIXELS, SAMPLE_PIXELS);
    // Averaged, so that no thin line falls between the samples.
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, SAMPLE_PIXELS, SAMPLE_PIXELS);
    const { data } = context.getImageData(0, 0, SAMPLE_PIXELS, SAMPLE_PIXELS);
    let [lightness, alpha] = [0, 0];
    const box = new Box2();
    const sample = new Vector2();
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3])
        box.expandByPoint(sample.set((at / 4) % SAMPLE_PIXELS, Math.floor(at / 4 / SAMPLE_PIXELS)));
      lightness += (0.3 * data[at] + 0.6 * data[at + 1] + 0.1 * data[at + 2]) * data[at + 3];
      alpha += data[at + 3];
    }
    const [low, high] = [box.min.subScalar(1), box.max.addScalar(2)].map((corner) =>
      corner.divideScalar(SAMPLE_PIXELS).clampScalar(0, 1),
    );
    this.inked = new Vector4(
      high.x + low.x,
      high.y + low.y,
      high.x - low.x,
      high.y - low.y,
    ).divideScalar(2);
    this.isOpaque = alpha > 0.88 * 255 * SAMPLE_PIXELS ** 2;
    this.boardColor = !this.isOpaque && lightness > 150 * alpha ? DARK_BOARD : LIGHT_BOARD;
  }
}

/** A fan of triangles around vertex 0, in the format of panel.vert.glsl. */
function roundedRectangle(): BufferGeometry {
  const positions = [0, 0, 0];
  const indices: number[] = [];
  for (const [x, y] of [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ])
    for (let at = 0; at < ARC_POINTS; at++) {
      const share = at / (ARC_POINTS - 1);
      const vertex = positions.push(x, y, (Math.PI / 2) * (x === y ? share : 1 - share)) / 3 - 1;
      indices.push(0, vertex, (vertex % (4 * ARC_POINTS)) + 1);
    }
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3));
}

/** A flat, rounded board with a picture on its front. */
export class Panel {
  readonly mesh: ShaderMesh;
  /** Its x is to the reader's right, y up and z towards the reader. */
  readonly matrix = new Matrix4();
  private readonly own = {
    panelMatrix: { value: this.matrix },
    picture: { value: null as Texture | null },
    inked: { value: new Vector4() },
    pictureTexels: { value: new Vector2() },
    halfSize: { value: new Vector2() },
    pictureHalfSize: { value: new Vector2() },
    cornerRadius: { value: 0 },
    boardColor: { value: LIGHT_BOARD },
  };

  constructor(uniforms: SharedUniforms, depthTest = true) {
    this.mesh = uniforms.createMesh(vertexShader, fragmentShader, {
      uniforms: this.own,
      depthTest,
      depthWrite: true,
    });
    this.mesh.setGeometry(roundedRectangle());
  }

  /** Fits the picture on a board of this size, in metres. `rounding` is a share of its shorter side. */
  show(picture: PanelPicture, width: number, height: number, rounding: number): void {
    const { own } = this;
    const shorter = Math.min(width, height);
    const margin = shorter * (picture.isOpaque ? 0.03 + rounding / 4 : 0.15);
    const halfHeight = Math.min(height / 2 - margin, (width / 2 - margin) / picture.aspect);
    own.picture.value = picture.texture;
    own.inked.value = picture.inked;
    own.pictureTexels.value.set(picture.bitmap.width, picture.bitmap.height);
    own.boardColor.value = picture.boardColor;
    own.halfSize.value.set(width / 2, height / 2);
    own.pictureHalfSize.value.set(halfHeight * picture.aspect, halfHeight);
    own.cornerRadius.value = rounding * shorter;
  }

  /** Low quality reads one mipmap level instead of two, and has hard edges. */
  setQuality(quality: Quality): void {
    const texture = this.own.picture.value;
    const filter = quality === 'high' ? LinearMipmapLinearFilter : LinearMipmapNearestFilter;
    setSmoothEdge(this.mesh, quality === 'high');
    if (!texture || texture.minFilter === filter) return;
    texture.minFilter = filter;
    texture.needsUpdate = true;
  }

  standOn(board: Board, picture: PanelPicture): void {
    const { right, normal, centre, width, height } = board;
    this.matrix.makeBasis(right, normal.clone().cross(right), normal).setPosition(centre);
    this.mesh.position.copy(centre);
    this.show(picture, width, height, 0.06);
  }
}
