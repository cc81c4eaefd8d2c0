import { BufferGeometry, Matrix4, Vector3 } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { ShaderMesh } from '../../../stage/shader-mesh.js';
import type { Director } from '../sim/director.js';
import { CAR_PITCH_METRES } from '../sim/lap.js';
import { Pose, type Track } from '../sim/track.js';
import bonnetFragment from './bonnet.frag.glsl';
import bonnetVertex from './bonnet.vert.glsl';
import calmShader from './calm.glsl';
import { carPebbles, halfWidthOf } from './car-geometry.js';
import { gridGeometry, merged } from './grid-geometry.js';
import { Hull } from './hull.js';
import { IndexList } from './index-list.js';
import type { Pebble } from './pebble.js';
import fragmentShader from './tint.frag.glsl';
import { TrainShadow } from './train-shadow.js';
import vertexShader from './train.vert.glsl';
import type { Uniforms } from './uniforms.js';

const MOST_CARS = 12;
/** Per metre from the camera. The train grows with the track, which is drawn bolder from afar. */
const BOLDNESS = 0.016;
/** Beyond this, the cars are only outlines. */
const DETAIL_METRES = 70;

/** The cars with their riders, their shadow, and what the front seat sees of its own car. */
export class TrainMesh {
  readonly body: ShaderMesh;
  readonly fringe: ShaderMesh;
  readonly shadow: TrainShadow;
  readonly bonnet: ShaderMesh;
  /** The place of the car that is nearest to the eye. */
  readonly nearest = new Vector3();
  private hulls: Record<'full' | 'outline', Hull[]>[] = [];
  private faces = new IndexList(0);
  private edges = new IndexList(0);
  private readonly toCar = new Matrix4();
  private readonly eyeInCar = new Vector3();
  private readonly placements = new Float32Array(16 * MOST_CARS);
  private readonly placement = new Matrix4();
  private readonly pose = new Pose();
  private readonly scale = new Vector3();
  private cars = 0;
  private gauge = 0;

  constructor(private readonly uniforms: Uniforms) {
    const createSolid = (): ShaderMesh =>
      uniforms.createPart(vertexShader, fragmentShader, {
        uniforms: { placements: { value: this.placements } },
        depthTest: true,
        depthWrite: true,
      });
    this.body = createSolid();
    this.fringe = createSolid();
    this.shadow = new TrainShadow(uniforms);
    this.bonnet = uniforms.createPart(bonnetVertex, calmShader + bonnetFragment, {
      uniforms: { placement: { value: this.placement } },
    });
    this.bonnet.setGeometry(
      gridGeometry(1, 1, (column, row) => ({ position: [2 * column - 1, row, 0] })),
    );
  }

  async configure(cars: number, gauge: number): Promise<void> {
    if (cars === this.cars && gauge === this.gauge) return;
    this.cars = cars;
    this.gauge = gauge;
    const parts: BufferGeometry[] = [];
    let vertexCount = 0;
    this.hulls = [];
    for (let car = 0; car < cars; car++) {
      const wrap = (pebble: Pebble): Hull => {
        const hull = new Hull(pebble, car, vertexCount);
        vertexCount += hull.vertexCount;
        parts.push(...hull.parts);
        return hull;
      };
      const { full, outline } = carPebbles(car, car === cars - 1, gauge);
      this.hulls.push({ full: full.map(wrap), outline: outline.map(wrap) });
      await yieldIfNeeded();
    }
    // A pebble has fewer faces, and fewer edges, than it and its fringe have vertices.
    this.faces = new IndexList(vertexCount);
    this.edges = new IndexList(vertexCount);
    const { attributes } = merged(parts);
    const geometryOf = ({ attribute }: IndexList): BufferGeometry =>
      Object.assign(new BufferGeometry(), { attributes }).setIndex(attribute);
    this.body.setGeometry(geometryOf(this.faces));
    this.fringe.setGeometry(geometryOf(this.edges));
  }

  /** From the front seat, the cars behind are drawn only while the rider looks round. */
  place(track: Track, middle: number, { view, eye }: Director, isLookingRound: boolean): void {
    const { pose, placement, cars, faces, edges, nearest } = this;
    const isRiding = view === 'ride';
    const metres =
      this.uniforms.all.remoteness.value * track.poseAt(middle, pose).position.distanceTo(eye);
    const bold = isRiding ? 1 : Math.hypot(1, BOLDNESS * metres);
    const detail = isRiding || metres < DETAIL_METRES ? 'full' : 'outline';
    // The rider's own car would fill the view.
    const firstShown = !isRiding ? 0 : isLookingRound ? 1 : cars;
    faces.count = edges.count = 0;
    nearest.setScalar(Infinity);
    // From the rear, so that `placement` is left as the front car's.
    for (let index = cars - 1; index >= 0; index--) {
      const { position, right, up, forward } = track.poseAt(
        middle + ((cars - 1) / 2 - index) * CAR_PITCH_METRES,
        pose,
      );
      placement.makeBasis(right, up, forward.negate()).setPosition(position);
      placement.scale(this.scale.set(bold, bold, 1)).toArray(this.placements, 16 * index);
      if (index < firstShown) continue;
      if (position.distanceTo(eye) < nearest.distanceTo(eye)) nearest.copy(position);
      this.eyeInCar.copy(eye).applyMatrix4(this.toCar.copy(placement).invert());
      for (const hull of this.hulls[index][detail]) hull.list(this.eyeInCar, faces, edges);
    }
    this.shadow.place(track, middle, cars, bold * halfWidthOf(this.gauge));
    this.bonnet.visible = isRiding;
    this.body.visible = this.fringe.visible = faces.count > 0;
    this.body.geometry.setDrawRange(0, faces.count);
    this.fringe.geometry.setDrawRange(0, edges.count);
    faces.upload();
    edges.upload();
  }
}
