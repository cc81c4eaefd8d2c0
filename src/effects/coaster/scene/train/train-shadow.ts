import type { ShaderMesh } from '../../../../stage/shader-mesh.js';
import { CAR_PITCH_METRES } from '../../sim/lap.js';
import { Pose, type Track } from '../../sim/track.js';
import { createPlanarShadowMesh, attachDynamicTube } from '../impostor-meshes.js';
import { Impostors, Shape } from '../impostors.js';
import type { SharedUniforms } from '../shared-uniforms.js';

/** The vertex pairs at each end: metres from the tip, and the share of the full width. */
const ROUNDED_END = [
  { metres: 0, width: 0.3 },
  { metres: 0.25, width: 0.8 },
  { metres: 0.8, width: 1 },
];
const MIDDLE_PAIRS = 10;
const PAIRS = MIDDLE_PAIRS + 2 * ROUNDED_END.length;
const CENTRE_HEIGHT_METRES = 0.6;

/** A tube as long as the train, laid on the ground by the program that draws all other shadows. */
export class TrainShadow {
  readonly mesh: ShaderMesh;
  private readonly tube = new Impostors();
  private readonly vertices;
  private readonly pose = new Pose();

  constructor(uniforms: SharedUniforms) {
    this.mesh = createPlanarShadowMesh(uniforms);
    this.vertices = attachDynamicTube(this.mesh, this.tube, PAIRS);
  }

  update(track: Track, middle: number, cars: number, halfWidth: number): void {
    const { tube, pose } = this;
    const halfLength = (cars * CAR_PITCH_METRES) / 2;
    tube.vertices.length = 0;
    for (let pair = 0; pair < PAIRS; pair++) {
      const end = ROUNDED_END.at(Math.min(pair, PAIRS - 1 - pair));
      const fraction = (2 * pair + 1 - PAIRS) / (MIDDLE_PAIRS + 1);
      const ahead = end
        ? Math.sign(fraction) * (halfLength - end.metres)
        : fraction * (halfLength - 0.8);
      track.poseAt(middle + ahead, pose).position.addScaledVector(pose.up, CENTRE_HEIGHT_METRES);
      tube.addVertexPair(pose.position, halfWidth * (end?.width ?? 1), pose.forward, Shape.round);
    }
    this.vertices.upload();
  }
}
