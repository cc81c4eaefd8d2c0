import { BufferGeometry, Matrix4, Vector3 } from 'three';
import type { Quality } from '../../../../bridge/protocol.js';
import { yieldIfNeeded } from '../../../../bridge/yield.js';
import type { ShaderMesh } from '../../../../stage/shader-mesh.js';
import type { CameraRig } from '../../sim/camera/camera-rig.js';
import { CAR_PITCH_METRES } from '../../sim/lap.js';
import { Pose, type Track } from '../../sim/track.js';
import { mergeGeometries } from '../grid-geometry.js';
import { IndexBuffer } from '../index-buffer.js';
import vertexShader from '../shaders/train.vert.glsl';
import fragmentShader from '../shaders/train.frag.glsl';
import type { SharedUniforms } from '../shared-uniforms.js';
import { carHalfWidth } from './car-width.js';
import type { CarDetail } from './car-shapes.js';
import type { ConvexMesh } from './convex-mesh.js';
import { TrainShadow } from './train-shadow.js';

const MAX_CARS = 12;
/** Per metre from the camera. The train grows to match the track, which is drawn thicker at a distance. */
const EXAGGERATION = 0.016;
/** Beyond this, each car is one simple shape. */
const DETAIL_METRES = 70;

/** The cars and their shadow. */
export class TrainMesh {
  readonly body: ShaderMesh;
  readonly fringe: ShaderMesh;
  readonly shadow: TrainShadow;
  /** The view is from the front seat. */
  isRiding = false;
  /** The position of the car that is nearest to the eye. */
  readonly nearest = new Vector3();
  private meshes: Record<CarDetail, ConvexMesh[]>[] = [];
  private faces = new IndexBuffer(0);
  private edges = new IndexBuffer(0);
  private readonly toCar = new Matrix4();
  private readonly eyeInCar = new Vector3();
  readonly carMatrices = new Float32Array(16 * MAX_CARS);
  private readonly lastCar = { value: 0 };
  private readonly carMatrix = new Matrix4();
  private readonly pose = new Pose();
  private readonly scale = new Vector3();
  private cars = 0;
  private gauge = 0;
  private isSeen = false;
  private building?: Promise<void>;

  constructor(private readonly uniforms: SharedUniforms) {
    const createSolid = (): ShaderMesh =>
      uniforms.createMesh(vertexShader, fragmentShader, {
        uniforms: {
          carMatrices: { value: this.carMatrices },
          lastCar: this.lastCar,
          carPitchMetres: { value: CAR_PITCH_METRES },
        },
        depthTest: true,
        depthWrite: true,
      });
    this.body = createSolid();
    this.fringe = createSolid();
    this.shadow = new TrainShadow(uniforms);
  }

  /** From the front seat the cars are not seen, so their meshes wait until the rider looks round. */
  async configure(cars: number, gauge: number, isSeen: boolean): Promise<void> {
    if (cars === this.cars && gauge === this.gauge && isSeen === this.isSeen) return;
    await this.building;
    Object.assign(this, { cars, gauge, isSeen });
    this.meshes = [];
    await (this.building = isSeen ? this.buildMeshes() : undefined);
  }

  /** From the front seat, the cars behind are drawn only while the rider looks round. */
  update(
    track: Track,
    middle: number,
    { mode, eye }: CameraRig,
    isLookingRound: boolean,
    quality: Quality,
  ): void {
    const { pose, carMatrix, cars, faces, edges, nearest } = this;
    const isRiding = (this.isRiding = mode === 'ride');
    const metres =
      this.uniforms.all.distanceScale.value * track.poseAt(middle, pose).position.distanceTo(eye);
    const exaggeration = isRiding ? 1 : Math.hypot(1, EXAGGERATION * metres);
    const isNear = isRiding || metres < DETAIL_METRES;
    const detail = !isNear ? 'distant' : quality === 'high' ? 'fine' : 'coarse';
    // The rider's own car would fill the view.
    const firstShown = !isRiding ? 0 : isLookingRound && this.meshes.length ? 1 : cars;
    if (isLookingRound)
      this.building ??= this.buildMeshes().catch(() => (this.building = undefined));
    this.lastCar.value = cars - 1;
    faces.count = edges.count = 0;
    nearest.setScalar(Infinity);
    for (let index = 0; index < cars; index++) {
      const { position, right, up, forward } = track.poseAt(
        middle + ((cars - 1) / 2 - index) * CAR_PITCH_METRES,
        pose,
      );
      carMatrix.makeBasis(right, up, forward.negate()).setPosition(position);
      carMatrix
        .scale(this.scale.set(exaggeration, exaggeration, 1))
        .toArray(this.carMatrices, 16 * index);
      if (index < firstShown) continue;
      if (position.distanceTo(eye) < nearest.distanceTo(eye)) nearest.copy(position);
      this.eyeInCar.copy(eye).applyMatrix4(this.toCar.copy(carMatrix).invert());
      for (const mesh of this.meshes[index][detail])
        mesh.addVisibleFaces(this.eyeInCar, faces, edges);
    }
    this.shadow.update(track, middle, cars, exaggeration * carHalfWidth(this.gauge));
    this.body.visible = this.fringe.visible = faces.count > 0;
    this.body.geometry.setDrawRange(0, faces.count);
    this.fringe.geometry.setDrawRange(0, edges.count);
    faces.upload();
    edges.upload();
  }

  private async buildMeshes(): Promise<void> {
    const { cars, gauge } = this;
    const [{ carShapes }, { ConvexMesh }] = await Promise.all([
      import('./car-shapes.js'),
      import('./convex-mesh.js'),
    ]);
    const parts: BufferGeometry[] = [];
    const meshes = [];
    let vertexCount = 0;
    const build = async (car: number, detail: CarDetail): Promise<ConvexMesh[]> => {
      const shapes = [];
      for (const shape of carShapes(car, cars, gauge, detail)) {
        const mesh = new ConvexMesh(shape, car, vertexCount);
        vertexCount += mesh.vertexCount;
        parts.push(...mesh.parts);
        shapes.push(mesh);
        await yieldIfNeeded();
      }
      return shapes;
    };
    for (let car = 0; car < cars; car++)
      meshes.push({
        fine: await build(car, 'fine'),
        coarse: await build(car, 'coarse'),
        distant: await build(car, 'distant'),
      });
    // A shape has fewer faces, and fewer edges, than it and its fringe have vertices.
    this.faces = new IndexBuffer(vertexCount);
    this.edges = new IndexBuffer(vertexCount);
    const { attributes } = mergeGeometries(parts);
    const geometryOf = ({ attribute }: IndexBuffer): BufferGeometry =>
      Object.assign(new BufferGeometry(), { attributes }).setIndex(attribute);
    this.body.setGeometry(geometryOf(this.faces));
    this.fringe.setGeometry(geometryOf(this.edges));
    this.meshes = meshes;
  }
}
