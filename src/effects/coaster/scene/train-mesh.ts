import { FrontSide, Matrix4, Vector3 } from 'three';
import { ShaderMesh } from '../../../stage/shader-mesh.js';
import type { Director } from '../sim/director.js';
import { CAR_PITCH_METRES } from '../sim/lap.js';
import type { Pause } from '../sim/layout.js';
import { Pose, type Track } from '../sim/track.js';
import bonnetFragment from './bonnet.frag.glsl';
import bonnetVertex from './bonnet.vert.glsl';
import { trainGeometry } from './car-geometry.js';
import { gridGeometry } from './grid-geometry.js';
import fragmentShader from './tint.frag.glsl';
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
  readonly outline: ShaderMesh;
  readonly shadow: ShaderMesh;
  readonly bonnet: ShaderMesh;
  private readonly placements = new Float32Array(16 * MOST_CARS);
  private readonly placement = new Matrix4();
  private readonly pose = new Pose();
  private readonly scale = new Vector3();
  private cars = 0;
  private gauge = 0;

  constructor(private readonly uniforms: Uniforms) {
    const createSolid = (isShadow: boolean): ShaderMesh =>
      uniforms.createPart(vertexShader, fragmentShader, {
        uniforms: { placements: { value: this.placements }, asShadow: { value: Number(isShadow) } },
        side: FrontSide,
        depthTest: !isShadow,
        depthWrite: !isShadow,
      });
    [this.body, this.outline, this.shadow] = [false, false, true].map(createSolid);
    this.bonnet = uniforms.createPart(bonnetVertex, bonnetFragment, {
      uniforms: { placement: { value: this.placement } },
    });
    this.bonnet.setGeometry(
      gridGeometry(1, 1, (column, row) => ({ position: [2 * column - 1, row, 0] })),
    );
  }

  async configure(cars: number, gauge: number, pause: Pause): Promise<void> {
    if (cars === this.cars && gauge === this.gauge) return;
    this.cars = cars;
    this.gauge = gauge;
    this.body.setGeometry(await trainGeometry(cars, gauge, 'full', pause));
    this.outline.setGeometry(await trainGeometry(cars, gauge, 'outline', pause));
    this.shadow.setGeometry(this.outline.geometry);
  }

  /** From the front seat, the cars behind are drawn only while the rider looks round. */
  place(track: Track, middle: number, { view, eye }: Director, isLookingRound: boolean): void {
    const { pose, placement, cars } = this;
    const isRiding = view === 'ride';
    const metres =
      this.uniforms.all.coarseness.value * track.poseAt(middle, pose).position.distanceTo(eye);
    const bold = isRiding ? 1 : Math.hypot(1, BOLDNESS * metres);
    // From the rear, so that `placement` is left as the front car's.
    for (let index = cars - 1; index >= 0; index--) {
      const { position, right, up, forward } = track.poseAt(
        middle + ((cars - 1) / 2 - index) * CAR_PITCH_METRES,
        pose,
      );
      placement.makeBasis(right, up, forward.negate()).setPosition(position);
      placement.scale(this.scale.set(bold, bold, 1)).toArray(this.placements, 16 * index);
    }
    this.bonnet.visible = isRiding;
    this.body.visible = isRiding ? isLookingRound : metres < DETAIL_METRES;
    this.outline.visible = !isRiding && !this.body.visible;
    // The rider's own car would fill the view, so it shrinks to a point.
    if (isRiding && isLookingRound) this.placements.fill(0, 0, 12);
  }
}
