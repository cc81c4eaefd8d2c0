import { FrontSide, Group, Matrix4, Vector3 } from 'three';
import { CAR_PITCH_METRES } from '../sim/lap.js';
import { Pose, type Track } from '../sim/track.js';
import { carGeometry, noseGeometry } from './car-geometry.js';
import fragmentShader from './tint.frag.glsl';
import vertexShader from './train.vert.glsl';
import { setGeometry, type Part, type Uniforms } from './uniforms.js';

/** Per metre from the camera. The train grows with the track, which is drawn bolder from afar. */
const BOLDNESS = 0.008;

interface Car {
  placement: Matrix4;
  body: Part;
  shadow: Part;
}

/** The cars with their riders, and their shadows. */
export class TrainMesh {
  readonly bodies = new Group();
  readonly shadows = new Group();
  private readonly cars: Car[] = [];
  private readonly nose: Part;
  private readonly nosePlacement = new Matrix4();
  private readonly pose = new Pose();
  private readonly backward = new Vector3();
  private readonly scale = new Vector3();
  private count = 0;
  private gauge = 0;

  constructor(private readonly uniforms: Uniforms) {
    this.nose = this.createPart(this.nosePlacement, false);
    setGeometry(this.nose, noseGeometry());
  }

  async configure(count: number, gauge: number, pause: () => Promise<void>): Promise<void> {
    const kept = gauge === this.gauge ? this.count : 0;
    this.count = count;
    this.gauge = gauge;
    for (let index = kept; index < count; index++) {
      const placement = new Matrix4();
      const car = (this.cars[index] ??= {
        placement,
        body: this.createPart(placement, false),
        shadow: this.createPart(placement, true),
      });
      setGeometry(car.body, carGeometry(gauge, index));
      setGeometry(car.shadow, carGeometry(gauge, 'none'));
      await pause();
    }
  }

  place(track: Track, middle: number, isRiding: boolean, isLookingBack: boolean): void {
    const { coarseness, eye } = this.uniforms.all;
    const front = middle + ((this.count - 1) / 2) * CAR_PITCH_METRES;
    for (const [index, { placement, body, shadow }] of this.cars.entries()) {
      const { position, right, up, forward } = track.poseAt(
        front - index * CAR_PITCH_METRES,
        this.pose,
      );
      placement.makeBasis(right, up, this.backward.copy(forward).negate()).setPosition(position);
      const bold = Math.hypot(1, BOLDNESS * coarseness.value * position.distanceTo(eye.value));
      placement.scale(this.scale.set(bold, bold, 1));
      shadow.visible = index < this.count;
      body.visible = shadow.visible && (!isRiding || (index > 0 && isLookingBack));
    }
    this.nosePlacement.copy(this.cars[0].placement);
    this.nose.visible = isRiding;
  }

  private createPart(placement: Matrix4, isShadow: boolean): Part {
    const part = this.uniforms.createPart(vertexShader, fragmentShader, {
      uniforms: { placement: { value: placement }, asShadow: { value: Number(isShadow) } },
      side: FrontSide,
      depthTest: !isShadow,
      depthWrite: !isShadow,
    });
    (isShadow ? this.shadows : this.bodies).add(part);
    return part;
  }
}
